import {
  ArrowRight,
  Bot,
  CalendarCheck,
  CalendarDays,
  Gem,
  GraduationCap,
  Grid2x2,
  Link2,
  type LucideIcon,
  ScanSearch,
  Spade,
  Sprout,
  Timer,
  Users,
} from "lucide-preact";
import type { VNode } from "preact";
import { StorageWarning } from "../../shared/Notices.tsx";
import { movedAside, storageIsLasting } from "../../shared/storage.ts";
import { go, notice, open, startGame } from "../model/app.ts";
import { today } from "../model/clock.ts";
import { hasLevels, readLink, spelledOut } from "../model/deal.ts";
import type { Card } from "../model/engine.ts";
import { wasGivenUp } from "../model/finished-games.ts";
import { type Level, type Mode, modes } from "../model/modes.ts";
import { dailyId, results } from "../model/results.ts";
import { settings } from "../model/settings.ts";
import { isVariant, type Variant, variants } from "../model/variants.ts";
import { clockText } from "../model/words.ts";
import { adviceToExport, ExportButton } from "./Backup.tsx";
import { CardRow } from "./Cards.tsx";
import { LevelPicker } from "./LevelPicker.tsx";
import { TopBar } from "./TopBar.tsx";
import { Unfinished } from "./Unfinished.tsx";

const examples: Record<Level, Card[]> = {
  basic: [1233, 2233, 3233],
  novice: [1133, 2233, 3333],
  intermediate: [1131, 2232, 3333],
  expert: [1131, 2222, 3313],
};

const tiles: [Mode | Variant, LucideIcon][] = [
  ["daily", CalendarDays],
  ["timed", Timer],
  ["race", Users],
  ["rival", Bot],
  ["perfect", Gem],
  ["junior", Sprout],
  ["ultra", Grid2x2],
  ["chain", Link2],
];

function Notices(): VNode {
  const notices = [
    notice.value,
    movedAside.value > 0 &&
      "Some stored data is damaged, or from a newer release. It has been kept aside, unchanged.",
  ];
  return (
    <div class="notices" role="alert">
      {notices.map(
        (text) =>
          text && (
            <p key={text} class="notice">
              {text}
            </p>
          ),
      )}
    </div>
  );
}

function Tile({ mode, icon }: { mode: Mode | Variant; icon: LucideIcon }): VNode {
  const { title, summary } = isVariant(mode) ? variants[mode] : modes[mode];
  const kind = spelledOut(mode, "standard");
  const solved = mode === "daily" && results.value.find(({ id }) => id === dailyId(today.value));
  const shown = mode === "daily" && wasGivenUp(readLink(`mode=daily&date=${today.value}`));
  const Icon = solved ? CalendarCheck : icon;
  const start = (): void =>
    mode === "race" ? open("race") : mode === "rival" ? go("rival") : startGame(kind);
  return (
    <button type="button" class="tile" onClick={start}>
      <Icon />
      <strong>{title}</strong>{" "}
      <span class="soft">
        {solved ? `Solved in ${clockText(solved.milliseconds)}` : shown ? "Given up" : summary}
        {hasLevels(kind) && <span class="visually-hidden">, at the level chosen above</span>}
      </span>
    </button>
  );
}

export function Home(): VNode {
  const { level } = settings.current.value;
  return (
    <div class="home">
      <TopBar isHome dialogs={["help", "statistics", "settings"]}>
        <img src="icon.svg" alt="" /> tercet
      </TopBar>
      <main>
        <Notices />
        <StorageWarning>
          <ExportButton />
        </StorageWarning>
        <section class="hero">
          <div class="fan">
            <CardRow cards={examples[level]} />
          </div>
          <div class="stack">
            <h2>
              All the same, <br />
              or all different.
            </h2>
            <LevelPicker />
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
        <Unfinished />
        <section class="more">
          <h2 class="eyebrow">More ways to play</h2>
          {tiles.map(([mode, icon]) => (
            <Tile key={mode} mode={mode} icon={icon} />
          ))}
          <button type="button" class="tile" onClick={() => go("coach")}>
            <GraduationCap />
            <strong>Coach</strong> <span class="soft">Find your weak spots, and practice</span>
          </button>
          <button type="button" class="tile" onClick={() => go("check")}>
            <ScanSearch />
            <strong>Check my table</strong>{" "}
            <span class="soft">Is there a SET in your real game?</span>
          </button>
          <a class="tile wide" href="table/">
            <Spade />
            <strong>The card table</strong>{" "}
            <span class="soft">Klondike, and any game whose rules you write</span>
          </a>
        </section>
      </main>
      <footer class="soft">
        {results.value.length > 0 && !storageIsLasting.value && (
          <p>{adviceToExport} Export is under Statistics.</p>
        )}
        <a href="licenses.txt">Licenses</a>
      </footer>
    </div>
  );
}
