import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalized } from "../../shared/words.ts";
import type { State } from "../model/engine.ts";
import type { Play } from "../model/play.ts";
import { variants } from "../model/variants.ts";
import { CardRow } from "./Cards.tsx";

/** The record of what has been found, newest first. A puzzle also shows what is still to find. */
export function FoundSets({ play, state }: { play: Play; state: State }): VNode {
  const { mode, variant } = play.deal;
  const count = state.found.length;
  const missed = mode === "daily" ? (play.ending.value?.missed ?? []) : [];
  const blanks = mode === "daily" ? state.claimCount - missed.length : Number(count === 0);
  const title = `${capitalized(variants[variant].claim)}s found`;
  const ofPastTables = mode === "find-all" && !state.isOver ? count - state.foundHere : 0;
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => scroller.current?.scrollTo(0, 0), [count]);

  const rows = state.found.map(({ cards, player }, index) => (
    <li
      key={index}
      style={{ "--cards": cards.length }}
      data-newest={index === count - 1 || undefined}
      data-past={index < ofPastTables || undefined}
    >
      <CardRow cards={cards} faceDown={play.paused.value} />
      {play.isRace && <bdi>{play.racers[player]}</bdi>}
    </li>
  ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section ref={scroller} class="found" aria-label={title} tabIndex={0}>
      <h2 class="eyebrow">{title}</h2>
      <ol style={{ "--cards": state.claimSize }}>
        {missed.map((cards) => (
          <li key={String(cards)} class="missed">
            <CardRow cards={cards} />
            <span>Missed</span>
          </li>
        ))}
        {rows.reverse()}
        {Array.from({ length: blanks }, (_, index) => (
          <li key={`blank ${index}`} class="card-row" aria-hidden="true">
            {Array.from({ length: state.claimSize }, (_, card) => (
              <span key={card} class="gap" />
            ))}
          </li>
        ))}
      </ol>
    </section>
  );
}
