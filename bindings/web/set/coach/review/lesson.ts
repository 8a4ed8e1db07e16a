// What a finished game has to teach.
import { orThrow } from "../../../shared/errors.ts";
import { counted } from "../../../shared/words.ts";
import { type Deal, readLink } from "../../model/deal.ts";
import type { Card } from "../../model/engine.ts";
import { type FinishedGame, finishedGame } from "../../model/finished-games.ts";
import { variants } from "../../model/variants.ts";
import { racersOf } from "../../model/words.ts";
import { coach, type Step } from "../engine.ts";
import { secondsText } from "../parts.tsx";

export interface Lesson {
  game: FinishedGame;
  deal: Deal;
  steps: Step[];
  /** In a perfect game, the move that lost the clear table, and a SET that would have kept it. */
  lastChance: { step: number; cards: Card[] } | null;
}

/** No move ends the last table, so its time is what the others leave of the game's. */
function withLastTime(steps: Step[], { cause, milliseconds }: FinishedGame): Step[] {
  const [earlier, last] = [steps.slice(0, -1), steps.at(-1) as Step];
  if (cause === "finished" || earlier.some((step) => step.milliseconds === null)) return steps;
  const spent = earlier.reduce((sum, step) => sum + (step.milliseconds ?? 0), 0);
  return [...earlier, { ...last, milliseconds: Math.max(0, milliseconds - spent) }];
}

export function lessonOf(id: string): Lesson {
  const game = finishedGame(id);
  if (!game) throw new Error("this browser has no such game to review");
  const deal = readLink(game.link);
  if (deal.mode === "daily") throw new Error("a daily puzzle has no review");
  const steps = withLastTime(orThrow(coach.review(game.record, game.times)), game);
  const lastChance = deal.mode === "perfect" ? orThrow(coach.lastChance(game.record)) : null;
  return { game, deal, steps, lastChance };
}

/** The steps that had something to find and a time, the slowest first. */
export function byTime(steps: Step[]): { at: number; milliseconds: number }[] {
  return steps
    .map(({ claimCount, milliseconds }, at) => ({
      at,
      claimCount,
      milliseconds: milliseconds ?? 0,
    }))
    .filter(({ claimCount, milliseconds }) => claimCount > 0 && milliseconds > 0)
    .sort((a, b) => b.milliseconds - a.milliseconds);
}

export function storyOf(step: Step, deal: Deal): string {
  const { claim } = variants[deal.variant];
  const { claimCount, milliseconds, taken } = step;
  const there = claimCount === 0 ? `no ${claim}` : counted(claimCount, claim);
  const after = milliseconds === null ? "" : ` after ${secondsText(milliseconds)}`;
  if (step.wasDealt) return `More cards were dealt${after}, with ${there} on the table.`;
  if (!taken && step.table.length === 0) return "The game ended with a clear table.";
  if (!taken) return `The game ended here${after}, with ${there} on the table.`;
  const which = claimCount === 1 ? `the only ${claim}` : `one of ${there}`;
  return `${racersOf(deal)[step.player] ?? "You"} took ${which}${after}.`;
}
