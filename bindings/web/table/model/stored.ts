// What the table remembers besides drafts: recent matches, and the user's settings.
import * as v from "valibot";
import { preferences } from "../../shared/preferences.ts";
import { Collection } from "../../shared/storage.ts";

const matchesKept = 30;

const matchSchema = v.object({
  link: v.string(),
  /** The engine's own save. */
  record: v.string(),
  isOver: v.boolean(),
  savedAt: v.number(),
});

export type SavedMatch = v.InferOutput<typeof matchSchema>;

export const savedMatches = new Collection("table-matches", matchSchema);

/** Newest first. */
export function recentMatches(): SavedMatch[] {
  return savedMatches.all().sort((a, b) => b.savedAt - a.savedAt);
}

export function forgetOldMatches(): void {
  for (const { link } of recentMatches().slice(matchesKept)) savedMatches.set(link, null);
}

export const settings = preferences(
  "table-settings",
  v.object({ colorBlind: v.boolean(), showRules: v.boolean() }),
  { colorBlind: false, showRules: true },
);
