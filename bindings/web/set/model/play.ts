// One game from its deal, or its resumption, to its ending: the clock, pauses and saving.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { counted } from "../../shared/words.ts";
import { Clock } from "./clock.ts";
import { type Deal, linkOf } from "./deal.ts";
import { type Buzz, type Card, engine, type Ruling, type State, type Verdict } from "./engine.ts";
import { modes } from "./modes.ts";
import { GamePosition, type Position, positionOf } from "./position.ts";
import { dailyId, type NewRecords, randomId, recordResult } from "./results.ts";
import { type Message, namesOf, Round } from "./round.ts";
import { savedGames } from "./saved-games.ts";
import { settings } from "./settings.ts";
import { listed } from "./words.ts";

export interface Ending {
  cause: "finished" | "time" | "gave-up";
  milliseconds: number;
  missed: Card[][];
  records: NewRecords | null;
}

export function cardsOn(state: State): Card[] {
  return state.slots.filter((card) => card !== null);
}

/** The aim of the game and, below Expert, the attributes that count. */
function promptOf({ mode, level }: Deal): string {
  if (level === "expert") return modes[mode].prompt;
  const { attributes } = engine.levelFacts(level);
  const verb = attributes.length === 1 ? "counts" : "count";
  return `${modes[mode].prompt} Only ${listed(attributes)} ${verb}.`;
}

export class Play extends Round {
  readonly deal: Deal;
  readonly link: string;
  readonly clock: Clock;
  readonly ending = signal<Ending | null>(null);
  readonly buzzer = signal<Buzz | null>(null);
  readonly pausedByPlayer = signal(document.hidden);
  readonly coveredByDialog = signal(false);
  readonly paused = computed(
    () => !this.ending.value && (this.pausedByPlayer.value || this.coveredByDialog.value),
  );
  /** Whether another tab has opened this game since, and so plays it now. */
  readonly takenOver = signal(false);

  readonly #owner = randomId();
  readonly #stopEffects: (() => void)[];

  constructor(deal: Deal) {
    const link = linkOf(deal);
    const saved = savedGames.get(link);
    super(positionOf(deal, saved?.record), "");
    this.deal = deal;
    this.link = link;
    this.clock = new Clock(saved?.milliseconds ?? 0);
    this.#remind();
    this.#write();
    this.#stopEffects = [
      effect(() => {
        const running = !this.paused.value && !this.ending.value;
        untracked(() => this.clock.setRunning(running));
      }),
      effect(() => {
        const now = this.clock.shown.value;
        untracked(() => this.#keepTime(now));
      }),
    ];
    this.#afterMove();
  }

  get state(): State {
    return this.position.value.state;
  }

  get isRace(): boolean {
    return this.deal.mode === "race";
  }

  /** What the rules of the clock and the buzzers say at a time. */
  ruling(now = this.clock.read()): Ruling {
    return engine.ruling(modes[this.deal.mode].pace, this.buzzer.value, now);
  }

