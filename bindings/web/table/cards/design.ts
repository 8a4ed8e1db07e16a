// Chooses a card's picture from its fields: a playing card, a SET card, or its name and fields.
import type { CardInfo } from "../model/engine.ts";

export const suitSigns = { clubs: "♣", diamonds: "♦", hearts: "♥", spades: "♠" };
export type Suit = keyof typeof suitSigns;

export const rankSigns = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const rankNames = "ace two three four five six seven eight nine ten jack queen king".split(" ");

const setAttributes = {
  number: [1, 2, 3],
  color: ["red", "green", "purple"],
  shading: ["empty", "striped", "solid"],
  shape: ["diamond", "squiggle", "oval"],
};

const tints = ["red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black"];

export interface PlainDesign {
  kind: "plain";
  fields: CardInfo["fields"];
  tint?: string;
  /** What the card does, from its field `text`. */
  text?: string;
}

export type Design = { name: string; shortName: string } & (
  | { kind: "playing"; suit: Suit /** From 1, the ace, to 13. */; rank: number }
  | { kind: "set"; code: number }
  | PlainDesign
);

export function isSuit(word: unknown): word is Suit {
  return typeof word === "string" && Object.hasOwn(suitSigns, word);
}

function playingCard({ fields }: CardInfo): Design | null {
  const suit = fields.get("suit");
  const given = fields.get("rank") === 14 ? 1 : fields.get("rank");
  const rank = typeof given === "number" ? given : rankNames.indexOf(String(given)) + 1;
  const sign = rankSigns[rank - 1];
  if (!isSuit(suit) || !sign) return null;
  const name = `${rank > 1 && rank < 11 ? rank : rankNames[rank - 1]} of ${suit}`;
  return { kind: "playing", suit, rank, name, shortName: sign + suitSigns[suit] };
}

function setCard({ fields }: CardInfo): Design | null {
  const digits = Object.entries(setAttributes).map(
    ([attribute, values]) => (values as unknown[]).indexOf(fields.get(attribute)) + 1,
  );
  if (digits.includes(0)) return null;
  const words = Object.keys(setAttributes).map((attribute) => fields.get(attribute));
  const name = words.join(" ") + (digits[0] === 1 ? "" : "s");
  return { kind: "set", code: Number(digits.join("")), name, shortName: name };
}

function plainCard({ name: unique, fields }: CardInfo): Design {
  const name = unique.replace(/\.\d+$/, "");
  const tint = tints.find((color) => [...fields.values()].includes(color));
  const text = String(fields.get("text") ?? "") || undefined;
  return { kind: "plain", name, shortName: name, fields, tint, text };
}

/** The fields to print on a plain card, given those that rules change. A card with a text explains
 * itself, so it prints only its cost and what changes. */
export function printedFields(design: PlainDesign, now: CardInfo["fields"]): CardInfo["fields"] {
  const isPrinted = ([name, value]: [string, unknown]): boolean =>
    name !== "text" && (!design.text || name === "cost" || (now.has(name) && value !== 0));
  return new Map([...new Map([...design.fields, ...now])].filter(isPrinted));
}

export function designOf(card: CardInfo): Design {
  return playingCard(card) ?? setCard(card) ?? plainCard(card);
}
