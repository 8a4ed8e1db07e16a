// The latest games that ended, however they did, move by move. Their results are kept apart, and
// for good.
import { computed } from "@preact/signals";
import * as v from "valibot";
import { Collection } from "../../shared/storage.ts";
import { type Deal, linkOf, readLink } from "./deal.ts";
import { solutionOf } from "./position.ts";
import { dailyId, gameId, resultWithId } from "./results.ts";
import { gameEntries, replays, type SavedGame } from "./saved-games.ts";

const mostKept = 300;
/** Of all their records, in the 5 MB that a browser gives a site. One of memory can be long. */
const mostCharacters = 1_000_000;

export const finishedGameSchema = v.pipe(
  v.object({
    ...gameEntries,
    /** That of its result, if it has one. */
    id: gameId,
    cause: v.picklist(["finished", "time", "gave-up"]),
    records: v.nullable(v.object({ highScore: v.boolean(), bestTime: v.boolean() })),
  }),
  replays(),
);

export type FinishedGame = v.InferOutput<typeof finishedGameSchema>;

const stored = new Collection("finished", finishedGameSchema, 2);

/** Newest first. */
export const finishedGames = computed(() =>
  stored.values.value.toSorted((a, b) => b.savedAt - a.savedAt),
);

export function finishedGame(id: string): FinishedGame | null {
  return stored.get(id);
}

/** Of two under one id, the earlier stands, as with results. */
export function addFinishedGames(games: FinishedGame[]): void {
  for (const game of games)
    if (game.savedAt < (stored.get(game.id)?.savedAt ?? Infinity)) stored.set(game.id, game);
  let characters = 0;
  for (const [newer, { id, link, cause, record }] of finishedGames.peek().entries()) {
    const hasRoom = newer < mostKept && characters < mostCharacters;
    characters += record.length;
    if (hasRoom) continue;
    const barsADaily = cause === "gave-up" && readLink(link).mode === "daily";
    if (!barsADaily) stored.set(id, null);
  }
}

/** Whether the player gave this deal up, and so has seen its answers. */
export function wasGivenUp(deal: Deal): boolean {
  const link = linkOf(deal);
  return finishedGames.value.some((game) => game.link === link && game.cause === "gave-up");
}

/** The solution that counts, even if only its result is left. */
export function dailySolution(deal: Deal): FinishedGame | null {
  const result = deal.mode === "daily" && resultWithId(dailyId(deal.seed));
  if (!result) return null;
  const { id, milliseconds, finishedAt: savedAt } = result;
  const rest = { link: linkOf(deal), record: solutionOf(deal), times: [], records: null };
  const kept = finishedGame(id);
  return kept?.milliseconds === milliseconds
    ? kept
    : { id, milliseconds, savedAt, cause: "finished", ...rest };
}

/** The latest game of a deal that ended. */
export function lastEnding(link: string): FinishedGame | null {
  stored.refresh();
  return finishedGames.peek().find((game) => game.link === link) ?? null;
}

/** Whether a saved game, perhaps a copy from elsewhere, has been played to its end here. */
export function hasEnded({ id, link, savedAt }: SavedGame): boolean {
  const { mode, seed } = readLink(link);
  if (mode === "daily" && resultWithId(dailyId(seed))) return true;
  if (id && (resultWithId(id) || finishedGame(id))) return true;
  // A game of version 1 has no id, and gets another on each device that opens it.
  return finishedGames.peek().some((game) => game.link === link && (!id || game.savedAt > savedAt));
}
