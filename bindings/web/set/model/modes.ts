// The ways to play, and how each is presented. Which cards, and what makes a claim, is the variant.
import type { Play } from "./play.ts";

export const levels = ["basic", "novice", "intermediate", "expert"] as const;
export type Level = (typeof levels)[number];

export const modeNames = ["classic", "timed", "race", "daily", "rival", "perfect"] as const;
export type Mode = (typeof modeNames)[number];

/** Takes part in a game, as a computer's player would. It returns how to stop it. */
export type Companion = (play: Play) => () => void;

interface ModeFacts {
  title: string;
  summary: string;
  /** The library's name for the rules of the clock and the buzzers. */
  pace: "relaxed" | "timed" | "race";
  /** Whether only the standard variant is played this way. */
  standardOnly?: boolean;
  /** In place of the variant's own. */
  prompt?(aClaim: string): string;
  load?(): Promise<{ default: Companion }>;
}

export const modes: Record<Mode, ModeFacts> = {
  classic: { title: "Classic", summary: "The whole deck", pace: "relaxed" },
  timed: { title: "Timed", summary: "Three minutes", pace: "timed" },
  race: {
    title: "Race",
    summary: "Two to four players",
    pace: "race",
    prompt: (aClaim) => `See ${aClaim}? Press your name, then its cards.`,
  },
  daily: {
    title: "Daily puzzle",
    summary: "Find all six SETs",
    pace: "relaxed",
    standardOnly: true,
    prompt: () => "Find all six SETs. A card may be in several.",
  },
  rival: {
    title: "Rival",
    summary: "Race the computer",
    pace: "race",
    prompt: (aClaim) => `Find ${aClaim} before your rival does.`,
    load: () => import("../coach/rival.ts"),
  },
  perfect: {
    title: "Perfect game",
    summary: "Leave no card over",
    pace: "relaxed",
    standardOnly: true,
    prompt: () => "Clear the table: which SET you take matters. A hint asks the planner.",
    load: () => import("../coach/perfect.ts"),
  },
};
