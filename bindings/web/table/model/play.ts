// The match on the table: its position, what is picked, hints, and the bots' turns.
import { batch, computed, signal } from "@preact/signals";
import { messageOf, orThrow } from "../../shared/errors.ts";
import { ask, LoadError, withdrawQuestion } from "./adviser.ts";
import type { Game, GameEvent, Move, Position, RuleError, Spot } from "./engine.ts";
import { engine, isRuleError, you } from "./engine.ts";
import { type Action, Gestures, movesBetweenZones } from "./gestures.ts";
import {
  type Frame,
  framesOf,
  Interlude,
  lastPauses,
  type Paused,
  type Shown,
  tracesOf,
} from "./interlude.ts";
import { hintText, newsOf, refusalText, summaryOf } from "./news.ts";
import { opponents, paced } from "./settings.ts";
import { Words } from "./words.ts";
import type { Advice, Question } from "./worker.ts";

export const eventsPerStep = 60;

/** In milliseconds. A bot thinks while it waits to play. */
const waits = {
  beforeThought: 100,
  bot: 700,
  racingBot: 15_000,
  finish: 110,
  finishingTurn: 40,
  retry: 2000,
};

export interface Message {
  text: string;
  tone?: "good" | "bad";
  /** Said only to a screen reader. */
  spoken?: string;
  /** The cards that a refusal is about. */
  about?: Spot[];
}

