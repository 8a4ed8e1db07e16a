// How a game went, and the tables that are worth another look.
import type { VNode } from "preact";
import { counted } from "../../../shared/words.ts";
import { variants } from "../../model/variants.ts";
import { clockText } from "../../model/words.ts";
import { Counter } from "../../views/Counters.tsx";
import type { Step } from "../engine.ts";
import { secondsText } from "../parts.tsx";
import { byTime, type Lesson } from "./lesson.ts";

const mostSlowTables = 3;

interface Props {
  lesson: Lesson;
  onShow(at: number): void;
  onRetry(at: number): void;
}

export function Overview({ lesson, onShow, onRetry }: Props): VNode {
  const { game, deal, steps, lastChance } = lesson;
  const { claim } = variants[deal.variant];
  const total = (of: (step: Step) => number): number =>
    steps.reduce((sum, step) => sum + of(step), 0);
  const timed = byTime(steps);
  const median = timed[Math.floor(timed.length / 2)];
  const slowest = timed.slice(0, mostSlowTables);
  return (
    <section class="overview" aria-label="Overview">
      <dl>
        <Counter label="Time" value={clockText(game.milliseconds)} />
        <Counter label="Taken" value={total(({ taken }) => (taken ? 1 : 0))} />
        {median && <Counter label="Typical table" value={secondsText(median.milliseconds)} />}
        <Counter label="Wrong" value={total(({ wrongGuesses }) => wrongGuesses.length)} />
        <Counter label="Hints" value={total(({ hints }) => hints)} />
      </dl>
      {lastChance && (
        <div class="listing">
          <h2 class="eyebrow">Where the clear table was lost</h2>
          <button type="button" class="claim" onClick={() => onShow(lastChance.step)}>
            <strong>Table {lastChance.step + 1}</strong>{" "}
            <span class="soft">With the cards that were to come, this was the last chance.</span>
          </button>
        </div>
      )}
      {slowest.length > 0 && (
        <div class="listing">
          <h2 class="eyebrow">The slowest tables: try them again</h2>
          {slowest.map(({ at, milliseconds }) => (
            <button key={at} type="button" class="claim" onClick={() => onRetry(at)}>
              <strong>Table {at + 1}</strong>{" "}
              <span class="soft">
                {secondsText(milliseconds)}, with {counted(steps[at]?.claimCount ?? 0, claim)} to
                find
              </span>
            </button>
          ))}
        </div>
      )}
      <button type="button" class="button primary" onClick={() => onShow(0)}>
        Go through every table
      </button>
    </section>
  );
}
