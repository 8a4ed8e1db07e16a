import * as v from "valibot";
import { preferences } from "../../shared/preferences.ts";

export const settings = preferences(
  "table-settings",
  v.object({ colorBlind: v.boolean(), showRules: v.boolean() }),
  { colorBlind: false, showRules: true },
);