  override choose(card: Card): void {
    this.#move(() => {
      if (this.ruling().claimant === null) this.message.value = { text: "Press your name first." };
      else super.choose(card);
    });
  }

  override select(cards: Card[]): void {
    if (this.rejected.value) this.#remind();
    super.select(cards);
  }

  buzz(player: number): void {
    this.#move(() => {
      const { pace } = modes[this.deal.mode];
      const buzz = engine.press(pace, this.buzzer.value, player, this.clock.read());
      if (!buzz) return;
      this.select([]);
      this.buzzer.value = buzz;
      this.message.value = { text: `${this.deal.players[player]}, choose your SET.` };
    });
  }

  dealMore(): void {
    this.#move((game) => {
      if (!(game instanceof GamePosition)) return;
      if (!game.state.canDeal) {
        const stuck = `There is still ${this.#aClaim} on the table.`;
        this.message.value = { text: game.state.cardsInDeck === 0 ? "The deck is empty." : stuck };
        return;
      }
      const next = game.deal();
      const count = game.state.cardsInDeck - next.state.cardsInDeck;
      if (this.rejected.value) this.select([]);
      const text = `Dealt ${counted(count, "card")}. ${this.#adviceToDeal(next.state)}`.trim();
      this.message.value = { text, spoken: this.#news(next) };
      this.position.value = next;
    });
  }

  hint(): void {
    this.#move((game) => {
      if (!(game instanceof GamePosition) || !this.ruling().allowsHints) return;
      const next = game.hint();
      if (this.rejected.value) this.select([]);
      const spoken = namesOf(next.state.hintCards);
      this.message.value = { text: `${game.state.nextHint}.`, tone: "hint", spoken };
      this.position.value = next;
    });
  }

  togglePause(): void {
    this.pausedByPlayer.value = !this.pausedByPlayer.value;
    this.save();
  }

  giveUp(): void {
    this.#end("gave-up");
  }

  save(): void {
    if (!this.ending.value && this.checkOwner()) this.#write();
  }

  /** Whether the game is still this tab's to play. */
  checkOwner(): boolean {
    const owner = savedGames.get(this.link)?.owner ?? this.#owner;
    if (owner !== this.#owner && !this.ending.value) this.takenOver.value = true;
    return !this.takenOver.value;
  }

  /** Stops the clock, and keeps the game for later if anything has happened in it. */
  leave(): void {
    for (const stop of this.#stopEffects) stop();
    this.clock.setRunning(false);
    if (this.ending.value || !this.checkOwner()) return;
    const untouched = this.position.value.record === positionOf(this.deal).record;
    if (untouched && this.deal.mode !== "daily") savedGames.set(this.link, null);
    else this.#write();
  }

  protected override claim(cards: Card[]): void {
    super.claim(cards, this.ruling().claimant ?? undefined);
    this.buzzer.value = null;
  }

  protected override describe(verdict: Verdict, next: Position): Message {
    if (!verdict.valid) return super.describe(verdict, next);
    const player = this.buzzer.value && this.deal.players[this.buzzer.value.player];
    const showPoints = verdict.points > 0 && settings.current.value.showScore;
    const advice = this.#adviceToDeal(next.state);
    const text = [
      `${modes[this.deal.mode].claim}!`,
      showPoints && `+${verdict.points}`,
      player && `for ${player}`,
      this.deal.mode === "daily" && `${next.state.claimCount} to go.`,
      advice && `– ${advice}`,
    ];
    return { text: text.filter(Boolean).join(" "), tone: "good", spoken: this.#news(next) };
  }

  /** Shows the hint that was paid for, or else the aim of the game. */
  #remind(): void {
    const hint = this.state.lastHint;
    const prompt = this.#adviceToDeal(this.state) || promptOf(this.deal);
    this.message.value = hint ? { text: `${hint}.`, tone: "hint" } : { text: prompt };
  }

  /** Empty for a player who hides the count of SETs, and so must find this out. */
  #adviceToDeal({ claimCount, canDeal }: State): string {
    if (claimCount > 0 || !canDeal || !settings.current.value.showSetCount) return "";
    return `No ${modes[this.deal.mode].claim} here: deal three more.`;
  }

  get #aClaim(): string {
    return this.deal.mode === "ultra" ? "an Ultra" : "a SET";
  }

  #news(next: Position): string {
    const dealt = cardsOn(next.state).filter((card) => !this.state.slots.includes(card));
    return dealt.length > 0 ? `New cards: ${namesOf(dealt)}.` : "";
  }

  #move(make: (position: Position) => void): void {
    batch(() => {
      // A timer can fire late, and a move must not slip in before it.
      this.#keepTime(this.clock.read());
      if (this.ending.value || this.paused.value || !this.checkOwner()) return;
      make(this.position.value);
      this.#afterMove();
    });
  }

  #afterMove(): void {
    if (this.state.isOver) this.#end("finished");
    else this.save();
  }

  #keepTime(now: number): void {
    const { tooSlow, isOutOfTime } = this.ruling(now);
    if (tooSlow !== null) {
      this.message.value = { text: `Too slow, ${this.deal.players[tooSlow]}.`, tone: "bad" };
      this.buzzer.value = null;
      this.select([]);
    }
    if (isOutOfTime) this.#end("time");
  }

  #end(cause: Ending["cause"]): void {
    if (this.ending.value || !this.checkOwner()) return;
    const milliseconds = Math.round(this.ruling().timeTaken);
    const records = cause === "gave-up" || this.isRace ? null : this.#record(milliseconds);
    savedGames.set(this.link, null);
    batch(() => {
      this.select([]);
      this.buzzer.value = null;
      this.ending.value = { cause, milliseconds, missed: this.position.value.missed(), records };
    });
  }

  #record(milliseconds: number): NewRecords {
    const { mode, level, seed } = this.deal;
    const { scores, found, wrongGuesses, hints } = this.state;
    return recordResult({
      id: mode === "daily" ? dailyId(seed) : randomId(),
      mode,
      level,
      finishedAt: Date.now(),
      milliseconds,
      score: scores[0] ?? 0,
      setsFound: found.length,
      wrongGuesses,
      hints,
    });
  }

  #write(): void {
    savedGames.set(this.link, {
      link: this.link,
      record: this.position.value.record,
      milliseconds: Math.round(this.clock.read()),
      savedAt: Date.now(),
      owner: this.#owner,
    });
  }
}
