// The library's variants, under its names, and how each is presented.

/** Those that Home offers as decks. A chain is offered as a way to play its deck. */
export const deckNames = [
  "standard",
  "junior",
  "mega",
  "ultra",
  "ghost",
  "quads",
  "quads-256",
  "proset",
] as const;
export type Deck = (typeof deckNames)[number];

export const variantNames = [...deckNames, "chain", "ultra-chain", "quads-chain"] as const;
export type Variant = (typeof variantNames)[number];

interface VariantFacts {
  title: string;
  /** What a valid claim is called. */
  claim: string;
  prompt: string;
  /** The same deck, with each claim linked to the last. */
  chain?: Variant;
}

const ofSets = { claim: "SET", prompt: "Choose three cards that make a SET." };
const ofQuads = {
  claim: "quad",
  prompt: "Choose four cards: each attribute all the same, all different or two pairs.",
};

export const variants: Record<Variant, VariantFacts> = {
  standard: { ...ofSets, title: "SET", chain: "chain" },
  junior: { ...ofSets, title: "Junior" },
  mega: {
    title: "Mega",
    claim: "SET",
    prompt: "Choose three cards that make a SET. The background counts too.",
  },
  ultra: {
    title: "Ultra",
    claim: "Ultra",
    prompt: "Choose two pairs that need the same third card to make a SET.",
    chain: "ultra-chain",
  },
  ghost: {
    title: "Ghost",
    claim: "Ghost",
    prompt: "Choose three pairs whose third cards make a SET, or are all one card.",
  },
  quads: { ...ofQuads, title: "Quads", chain: "quads-chain" },
  "quads-256": { ...ofQuads, title: "Quads 256" },
  proset: {
    title: "ProSet",
    claim: "ProSet",
    prompt: "Choose three or more cards with an even number of each dot.",
  },
  chain: {
    title: "Chain",
    claim: "SET",
    prompt: "After the first, each SET takes one card from the last.",
  },
  "ultra-chain": {
    title: "Ultra chain",
    claim: "Ultra",
    prompt: "After the first, each Ultra takes two cards from the last.",
  },
  "quads-chain": {
    title: "Quads chain",
    claim: "quad",
    prompt: "After the first, each quad takes two cards from the last.",
  },
};

export function isVariant(name: string): name is Variant {
  return Object.hasOwn(variants, name);
}

/** "a SET", "an Ultra". */
export function aClaimOf(variant: Variant): string {
  const { claim } = variants[variant];
  return `${/^[aeiou]/i.test(claim) ? "an" : "a"} ${claim}`;
}

/** A text of the library, which has no name but "claim" for an Ultra, a Ghost or a ProSet. */
export function inWordsOf(variant: Variant, text: string): string {
  return text
    .replace(/\ba claim\b/g, aClaimOf(variant))
    .replace(/\bclaim\b/g, variants[variant].claim);
}
