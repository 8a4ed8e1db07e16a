// What fixes a game before its first move. As a link it is both the game's address and its key
// in storage.
import { type Level, levels, type Mode, modeNames, modes } from "./modes.ts";
import { today } from "./words.ts";

export const dealings = ["when-stuck", "any-time"] as const;
export const mostPlayers = 4;
export const longestName = 16;

export interface Deal {
  mode: Mode;
  level: Level;
  /** Decimal digits; for the daily puzzle, its date. */
  seed: string;
  dealing: (typeof dealings)[number];
  /** The names in a race, and otherwise none. */
  players: string[];
}

export function freshDeal(choices: Omit<Deal, "seed">): Deal {
  const seed = choices.mode === "daily" ? today() : crypto.getRandomValues(new Uint32Array(1));
  return readLink(linkOf({ ...choices, seed: String(seed) }));
}

export function linkOf({ mode, level, seed, dealing, players }: Deal): string {
  if (mode === "daily") return String(new URLSearchParams({ mode, date: seed }));
  const link = new URLSearchParams({ mode, ...(modes[mode].hasLevels && { level }), seed });
  if (dealing !== "when-stuck") link.set("dealing", dealing);
  if (mode === "race") for (const name of players) link.append("player", name);
  return String(link);
}

/** Throws an Error that says what is wrong. The library checks the seed or date at the deal. */
export function readLink(text: string): Deal {
  if (text.length > 2000) throw new Error("it is over 2,000 characters long");
  const link = new URLSearchParams(text);
  const mode = choice(link, "mode", modeNames, "classic");
  const seedKey = mode === "daily" ? "date" : "seed";
  const seed = link.get(seedKey);
  if (seed === null) throw new Error(`it has no ${seedKey}`);
  const players = mode === "race" ? link.getAll("player") : [];
  if (mode === "race" && (players.length < 2 || players.length > mostPlayers))
    throw new Error(`a race has 2 to ${mostPlayers} players, not ${players.length}`);
  if (players.some((name) => name.trim() === "" || name.length > longestName))
    throw new Error(`a player's name has 1 to ${longestName} characters`);
  return {
    mode,
    level: modes[mode].hasLevels ? choice(link, "level", levels, "expert") : "expert",
    seed,
    dealing: choice(link, "dealing", dealings, "when-stuck"),
    players,
  };
}

function choice<Word extends string>(
  link: URLSearchParams,
  key: string,
  words: readonly Word[],
  fallback: Word,
): Word {
  const given = link.get(key) ?? fallback;
  const word = words.find((candidate) => candidate === given);
  if (word) return word;
  throw new Error(`${key} is '${given.slice(0, 40)}', which is not one of ${words.join(", ")}`);
}
