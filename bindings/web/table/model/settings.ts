import * as v from "valibot";
import { preferences } from "../../shared/preferences.ts";

export const settings = preferences(
  "table-settings",
  v.object({ colorBlind: v.boolean(), showRules: v.boolean() }),
  { colorBlind: false, showRules: true },
);

/** The engine's bots, the weakest first. */
export const bots = ["random", "greedy", "lookahead", "ismcts"] as const;
export type Bot = (typeof bots)[number];

export const opponents = preferences("table-bots", v.object({ bot: v.picklist(bots) }), {
  bot: "ismcts" as Bot,
});
