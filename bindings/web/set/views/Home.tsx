import {
  ArrowRight,
  CalendarCheck,
  CalendarDays,
  Grid2x2,
  Link2,
  type LucideIcon,
  Spade,
  Sprout,
  Timer,
  Users,
  X,
} from "lucide-preact";
import type { VNode } from "preact";
import { Segments } from "../../shared/Segments.tsx";
import { movedAside, storageFailed } from "../../shared/storage.ts";
import { capitalized } from "../../shared/words.ts";
import { go, listUnfinished, notice, open, startGame, unfinished } from "../model/app.ts";
import { readLink } from "../model/deal.ts";
import { type Card, engine } from "../model/engine.ts";
import { type Level, levels, type Mode, modes } from "../model/modes.ts";
import { positionOf } from "../model/position.ts";
import { dailyId, results } from "../model/results.ts";
import { type SavedGame, savedGames } from "../model/saved-games.ts";
import { settings } from "../model/settings.ts";
import { clockText, listed, titleOf, today } from "../model/words.ts";
import { CardRow } from "./Cards.tsx";
import { TopBar } from "./TopBar.tsx";

const examples: Record<Level, Card[]> = {
  basic: [1233, 2233, 3233],
  novice: [1133, 2233, 3333],
  intermediate: [1131, 2232, 3333],
  expert: [1131, 2222, 3313],
};

const tiles: [Mode, LucideIcon][] = [
  ["daily", CalendarDays],
  ["timed", Timer],
  ["race", Users],
  ["junior", Sprout],
  ["ultra", Grid2x2],
  ["chain", Link2],
];

function Notices(): VNode {
  const notices = [
    notice.value,
    movedAside.value > 0 &&
      "Some stored data is damaged, or from a newer release. It has been kept aside, unchanged.",
    storageFailed.value &&
      "This browser is not storing anything. You can play, and export your statistics before you go.",
  ];
  return (
    <div class="notices" role="alert">
      {notices.map((text) => text && <p key={text}>{text}</p>)}
    </div>
  );
}

function Unfinished({ game }: { game: SavedGame }): VNode {
  const deal = readLink(game.link);
  const { found } = positionOf(deal, game.record).state;
  function discard(): void {
    savedGames.set(game.link, null);
    listUnfinished();
  }
  return (
    <li>
      <button type="button" onClick={() => go(game.link)}>
        <strong>Continue {titleOf(deal)}</strong>{" "}
        <span class="soft">
          {found.length} found, {clockText(game.milliseconds)}
        </span>
      </button>
      <button
        type="button"
        class="icon-button"
        aria-label={`Discard ${titleOf(deal)}`}
        onClick={discard}
      >
        <X />
      </button>
    </li>
  );
}

function Tile({ mode, icon }: { mode: Mode; icon: LucideIcon }): VNode {
  const { title, summary, hasLevels } = modes[mode];
  const solved = mode === "daily" && results.value.find(({ id }) => id === dailyId(today()));
  const Icon = solved ? CalendarCheck : icon;
  const start = (): void => (mode === "race" ? open("race") : startGame({ mode }));
  return (
    <button type="button" class="tile" onClick={start}>
      <Icon />
      <strong>{title}</strong>{" "}
      <span class="soft">
        {solved ? `Solved in ${clockText(solved.milliseconds)}` : summary}
        {hasLevels && <span class="visually-hidden">, at the level chosen above</span>}
      </span>
    </button>
  );
}

export function Home(): VNode {
  const { level } = settings.current.value;
  const { attributes, multiplier } = engine.levelFacts(level);
  return (
    <div class="home">
      <TopBar isHome dialogs={["help", "statistics", "settings"]}>
        <img src="icon.svg" alt="" /> tercet
      </TopBar>
      <main>
        <Notices />
        <section class="hero">
          <div class="fan">
            <CardRow cards={examples[level]} />
          </div>
          <div class="stack">
            <h2>
              All the same, <br />
              or all different.
            </h2>
            <Segments
              label="Level"
              options={levels}
              value={level}
              nameOf={capitalized}
              onChange={(chosen) => settings.update({ level: chosen })}
            />
            <p class="soft">
              Match on {listed(attributes)}. Score&nbsp;×{multiplier}.
            </p>
            <div class="row">
              <button
                type="button"
                class="button primary"
                onClick={() => startGame({ mode: "classic" })}
              >
                Play SET <ArrowRight />
              </button>
              <button type="button" class="button" onClick={() => go("tutorial")}>
                Learn in a minute
              </button>
            </div>
          </div>
        </section>
        {unfinished.value.length > 0 && (
          <ul class="unfinished" aria-label="Unfinished games">
            {unfinished.value.slice(0, 3).map((game) => (
              <Unfinished key={game.link} game={game} />
            ))}
          </ul>
        )}
        <section class="more">
          <h2 class="eyebrow">More ways to play</h2>
          {tiles.map(([mode, icon]) => (
            <Tile key={mode} mode={mode} icon={icon} />
          ))}
          <a class="tile wide" href="table/">
            <Spade />
            <strong>The card table</strong>{" "}
            <span class="soft">Klondike, and any game whose rules you write</span>
          </a>
        </section>
      </main>
    </div>
  );
}
