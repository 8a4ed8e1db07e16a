// Unfinished games, each under its deal's link.
import * as v from "valibot";
import { messageOf } from "../../shared/errors.ts";
import { Collection } from "../../shared/storage.ts";
import { linkOf, readLink } from "./deal.ts";
import { positionOf } from "./position.ts";
import { count } from "./results.ts";

export const savedGameSchema = v.pipe(
  v.object({
    link: v.string(),
    record: v.pipe(v.string(), v.maxLength(2_000_000)),
    milliseconds: count,
    savedAt: count,
    /** Whoever opened the game last plays it; any other tab steps back. */
    owner: v.string(),
  }),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    try {
      const deal = readLink(dataset.value.link);
      if (linkOf(deal) !== dataset.value.link) throw new Error("the link was altered");
      positionOf(deal, dataset.value.record);
    } catch (error) {
      addIssue({ message: messageOf(error) });
    }
  }),
);

export type SavedGame = v.InferOutput<typeof savedGameSchema>;

export const savedGames = new Collection("games", savedGameSchema);
