// What shows around the table: a dialog, a notice, the rules.
import { signal } from "@preact/signals";
import { settings } from "./settings.ts";

const wideScreen = matchMedia("(width >= 68rem)");

export const dialog = signal<"games" | "options" | "help" | null>(null);
/** Something that went wrong outside the match. */
export const notice = signal("");
export const isWide = signal(wideScreen.matches);

/** On a narrow screen the rules take the table's place, and only the tab remembers that. */
function rulesWereShown(): boolean {
  return wideScreen.matches ? settings.current.peek().showRules : history.state?.rules === true;
}

export const showsRules = signal(rulesWereShown());
/** Where the editor is asked to put its cursor. */
export const placeToShow = signal<{ line: number; column: number } | null>(null);

wideScreen.addEventListener("change", () => {
  isWide.value = wideScreen.matches;
  showsRules.value = rulesWereShown();
});

addEventListener("popstate", () => {
  showsRules.value = rulesWereShown();
});

export function closeDialog(): void {
  dialog.value = null;
}

export function showRules(shown: boolean): void {
  showsRules.value = shown;
  if (isWide.value) settings.update({ showRules: shown });
  else history.replaceState({ rules: shown }, "");
}

export function showPlace(line: number, column: number): void {
  showRules(true);
  placeToShow.value = { line, column };
}
