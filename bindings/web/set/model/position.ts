// A game or a puzzle at one moment. A move gives a new position, or throws the library's refusal.
import { orThrow } from "../../shared/errors.ts";
import type { Deal } from "./deal.ts";
import { type Card, engine, type Found, type State, type Verdict } from "./engine.ts";
import { modes } from "./modes.ts";

export interface Position {
  /** Text from which `positionOf` makes this position again. */
  readonly record: string;
  readonly state: State;
  claim(cards: Card[], player: number): { next: Position; verdict: Verdict };
  /** What a player who stops here has missed. */
  missed(): Card[][];
}

export class GamePosition implements Position {
  readonly record: string;
  readonly state: State;

  constructor(record: string | Error) {
    this.record = orThrow(record);
    this.state = orThrow(engine.state(this.record));
  }

  claim(cards: Card[], player: number): { next: Position; verdict: Verdict } {
    const next = new GamePosition(engine.claim(this.record, cards, player));
    return { next, verdict: orThrow(engine.check(this.record, cards)) };
  }

  missed(): Card[][] {
    return orThrow(engine.claims(this.record, 1));
  }

  deal(): GamePosition {
    return new GamePosition(engine.deal(this.record));
  }

  hint(): GamePosition {
    return new GamePosition(engine.hint(this.record));
  }
}

const sameCards = (a: Card[], b: Card[]): boolean => a.every((card) => b.includes(card));

/** Cards that stay on the table while the player ticks off the SETs that the library lists. */
export class PuzzlePosition implements Position {
  readonly record: string;
  readonly state: State;
  readonly #table: GamePosition;
  readonly #guesses: Card[][];

  constructor(table: GamePosition, guesses: Card[][] = []) {
    this.#table = table;
    this.#guesses = guesses;
    this.record = guesses.map((cards) => cards.join(" ")).join("\n");
    const found: Found[] = guesses
      .filter((cards) => orThrow(engine.check(table.record, cards)).valid)
      .map((cards) => ({ cards, player: 0 }));
    const claimCount = table.state.claimCount - found.length;
    const wrongGuesses = guesses.length - found.length;
    this.state = { ...table.state, found, claimCount, wrongGuesses, isOver: claimCount <= 0 };
  }

  claim(cards: Card[]): { next: Position; verdict: Verdict } {
    if (this.#wasFound(cards)) throw new Error("you have already found that one");
    const next = new PuzzlePosition(this.#table, [...this.#guesses, cards]);
    return { next, verdict: { ...orThrow(engine.check(this.#table.record, cards)), points: 0 } };
  }

  missed(): Card[][] {
    const { record, state } = this.#table;
    return orThrow(engine.claims(record, state.claimCount)).filter((set) => !this.#wasFound(set));
  }

  #wasFound(set: Card[]): boolean {
    return this.state.found.some(({ cards }) => sameCards(cards, set));
  }
}

/** The position that `record` describes, or else the start of the deal. */
export function positionOf(deal: Deal, record?: string): Position {
  const { mode, level, players, dealing, seed } = deal;
  if (mode === "daily") {
    const table = new GamePosition(engine.gameOfCards(orThrow(engine.dailyPuzzle(seed))));
    const guesses = record ? record.split("\n").map((line) => line.split(" ").map(Number)) : [];
    return new PuzzlePosition(table, guesses);
  }
  const playerCount = Math.max(players.length, 1);
  const game = new GamePosition(
    record ?? engine.newGame(modes[mode].variant, level, playerCount, dealing, seed),
  );
  if (game.state.scores.length !== playerCount) throw new Error("the record has other players");
  return game;
}

/** What a first hint costs under this deal's rules, on a table that has something to find. */
export function usualHintCost({ mode, level, seed }: Deal): number {
  const { variant } = modes[mode];
  return new GamePosition(engine.newGame(variant, level, 1, "automatic", seed)).state.hintCost;
}