/** Takes over the match that the engine has just dealt or loaded. */
export class Play {
  readonly words: Words;
  readonly position = signal<Position>(orThrow(engine.position(you)));
  readonly interlude = new Interlude((frame) => this.#showFrame(frame));
  readonly #paused = signal<Paused>({ pauses: [], isLastStep: false });
  readonly shown = computed((): Shown => {
    const { pauses, isLastStep } = this.#paused.value;
    const { marked, swept } = tracesOf(pauses);
    const atRest = { ...this.position.value, marked, swept: isLastStep ? swept : [] };
    return this.interlude.frame.value?.shown ?? atRest;
  });
  readonly gestures = computed(() => new Gestures(this.game, this.shown.value, this.words));
  /** How long a patience has been played. */
  readonly seconds = signal(0);
  readonly picks = signal<Spot[]>([]);
  readonly message = signal<Message>({ text: "" });
  readonly hint = signal<Move | null>(null);
  readonly isThinking = signal(false);
  /** The moves that win, once nothing is left to decide. */
  readonly finish = signal<string[]>([]);
  /** A rule that failed as it ran. */
  readonly fault = signal<RuleError | null>(null);
  /** The events of the deal, and then of each step. */
  readonly log = signal<GameEvent[][]>([]);
  /** The most places that each zone has needed, so that the table does not shrink and grow. */
  readonly peaks: number[] = [];
  /** What is left of the solver's last win. */
  #plan: string[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isWatching = false;

  constructor(
    readonly game: Game,
    readonly source: string,
  ) {
    this.words = new Words(game);
    this.#refresh(this.position.peek().movers.length === 0);
  }

  /** The page may have been left before the last step's score sheet was read. */
  showSheetAgain(): void {
    const { pauses, isLastStep } = this.#paused.peek();
    const frames = isLastStep ? framesOf(pauses, this.position.peek()) : [];
    const first = frames.findIndex(({ sheet }) => sheet.length > 0);
    if (first < 0) return;
    this.leave();
    this.interlude.start(frames.slice(first));
  }

  get canUndo(): boolean {
    return this.position.value.movers.includes(you);
  }

  get isYourTurn(): boolean {
    const { outcome, player } = this.position.value;
    if (this.interlude.frame.value) return false;
    return outcome === "playing" && (this.game.anyMayMove || player === you);
  }

  tap(spot: Spot): void {
    if (this.isYourTurn) this.#act(this.gestures.value.tap(this.picks.value, spot), [spot]);
    else if (this.#textOf([spot])) this.message.value = { text: this.#textOf([spot]) };
    else if (this.position.value.outcome === "playing")
      this.tell(`it is player ${this.position.value.player}'s turn`, "bad");
  }

  drop(spot: Spot, under: Spot[]): void {
    this.#act(this.gestures.value.drop(spot, under), []);
  }

  pick(picks: Spot[]): void {
    if (this.interlude.frame.value) return;
    const position = this.position.value;
    const gestures = this.gestures.value;
    const name = (spot: Spot): string => this.words.spot(position, spot);
    const names = picks.map(name).join(", ");
    const targets = [...new Set(gestures.targets(picks).map(name))];
    this.picks.value = picks;
    const [text, hasOffers] = [this.#textOf(picks), gestures.offers(picks).length > 0];
    const ways = `${names} can go to ${targets.slice(0, 8).join(", ")}`;
    if (text) this.message.value = { text, spoken: targets.length > 0 ? ways : undefined };
    else if (picks.length === 0 || gestures.isChoosing(picks))
      this.message.value = { text: this.game.players > 1 ? this.#news().text : "" };
    else if (targets.length > 0) this.tell(ways);
    else this.tell(hasOffers ? `choose a move for ${names}` : `${names} has no legal move`);
  }

  /** Lets go of a picked card that has no move, so that the next tap is not taken for its target. */
  dropUselessPick(): void {
    const picks = this.picks.value;
    const gestures = this.gestures.value;
    if (!picks[0] || gestures.startsMove(picks[0]) || gestures.isChoosing(picks)) return;
    this.picks.value = [];
    this.message.value = { ...this.message.value, about: picks };
  }

  /** Makes a move, or says why not. */
  attempt(move: string, player = you, about: Spot[] = []): void {
    batch(() => {
      this.picks.value = [];
      const made = engine.attempt(move, player);
      if (made instanceof Error) return this.#fail(made);
      if (made.accepted || made.penalized) {
        this.#plan = this.#plan[0] === move ? this.#plan.slice(1) : [];
        if (!this.#refresh(true)) return;
      }
      if (made.accepted) return;
      const text = this.words.sentence(made.reason);
      this.message.value = { text, tone: "bad", about };
    });
  }

  /** Takes back your last move, and the bots' answers to it. */
  undo(): void {
    if (!this.canUndo) return;
    const { movers } = this.position.value;
    for (let step = movers.lastIndexOf(you); step < movers.length; ++step) engine.undo();
    this.#travel("Undone.");
  }

  redo(): void {
    if (!this.position.value.canRedo) return;
    engine.redo();
    this.#travel("Redone.");
    while (this.position.value.canRedo && !this.isYourTurn) {
      engine.redo();
      if (!this.#refresh()) break;
    }
  }

  askHint(): void {
    if (!this.isYourTurn || this.isThinking.value) return;
    if (this.#plan.length > 0) {
      this.#showHint({ result: "won", player: you, moves: this.#plan });
      return;
    }
    clearTimeout(this.#timer);
    this.isThinking.value = true;
    this.tell("thinking...");
    const bot = this.game.players > 1 ? "ismcts" : "lookahead";
    this.#ask({ players: [you], solve: true, bot }, (advice) => {
      this.#showHint(advice);
      this.#wakeBots();
    });
  }

  playFinish(): void {
    const [move] = this.finish.value;
    if (!move) return;
    this.attempt(move);
    this.#timer = setTimeout(
      () => this.playFinish(),
      move.includes(" ") ? waits.finish : waits.finishingTurn,
    );
  }

  /** Stops the bots, the solver and any pause. */
  leave(): void {
    this.interlude.stop();
    clearTimeout(this.#timer);
    withdrawQuestion();
    this.isThinking.value = false;
  }

  /** Another tab plays the match. `hasMoved` if the engine has been given its latest moves. */
  watch(hasMoved: boolean): void {
    if (this.#isWatching && !hasMoved) return;
    this.#isWatching = true;
    this.leave();
    if (hasMoved) {
      this.log.value = [];
      this.#travel("");
    }
    this.tell("this match goes on in another tab. Play here to take it over");
  }

  resume(): void {
    this.#isWatching = false;
    this.message.value = { text: "" };
    this.#wakeBots();
  }

  tell(text: string, tone?: Message["tone"]): void {
    this.message.value = { text: this.words.sentence(text), tone };
  }

  #act(action: Action, touched: Spot[]): void {
    if (action.kind === "try") this.attempt(action.move, you, [...this.picks.value, ...touched]);
    if (action.kind === "pick") this.pick(action.picks);
    if (action.kind !== "refuse") return;
    const text = refusalText(this.words, this.position.value, action);
    this.picks.value = [];
    this.message.value = { text, tone: "bad", about: [action.spot] };
  }

  #travel(spoken: string): void {
    this.#plan = [];
    if (this.#refresh()) this.message.value = { text: this.#news().text, spoken };
  }

  /** Reads the engine's position. If a rule fails in it, goes back a step and gives false. */
  #refresh(showsPauses = false): boolean {
    let position: Position;
    let paused: Paused;
    try {
      position = orThrow(engine.position(you));
      paused = lastPauses(position);
    } catch (error) {
      engine.undo();
      this.#fail(error);
      return false;
    }
    this.leave();
    const steps = position.movers.length;
    const log = this.log.peek().slice(0, steps + 1);
    while (log.length <= steps) log.push(orThrow(engine.events(you, log.length, eventsPerStep)));
    const frames =
      showsPauses && paused.isLastStep ? framesOf(paused.pauses, this.position.peek()) : [];
    for (const { zones } of [position, ...frames.map(({ shown }) => shown)])
      zones.forEach((cards, zone) => {
        this.peaks[zone] = Math.max(this.peaks[zone] ?? 0, cards.length, cards.at(-1)?.cell ?? 0);
      });
    batch(() => {
      this.#paused.value = paused;
      this.position.value = position;
      this.log.value = log;
      this.picks.value = [];
      this.hint.value = null;
      this.fault.value = null;
      this.finish.value = this.#mayFinish(position) ? orThrow(engine.easyFinish()) : [];
      this.interlude.start(frames);
    });
    return true;
  }

  #showFrame(frame: Frame | null): void {
    const text = frame && summaryOf(this.words, frame.messages);
    if (text === null) {
      this.message.value = this.#news();
      this.#wakeBots();
    } else if (text !== this.message.peek().text) this.message.value = { text };
  }

  /** Finishing must give nothing away: every card outside the piles is in sight. */
  #mayFinish({ zones, outcome }: Position): boolean {
    const { game } = this;
    if (outcome !== "playing" || game.players > 1 || !movesBetweenZones(game)) return false;
    return zones.every(
      (cards, zone) =>
        game.zones[zone]?.layout === "pile" || cards.every(({ card }) => card !== null),
    );
  }

  /** A single card's own text, which may be too small to read on its face. */
  #textOf([spot, other]: Spot[]): string {
    const view = spot && !other ? this.position.value.zones[spot.zone]?.[spot.index] : undefined;
    return view && this.words.hasText(view) ? this.words.card(view) : "";
  }

  #news(): Message {
    const afterSheet = Boolean(this.#paused.peek().pauses.at(-1)?.sheet.length);
    return newsOf(this.words, this.log.peek(), this.position.peek().movers, afterSheet);
  }

  #showHint(advice: Advice): void {
    const { result, moves } = advice;
    const [move] = moves;
    const said = hintText(this.words, advice);
    this.#plan = result === "won" ? moves : [];
    batch(() => {
      this.picks.value = [];
      this.hint.value = this.position.value.moves.find(({ text }) => text === move) ?? null;
      this.message.value = { text: said, tone: result === "lost" ? "bad" : undefined };
    });
  }

