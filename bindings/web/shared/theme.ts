// Light or dark, for both pages. Importing this applies the choice.
import { computed, effect, signal } from "@preact/signals";
import * as v from "valibot";
import { preferences } from "./preferences.ts";

export const themes = ["system", "light", "dark"] as const;

export const appearanceSchema = v.object({ theme: v.picklist(themes) });
export const appearance = preferences("appearance", appearanceSchema, { theme: "system" });

const darkQuery = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(darkQuery.matches);
darkQuery.addEventListener("change", () => {
  systemIsDark.value = darkQuery.matches;
});

export const isDark = computed(() => {
  const { theme } = appearance.current.value;
  return theme === "system" ? systemIsDark.value : theme === "dark";
});

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
