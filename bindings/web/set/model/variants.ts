// The library's variants, under its names, and how each is presented.
export const variantNames = ["standard", "junior", "ultra", "chain"] as const;
export type Variant = (typeof variantNames)[number];

interface VariantFacts {
  title: string;
  summary: string;
  /** What a valid claim is called. */
  claim: string;
  prompt: string;
}

const ofSets = { claim: "SET", prompt: "Choose three cards that make a SET." };

export const variants: Record<Variant, VariantFacts> = {
  standard: { ...ofSets, title: "SET", summary: "81 cards" },
  junior: { ...ofSets, title: "Junior", summary: "27 solid cards" },
  ultra: {
    title: "Ultra",
    summary: "Four cards at a time",
    claim: "Ultra",
    prompt: "Choose two pairs that need the same third card to make a SET.",
  },
  chain: {
    title: "Chain",
    summary: "Link SET to SET",
    claim: "SET",
    prompt: "After the first, each SET takes one card from the last.",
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