  #wakeBots(delay = 0): void {
    const { outcome, player, moves, movers } = this.position.peek();
    const { players: seats, anyMayMove } = this.game;
    if (outcome !== "playing" || this.#isWatching) return;
    if (seats === 1 || (!anyMayMove && player === you)) return;
    const racers = Array.from(
      { length: seats - 1 },
      (_, bot) => 2 + ((bot + movers.length) % (seats - 1)),
    );
    const { bot } = opponents.current.peek();
    const question = { players: anyMayMove ? racers : [player], solve: false, bot };
    const think = (): void => {
      const due = performance.now() + paced(waits.bot);
      this.#ask(question, ({ moves: [move], player: mover }) => {
        const wait = due - performance.now();
        if (move) this.#timer = setTimeout(() => this.attempt(move, mover), wait);
      });
    };
    const wait = moves.length > 0 ? waits.racingBot : waits.beforeThought;
    this.#timer = setTimeout(think, delay + wait);
  }

  #ask(question: Omit<Question, "source" | "record">, use: (advice: Advice) => void): void {
    // In a race there is no one line of play to search.
    const bot = this.game.anyMayMove ? "greedy" : question.bot;
    ask({ ...question, bot, source: this.source, record: engine.save() })
      .finally(() => {
        this.isThinking.value = false;
      })
      .then(use, (error: unknown) => {
        if (error instanceof LoadError && !question.solve)
          this.tell("the bots could not be loaded. Trying again...", "bad");
        else this.#fail(error);
        if (error instanceof LoadError) this.#wakeBots(waits.retry);
      });
  }

  #fail(error: unknown): void {
    if (isRuleError(error)) this.fault.value = error;
    this.tell(
      isRuleError(error) ? `line ${error.line}: ${error.message}` : messageOf(error),
      "bad",
    );
  }
}
