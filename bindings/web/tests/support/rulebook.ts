// Every variant's claims, from the cards' codes alone. It shares nothing with the library.
import { allCards, choices, isSet } from "./set-page.ts";

/** The page puts the deck in a card's millions. */
const codeOf = (card: string): string => String(Number(card) % 1e6);

function everyAttribute(cards: string[], allows: (tally: number[]) => boolean): boolean {
  const codes = cards.map(codeOf);
  return [...(codes[0] ?? "")].every((_, place) => {
    const values = codes.map((code) => code[place]);
    return allows([...new Set(values)].map((one) => values.filter((v) => v === one).length));
  });
}

const thirds = new Map<string, string>();

function thirdOf(a: string, b: string): string {
  const third = thirds.get(a + b) ?? allCards.find((c) => isSet([a, b, c])) ?? "";
  thirds.set(a + b, third);
  return third;
}

/** For each way to pair the cards off, the pairs' third cards. */
function thirdsOfPairings([first, ...rest]: string[]): string[][] {
  if (!first) return [[]];
  return rest.flatMap((mate) =>
    thirdsOfPairings(rest.filter((card) => card !== mate)).map((others) => [
      thirdOf(first, mate),
      ...others,
    ]),
  );
}

export interface Rules {
  title: string;
  claim: string;
  deck: number;
  table: number;
  sizes: number[];
  links?: number;
  holds(cards: string[]): boolean;
}

const set = {
  claim: "SET",
  sizes: [3],
  holds: (cards: string[]) => everyAttribute(cards, (tally) => tally.length !== 2),
};
const quad = {
  claim: "Quad",
  sizes: [4],
  holds: (cards: string[]) =>
    everyAttribute(cards, (tally) => ["4", "2,2", "1,1,1,1"].includes(String(tally))),
};
const ultra = {
  claim: "Ultra",
  deck: 81,
  table: 12,
  sizes: [4],
  holds: (cards: string[]) => thirdsOfPairings(cards).some(([a, b]) => a === b),
};

export const rulebook = {
  standard: { ...set, title: "SET", deck: 81, table: 12 },
  junior: { ...set, title: "Junior", deck: 27, table: 9 },
  mega: { ...set, title: "Mega", deck: 243, table: 16 },
  ultra: { ...ultra, title: "Ultra" },
  ghost: {
    title: "Ghost",
    claim: "Ghost",
    deck: 81,
    table: 10,
    sizes: [6],
    holds: (cards) => thirdsOfPairings(cards).some((ghosts) => isSet(ghosts)),
  },
  quads: { ...quad, title: "Quads", deck: 64, table: 11 },
  "quads-256": { ...quad, title: "Quads 256", deck: 256, table: 15 },
  proset: {
    title: "ProSet",
    claim: "ProSet",
    deck: 63,
    table: 7,
    sizes: [3, 4, 5, 6, 7],
    holds: (cards) =>
      [..."123456"].every(
        (dot) => cards.filter((card) => codeOf(card).includes(dot)).length % 2 === 0,
      ),
  },
  chain: { ...set, title: "Chain", deck: 81, table: 12, links: 1 },
  "ultra-chain": { ...ultra, title: "Ultra chain", links: 2 },
  "quads-chain": { ...quad, title: "Quads chain", deck: 64, table: 11, links: 2 },
} satisfies Record<string, Rules>;

/** The shortest first. `last` is the claim before, if there was one. */
export function claimsIn(rules: Rules, table: string[], last: string[] = []): string[][] {
  const links = last.length > 0 ? (rules.links ?? 0) : 0;
  const rest = table.filter((card) => links === 0 || !last.includes(card));
  return rules.sizes
    .flatMap((size) =>
      choices(last, links).flatMap((old) =>
        choices(rest, size - links).map((cards) => [...old, ...cards]),
      ),
    )
    .filter(rules.holds);
}
