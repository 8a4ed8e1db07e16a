// A game or a puzzle at one moment. A move gives a new position, or throws the library's refusal.
import { orThrow } from "../../shared/errors.ts";
import type { Deal } from "./deal.ts";
import { type Card, engine, type State, type Verdict } from "./engine.ts";
import { modes } from "./modes.ts";
import { settings } from "./settings.ts";

/** Hints and reasons use the words for the cards as they are shown now. */
const colorBlind = (): boolean => settings.current.peek().colorBlind;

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
    this.state = orThrow(engine.state(this.record, colorBlind()));
  }

  claim(cards: Card[], player: number): { next: Position; verdict: Verdict } {
    const next = new GamePosition(engine.claim(this.record, cards, player));
    return { next, verdict: this.check(cards) };
  }

  /** What a claim would be told, with no move made. */
  check(cards: Card[]): Verdict {
    return orThrow(engine.check(this.record, cards, colorBlind()));
  }

  missed(): Card[][] {
    return this.state.isOver ? [] : orThrow(engine.claims(this.record, 1));
  }

  deal(): GamePosition {
    return new GamePosition(engine.deal(this.record));
  }

  turn(card: Card): GamePosition {
    return new GamePosition(engine.turn(this.record, this.state.slots.indexOf(card)));
  }

  hint(): GamePosition {
    return new GamePosition(engine.hint(this.record));
  }
}

function recordOf(guesses: Card[][]): string {
  return guesses.map((guess) => guess.join(" ")).join("\n");
}

/** Cards that stay on the table while the player ticks off their SETs. Its record is the guesses. */
export class PuzzlePosition implements Position {
  readonly record: string;
  readonly state: State;
  readonly #cards: Card[];
  readonly #guesses: Card[][];

  constructor(cards: Card[], guesses: Card[][]) {
    this.#cards = cards;
    this.#guesses = guesses;
    this.record = recordOf(guesses);
    this.state = orThrow(engine.puzzleState(cards, guesses));
  }

  claim(guess: Card[]): { next: Position; verdict: Verdict } {
    const verdict = orThrow(engine.puzzleCheck(this.#cards, this.#guesses, guess, colorBlind()));
    return { next: new PuzzlePosition(this.#cards, [...this.#guesses, guess]), verdict };
  }

  missed(): Card[][] {
    return orThrow(engine.puzzleMissed(this.#cards, this.#guesses));
  }
}

/** The position that `record` describes, or else the start of the deal. */
export function positionOf(deal: Deal, record?: string): Position {
  const { mode, variant, level, players, dealing, seed } = deal;
  if (mode === "daily") {
    const guesses = record ? record.split("\n").map((line) => line.split(" ").map(Number)) : [];
    return new PuzzlePosition(orThrow(engine.dailyPuzzle(seed)), guesses);
  }
  const { way = "normal", goal = 0 } = modes[mode];
  const playerCount = Math.max(players.length, 1);
  const game = new GamePosition(
    record ?? engine.newGame(variant, level, playerCount, dealing, seed, way, goal),
  );
  if (game.state.scores.length !== playerCount) throw new Error("the record has other players");
  return game;
}

/** A daily puzzle's record with every SET found. */
export function solutionOf(deal: Deal): string {
  return recordOf(positionOf(deal).missed());
}

/** What a first hint costs under this deal's rules, on a table that has something to find. */
export function usualHintCost({ variant, level, seed }: Deal): number {
  const game = engine.newGame(variant, level, 1, "automatic", seed, "normal", 0);
  return new GamePosition(game).state.hintCost;
}
