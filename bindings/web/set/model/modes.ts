// The ways to play, and how each is presented.
export const levels = ["basic", "novice", "intermediate", "expert"] as const;
export type Level = (typeof levels)[number];

export const modeNames = ["classic", "timed", "race", "daily", "junior", "ultra", "chain"] as const;
export type Mode = (typeof modeNames)[number];

interface ModeFacts {
  title: string;
  /** The library's name for the rules. */
  variant: string;
  /** The library's name for the rules of the clock and the buzzers. */
  pace: "relaxed" | "timed" | "race";
  hasLevels: boolean;
  /** What a valid claim is called. */
  claim: string;
  summary: string;
  prompt: string;
}

const standard = {
  variant: "standard",
  pace: "relaxed",
  hasLevels: true,
  claim: "SET",
  prompt: "Choose three cards that make a SET.",
} as const;

export const modes: Record<Mode, ModeFacts> = {
  classic: { ...standard, title: "Classic", summary: "The whole deck" },
  timed: { ...standard, title: "Timed", summary: "Three minutes", pace: "timed" },
  race: {
    ...standard,
    title: "Race",
    pace: "race",
    summary: "Two to four players",
    prompt: "See a SET? Press your name, then its cards.",
  },
  daily: {
    ...standard,
    title: "Daily puzzle",
    hasLevels: false,
    summary: "Find all six SETs",
    prompt: "Find all six SETs. A card may be in several.",
  },
  junior: {
    ...standard,
    title: "Junior",
    variant: "junior",
    hasLevels: false,
    summary: "27 solid cards",
  },
  ultra: {
    title: "Ultra",
    variant: "ultra",
    pace: "relaxed",
    hasLevels: false,
    claim: "Ultra",
    summary: "Four cards at a time",
    prompt: "Choose two pairs that need the same third card to make a SET.",
  },
  chain: {
    ...standard,
    title: "Chain",
    variant: "chain",
    hasLevels: false,
    summary: "Link SET to SET",
    prompt: "After the first, each SET takes one card from the last.",
  },
};
