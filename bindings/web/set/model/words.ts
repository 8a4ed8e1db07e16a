import { capitalized } from "../../shared/words.ts";
import { type Level, type Mode, modes } from "./modes.ts";

export function listed(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

/** "00:05" or "1:02:05". By arithmetic: a Date would bring in the time zone. */
export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const hours = Math.floor(seconds / 3600);
  const rest = [Math.floor(seconds / 60) % 60, seconds % 60].map(twoDigits).join(":");
  return hours > 0 ? `${hours}:${rest}` : rest;
}

/** The local calendar date, as YYYY-MM-DD. */
export function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map(twoDigits).join("-");
}

export function dateText(date: string): string {
  return new Date(date).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" });
}

/** "Expert", "Timed, Basic" or "Ultra". */
export function titleOf({ mode, level }: { mode: Mode; level: Level }): string {
  if (mode === "classic") return capitalized(level);
  return modes[mode].hasLevels ? `${modes[mode].title}, ${capitalized(level)}` : modes[mode].title;
}

function twoDigits(value: number): string {
  return String(value).padStart(2, "0");
}
