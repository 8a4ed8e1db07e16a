// Around the table: the counters, the status line, the buttons and the ending.
import { Lightbulb, Redo2, Undo2, WandSparkles } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalized, counted } from "../../shared/words.ts";
import { isSuit, suitSigns } from "../cards/design.ts";
import { newDeal, restart } from "../model/app.ts";
import { type Move, you } from "../model/engine.ts";
import type { Play } from "../model/play.ts";
import { plainName, playerName } from "../model/words.ts";

const mostOffers = 14;
const mostCounters = 24;

interface ForPlay {
  play: Play;
}

function countersOf({ position, game, words }: Play): [string, string | number][] {
  const { movers, scores, variables, phase } = position.value;
  const isAlone = game.players === 1;
  const counters: [string, string | number][] = [];
  for (const [name, value] of variables) {
    const text = isSuit(value) ? `${suitSigns[value]} ${value}` : words.phrase(String(value));
    counters.push([plainName(isAlone ? name.replace(/\[1\]$/, "") : name), text]);
  }
  scores.forEach((score, seat) => {
    if (score !== null) counters.push([seat + 1 === you ? "score" : `player ${seat + 1}`, score]);
  });
  if (phase) counters.push(["phase", plainName(phase)]);
  return [
    ...counters.slice(0, mostCounters),
    ["moves", movers.filter((mover) => mover === you).length],
  ];
}

export function Counters({ play }: ForPlay): VNode {
  const counters = countersOf(play);
  return (
    <dl class="counters" tabIndex={counters.length > 3 ? 0 : undefined}>
      {counters.map(([name, value], place) => (
        <div key={place}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Each message is a new element, so that a repeat is announced again. */
export function Status({ play }: ForPlay): VNode {
  const message = play.message.value;
  return (
    <p class="status" role="status" data-tone={message.tone}>
      <span key={message}>
        {message.text}
        {message.spoken && <span class="visually-hidden"> {message.spoken}</span>}
      </span>
    </p>
  );
}

interface ToolProps {
  label: string;
  shortcut: string;
  enabled: boolean;
  onClick(): void;
  children: ComponentChildren;
}

/** Never `disabled`, which would drop the focus. */
function Tool({ label, shortcut, enabled, onClick, children }: ToolProps): VNode {
  return (
    <button
      type="button"
      class="button tool"
      aria-label={label}
      aria-keyshortcuts={shortcut}
      aria-disabled={!enabled}
      title={`${label} (${shortcut})`}
      onClick={() => enabled && onClick()}
    >
      {children}
      <span>{label}</span>
    </button>
  );
}

function Offer({ play, move, isFirst }: ForPlay & { move: Move; isFirst: boolean }): VNode {
  const values = move.arguments
    .filter(({ spots }) => spots.length === 0)
    .flatMap(({ texts }) => texts);
  const label = play.words.move([move.name, ...values].join(" "));
  const suit = values.length === 1 ? values.find(isSuit) : undefined;
  return (
    <button
      type="button"
      class="button offer"
      data-suit={suit}
      aria-label={label}
      title={label}
      aria-keyshortcuts={isFirst ? "M" : undefined}
      onClick={() => play.attempt(move.text)}
    >
      {suit ? suitSigns[suit] : label}
    </button>
  );
}

export function Actions({ play }: ForPlay): VNode {
  const hint = play.hint.value;
  const canFinish = play.finish.value.length > 1;
  const offers = play.isYourTurn ? play.gestures.value.offers(play.picks.value) : [];
  return (
    <div class="actions">
      <Tool label="Undo" shortcut="U" enabled={play.canUndo} onClick={() => play.undo()}>
        <Undo2 />
      </Tool>
      <Tool
        label="Redo"
        shortcut="R"
        enabled={play.position.value.canRedo}
        onClick={() => play.redo()}
      >
        <Redo2 />
      </Tool>
      <Tool
        label={hint ? "Play the hint" : "Hint"}
        shortcut="H"
        enabled={play.isYourTurn && !play.isThinking.value}
        onClick={() => (hint ? play.attempt(hint.text) : play.askHint())}
      >
        {hint ? <WandSparkles /> : <Lightbulb class={play.isThinking.value ? "thinking" : ""} />}
      </Tool>
      <div class="offers">
        {canFinish && (
          <button
            type="button"
            class="button primary"
            aria-keyshortcuts="F"
            onClick={() => play.playFinish()}
          >
            Finish
          </button>
        )}
        {offers.slice(0, mostOffers).map((move, index) => (
          // Keyed by place, so that the focus stays as "Turn" becomes "Redeal".
          <Offer key={index} play={play} move={move} isFirst={index === 0} />
        ))}
      </div>
    </div>
  );
}

function headline({ position, game }: Play): string {
  const { outcome, winners } = position.value;
  if (winners.length === 1) return winners[0] === you ? "You win!" : `Player ${winners[0]} wins`;
  if (winners.length > 1) return `${winners.map(playerName).join(" and ")} share the win`;
  if (outcome === "stuck") return "No moves are left";
  return outcome === "lost" && game.players === 1 ? "You lose" : "The game is over";
}

export function Ending({ play }: ForPlay): VNode {
  const { movers, scores, winners } = play.position.value;
  const heading = useRef<HTMLHeadingElement>(null);
  // Not from the editor, where a half-written game may well end at its deal.
  useLayoutEffect(() => {
    if (!document.activeElement?.closest(".workshop")) heading.current?.focus();
  }, []);
  const score = (points: number | null, seat: number): string =>
    `${scores.length === 1 ? "score" : playerName(seat + 1).toLowerCase()} ${points}`;
  const moves = counted(movers.filter((player) => player === you).length, "move");
  return (
    <section class="ending" aria-label="Result" data-won={winners.includes(you) || undefined}>
      <h2 ref={heading} tabIndex={-1}>
        {headline(play)}
      </h2>
      <p class="soft">{[moves, ...scores.map(score).map(capitalized)].join(" · ")}</p>
      <div class="row">
        <button type="button" class="button primary" onClick={newDeal}>
          Play again
        </button>
        {!winners.includes(you) && (
          <button type="button" class="button" onClick={restart}>
            Same deal
          </button>
        )}
      </div>
    </section>
  );
}
