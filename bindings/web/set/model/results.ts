// Completed games. Statistics are worked out from these, so two tabs have no total to fight over.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { Collection } from "../../shared/storage.ts";
import { type Level, levels, type Mode, modeNames } from "./modes.ts";

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const resultSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  mode: v.picklist(modeNames),
  level: v.picklist(levels),
  finishedAt: count,
  milliseconds: count,
  score: v.pipe(v.number(), v.safeInteger()),
  setsFound: count,
  wrongGuesses: count,
  hints: count,
});

export type Result = v.InferOutput<typeof resultSchema>;

export interface Statistics {
  /** Oldest first. */
  games: Result[];
  highScore: number | null;
  bestTime: number | null;
}

export interface NewRecords {
  highScore: boolean;
  bestTime: boolean;
}

const stored = new Collection("results", resultSchema);
export const results = signal(stored.all());

function reload(): void {
  results.value = stored.all();
}
stored.watch(reload);

export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("-");
}

export const dailyId = (date: string): string => `daily-${date}`;

export function statisticsOf(mode: Mode, level: Level): Statistics {
  const games = results.value
    .filter((result) => result.mode === mode && result.level === level)
    .sort((a, b) => a.finishedAt - b.finishedAt);
  const scores = mode === "daily" ? [] : games.map((game) => game.score);
  const unaided = mode === "timed" ? [] : games.filter((game) => game.hints === 0);
  return {
    games,
    highScore: scores.sort((a, b) => b - a)[0] ?? null,
    bestTime: unaided.map((game) => game.milliseconds).sort((a, b) => a - b)[0] ?? null,
  };
}

/** Returns how many were new. The first result under an id stands. */
export function addResults(added: Result[]): number {
  let newResults = 0;
  for (const result of added) {
    if (stored.get(result.id)) continue;
    stored.set(result.id, result);
    ++newResults;
  }
  reload();
  return newResults;
}

export function recordResult(result: Result): NewRecords {
  reload();
  const before = statisticsOf(result.mode, result.level);
  addResults([result]);
  const after = statisticsOf(result.mode, result.level);
  return {
    highScore: after.highScore !== before.highScore && result.setsFound > 0,
    bestTime: after.bestTime !== before.bestTime,
  };
}
