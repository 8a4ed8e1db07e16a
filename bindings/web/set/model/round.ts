// Choosing cards and hearing the verdict: what a game and a step of the tutorial have in common.
import { batch, type Signal, signal } from "@preact/signals";
import { messageOf } from "../../shared/errors.ts";
import { capitalized } from "../../shared/words.ts";
import { type Card, engine, type Verdict } from "./engine.ts";
import type { Position } from "./position.ts";
import { settings } from "./settings.ts";

export interface Message {
  text: string;
  tone?: "good" | "bad" | "hint";
  /** More for screen readers: what others see on the table. */
  spoken?: string;
}

export function namesOf(cards: Card[]): string {
  const { colorBlind } = settings.current.value;
  return cards.map((card) => engine.cardName(card, colorBlind)).join(", ");
}

export class Round {
  readonly position: Signal<Position>;
  readonly message: Signal<Message>;
  readonly selection = signal<Card[]>([]);
  /** Whether the selection was judged wrong. It stays, to be looked at, until the next choice. */
  readonly rejected = signal(false);
  readonly #prompt: string;

  constructor(position: Position, prompt: string) {
    this.#prompt = prompt;
    this.position = signal(position);
    this.message = signal({ text: prompt });
  }

  choose(card: Card): void {
    const before = this.selection.value;
    const kept = this.rejected.value ? [] : before;
    const chosen = before.includes(card) ? before.filter((c) => c !== card) : [...kept, card];
    batch(() => {
      this.select(chosen);
      if (chosen.length >= this.position.value.state.claimSize) this.weigh(chosen);
    });
  }

  select(cards: Card[]): void {
    if (this.rejected.value) this.remind();
    this.selection.value = cards;
    this.rejected.value = false;
  }

  /** Shows what stands when there is no news. */
  protected remind(): void {
    this.message.value = { text: this.#prompt };
  }

  /** What becomes of a selection that is large enough to be a claim. */
  protected weigh(cards: Card[]): void {
    this.claim(cards);
  }

  protected claim(cards: Card[], player = 0): void {
    this.select([]);
    try {
      const { next, verdict } = this.position.value.claim(cards, player);
      this.message.value = this.describe(verdict, next);
      this.position.value = next;
      if (verdict.valid) return;
      this.selection.value = cards;
      this.rejected.value = true;
    } catch (error) {
      this.message.value = { text: `${capitalized(messageOf(error))}.` };
    }
  }

  protected describe(verdict: Verdict, _next: Position): Message {
    if (verdict.valid) return { text: "That is a SET!", tone: "good" };
    return { text: `Not a SET. ${capitalized(verdict.reason)}.`, tone: "bad" };
  }
}
