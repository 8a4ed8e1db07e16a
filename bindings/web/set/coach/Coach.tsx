// Which kinds of SET this player finds slowly or passes over, and the way in to practice.
import { Dumbbell } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { orThrow } from "../../shared/errors.ts";
import { counted } from "../../shared/words.ts";
import { go, startGame } from "../model/app.ts";
import { readLink } from "../model/deal.ts";
import { type FinishedGame, finishedGames } from "../model/finished-games.ts";
import { dateText, titleOf } from "../model/words.ts";
import { CardRow } from "../views/Cards.tsx";
import { coach, type Report } from "./engine.ts";
import { kindNamed, practiceLink, setsOf } from "./kinds.ts";
import { Page, secondsText } from "./parts.tsx";

/** Older games say little about how one plays now. */
const gamesJudged = 40;
const gamesListed = 10;
/** With fewer SETs than this, no weakness can show. */
const enoughSets = 60;

/** The others have no record of moves, or may not be this player's, or aim at more than speed. */
function showsSkill({ link }: FinishedGame): boolean {
  const { mode, variant, level } = readLink(link);
  return (
    variant === "standard" && level === "expert" && !["daily", "race", "perfect"].includes(mode)
  );
}

function Finding({ report }: { report: Report }): VNode {
  const weak = report.weakKinds.slice(0, 2);
  const isSure = weak.length > 0 || report.taken >= enoughSets;
  const verdict =
    weak.length > 0
      ? `You are slow to see ${setsOf(weak, "conjunction")}.`
      : "No kind of SET stands out as a weak spot.";
  return (
    <section class="finding stack">
      <h2>{isSure ? verdict : "Play a few games, and the coach will tell what slows you down."}</h2>
      <p class="soft">
        {report.games > 0 &&
          `From ${counted(report.taken, "SET")} in ${counted(report.games, "game")}. `}
        It learns from SET at Expert, and leaves out the tables on which you had a hint.
      </p>
      <div class="row">
        {weak.length > 0 && (
          <button type="button" class="button primary" onClick={() => go(practiceLink(weak))}>
            <Dumbbell /> Practice these
          </button>
        )}
        <button
          type="button"
          class={weak.length > 0 ? "button" : "button primary"}
          onClick={() => startGame({ mode: "classic", variant: "standard", level: "expert" })}
        >
          Play at Expert
        </button>
      </div>
    </section>
  );
}

function Share({ label, part, whole }: { label: string; part: number; whole: number }): VNode {
  const percent = `${Math.round((100 * part) / Math.max(1, whole))}%`;
  return (
    <div class="share">
      <dt>{label}</dt>
      <dd>
        <span style={{ "--share": percent }} />
        {percent}
      </dd>
    </div>
  );
}

function Kind({ kind, report }: { kind: Report["kinds"][number]; report: Report }): VNode {
  const { title, example } = kindNamed(kind.name);
  const isWeak = report.weakKinds.includes(kind.name);
  return (
    <li class="kind" data-weak={isWeak || undefined}>
      <h3>
        {title} {isWeak && <span class="tag">Weak spot</span>}
      </h3>
      <CardRow cards={example} />
      {report.taken > 0 && (
        <dl>
          <Share label="On the table" part={kind.onTable} whole={report.onTable} />
          <Share label="Of your SETs" part={kind.taken} whole={report.taken} />
          <div>
            <dt>Time to see one</dt>
            <dd>{kind.milliseconds === null ? "none yet" : secondsText(kind.milliseconds)}</dd>
          </div>
          <div>
            <dt>Passed over</dt>
            <dd>{counted(kind.passedOver, "time")}</dd>
          </div>
        </dl>
      )}
      <button
        type="button"
        class="button"
        aria-label={`Practice ${title.toLowerCase()}`}
        onClick={() => go(practiceLink([kind.name]))}
      >
        Practice
      </button>
    </li>
  );
}

export function Coach(): VNode {
  const games = finishedGames.value;
  const report = useMemo(
    () => orThrow(coach.report(games.filter(showsSkill).slice(0, gamesJudged))),
    [games],
  );
  const latest = games.filter(({ link }) => readLink(link).mode !== "daily").slice(0, gamesListed);
  const groups = {
    "By how much the cards differ": report.kinds.slice(0, 4),
    "By what differs": report.kinds.slice(4),
  };
  return (
    <Page name="coach" title="Coach">
      <Finding report={report} />
      {Object.entries(groups).map(([heading, kinds]) => (
        <section key={heading}>
          <h2 class="eyebrow">{heading}</h2>
          <ul class="kinds">
            {kinds.map((kind) => (
              <Kind key={kind.name} kind={kind} report={report} />
            ))}
          </ul>
        </section>
      ))}
      {latest.length > 0 && (
        <section>
          <h2 class="eyebrow">Review a game</h2>
          <div class="row">
            {latest.map(({ id, link, savedAt }) => (
              <button key={id} type="button" class="button" onClick={() => go(`review=${id}`)}>
                {titleOf(readLink(link))} <span class="soft">{dateText(savedAt)}</span>
              </button>
            ))}
          </div>
        </section>
      )}
    </Page>
  );
}
