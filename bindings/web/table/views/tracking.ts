// Guesses where each card came from, by comparing two positions as the player saw them. So an
// animation can give away no hidden card, and undo needs nothing of its own.
import type { CardView, Position, Spot } from "../model/engine.ts";

type Seen = Spot & Pick<CardView, "card" | "cell">;

export interface Journey {
  from: Spot;
  to: Spot;
  turned: boolean;
}

function cardsOf({ zones }: Position): Seen[] {
  return zones.flatMap((cards, zone) =>
    cards.map(({ card, cell }, index) => ({ zone, index, card, cell })),
  );
}

export function journeys(before: Position, after: Position): Journey[] {
  const found: Journey[] = [];
  const left = cardsOf(before);
  let arrivals = cardsOf(after);
  const pair = (search: (to: Seen) => number): void => {
    arrivals = arrivals.filter((to) => {
      const at = search(to);
      const [from] = at < 0 ? [] : left.splice(at, 1);
      if (from) found.push({ from, to, turned: (from.card === null) !== (to.card === null) });
      return !from;
    });
  };
  const mayBe = (from: Seen, to: Seen): boolean => from.card === null || to.card === null;
  pair((to) => (to.card === null ? -1 : left.findIndex((from) => from.card === to.card)));
  pair((to) =>
    left.findIndex((from) => mayBe(from, to) && from.zone === to.zone && from.cell === to.cell),
  );
  pair((to) => left.findLastIndex((from) => mayBe(from, to)));
  return found;
}
