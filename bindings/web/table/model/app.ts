// Which rule file and match are on the table. The address decides, so that reload, back and shared
// links all work alike.
import { batch, computed, signal } from "@preact/signals";
import { messageOf, orThrow } from "../../shared/errors.ts";
import { type Binned, undoOffer } from "../../shared/shelf.ts";
import { engine, type Game, isRuleError, type RuleError } from "./engine.ts";
import { draftOf, drafts, fileWithId, firstGame, type RuleFile, shipped } from "./files.ts";
import { type Link, linkOf, linkTo, namesDeal, readLink, undealt, writeLink } from "./link.ts";
import {
  forgetOldMatches,
  hasMoves,
  inheritMatch,
  lastLink,
  matches,
  noteVisit,
  replay,
  type SavedMatch,
} from "./matches.ts";
import { Play } from "./play.ts";
import { closeDialog, notice, showsRules } from "./screen.ts";
import { Sitting } from "./sitting.ts";
import { solvitairePiles } from "./solvitaire.ts";

export const file = signal(shipped[0] as RuleFile);
/** Null if the file has been faulty since it was opened. */
export const sitting = signal<Sitting | null>(null);
export const play = computed(() => sitting.value?.play ?? null);

/** Why the file, as it is now, cannot be played. */
export const fileError = signal<RuleError | null>(null);
/** The error to mark in the editor. */
export const problem = computed(() => fileError.value ?? play.value?.fault.value ?? null);

interface Manner {
  /** Leaves the last match a step back in the browser's history. */
  pushes?: boolean;
  /** Leaves a stored match to the tab that has it. */
  watches?: boolean;
}

export function addressedLink(): Link {
  return readLink(location.hash.slice(1));
}

export function setAddress(link: Link, pushes = false): void {
  const hash = `#${writeLink(link)}`;
  // Browsers ration these calls, and every key press in the editor comes here.
  if (hash !== location.hash)
    history[pushes ? "pushState" : "replaceState"](history.state, "", hash);
}

/** Puts on the table the match that the engine now holds. `text` is the rules that it has. */
export function seat(
  source: RuleFile,
  game: Game,
  { text = source.text, redo, pushes, watches = false }: Manner & { text?: string; redo?: string },
): void {
  const link = linkOf(source.id, game);
  sitting.peek()?.leave();
  setAddress(link, pushes);
  batch(() => {
    file.value = source;
    if (text === source.text) fileError.value = null;
    notice.value = "";
    sitting.value = new Sitting(new Play(game, text), link, redo, watches);
  });
  noteVisit(link);
  forgetOldMatches();
}

/** Gives the engine a fresh match, which must then be seated. */
export function dealt(text: string, link: Link): Game {
  return orThrow(engine.start(text, link.settings, link, solvitairePiles(link.layout)));
}

/** Moves to the bin a stored match that another is about to replace. */
function putAside(key: string, said: string): void {
  const saved = matches.get(key);
  if (saved && hasMoves(saved)) matches.discard(key, said, () => resume(saved));
  else matches.forget(key);
}

/** Goes on with the stored match of this deal, if there is one. Throws if it cannot be dealt. */
export function enter(
  source: RuleFile,
  wanted: Link,
  manner: Manner & { text?: string } = {},
): void {
  const { text = source.text } = manner;
  const fresh = dealt(text, wanted);
  const key = writeLink(linkOf(source.id, fresh));
  const saved = matches.get(key);
  try {
    seat(source, saved ? replay(text, saved) : fresh, { ...manner, redo: saved?.redo });
  } catch {
    sitting.peek()?.leave();
    putAside(key, "");
    undoOffer.value = null;
    seat(source, fresh, manner);
    play.peek()?.tell("the last match does not fit these rules, and is kept under Games");
  }
}

/** A link that names only a game is that game's last match, or if that is over a new one like it. */
function completed(wanted: Link): Link {
  const last = !namesDeal(wanted) && wanted.settings.length === 0 && lastLink(wanted.game);
  if (!last) return { ...wanted, game: wanted.game || firstGame };
  return matches.get(writeLink(last))?.isOver ? { ...last, ...undealt } : last;
}

function followAddress(): void {
  const asked = addressedLink();
  const game = completed(asked).game;
  const source = fileWithId(game) ?? (shipped[0] as RuleFile);
  let refusal = source.id === game ? "" : `this browser has no game '${game.slice(0, 60)}'`;
  const bare = linkTo(source.id);
  closeDialog();
  undoOffer.value = null;
  for (const wanted of [completed(refusal ? bare : asked), completed(bare), bare]) {
    try {
      enter(source, wanted);
      break;
    } catch (error) {
      if (isRuleError(error)) {
        showFaulty(source, wanted, error);
        break;
      }
      refusal ||= messageOf(error);
    }
  }
  if (refusal) notice.value = `That link does not work: ${refusal}.`;
}

/** The table plays the last rules that worked. */
function showFaulty(source: RuleFile, wanted: Link, error: RuleError): void {
  const text = matches.get(writeLink(wanted))?.rules ?? source.lastPlayed;
  fileError.value = error;
  try {
    if (text) {
      inheritMatch(text, wanted);
      enter(source, wanted, { text });
      return;
    }
  } catch {
    // Those rules do not work either.
  }
  sitting.peek()?.leave();
  setAddress(wanted);
  batch(() => {
    file.value = source;
    sitting.value = null;
    notice.value = "";
    showsRules.value = true;
  });
}

export function openGame(id: string): void {
  setAddress(linkTo(id), true);
  followAddress();
}

/** Deals by the rules that are on the table, which a faulty draft's are not. Throws if it cannot. */
export function dealWith(choices: Partial<Link>): void {
  const wanted = { ...addressedLink(), ...undealt, ...choices };
  undoOffer.value = null;
  enter(file.value, wanted, { text: play.value?.source, pushes: true });
  const { moves, play: entered } = sitting.value as Sitting;
  if (!hasMoves(moves)) return;
  if (entered.position.value.outcome === "playing")
    entered.tell("this deal was in play, so it goes on. Start over is under Options");
  else startOver();
}

/** Keeps the options. */
export function newDeal(): void {
  try {
    dealWith({});
  } catch (error) {
    if (isRuleError(error)) fileError.value = error;
    else notice.value = `That cannot be dealt: ${messageOf(error)}.`;
  }
}

export function startOver(): void {
  const current = sitting.value;
  if (!current) return;
  current.leave();
  putAside(writeLink(current.link), "Started over.");
  enter(file.value, current.link, { text: current.play.source });
}

/** Plays a saved match under whichever rule file it was made with. Throws if there is none. */
export function openMatch(record: string): void {
  const errors: Error[] = [];
  for (const source of [file.value, ...shipped, ...drafts.pieces.value]) {
    const game = engine.load(source.text, record);
    if (game instanceof Error) {
      if (!isRuleError(game)) errors.push(game);
      continue;
    }
    const key = writeLink(linkOf(source.id, game));
    sitting.peek()?.leave();
    if (matches.get(key)?.record !== engine.save())
      putAside(key, "The file took the place of your match of this deal.");
    seat(source, game, { pushes: true });
    return;
  }
  throw errors.find((error) => !("kind" in error && error.kind === "wrong-file")) ?? errors[0];
}

/** Gives the engine a stored match. If its draft has changed or gone, its own rules become one. */
function replayed(saved: SavedMatch): [RuleFile, Game] {
  const present = fileWithId(readLink(saved.link).game);
  try {
    if (!present) throw new Error("its rule file is gone");
    return [present, replay(present.text, saved)];
  } catch (error) {
    if (saved.rules === undefined) throw error;
    const game = replay(saved.rules, saved);
    return [draftOf(present?.fileName ?? "my-game.rules", saved.rules), game];
  }
}

export function resume(saved: SavedMatch): void {
  closeDialog();
  try {
    const [source, game] = replayed(saved);
    const key = writeLink(linkOf(source.id, game));
    sitting.peek()?.leave();
    if (key !== saved.link) {
      putAside(key, "Another match of this deal made way.");
      matches.forget(saved.link);
    }
    seat(source, game, { redo: saved.redo, pushes: true });
  } catch (error) {
    notice.value = `That match cannot go on: ${messageOf(error)}.`;
  }
}

/** Takes a match out of the bin, and goes on with it. */
export function restore(binned: Binned<SavedMatch>): void {
  matches.restore(binned);
  resume(binned.value);
}

export function startApp(): void {
  addEventListener("popstate", followAddress);
  for (const type of ["pointerdown", "keydown", "click"])
    addEventListener(type, () => sitting.peek()?.takeOver(), true);
  followAddress();
  play.peek()?.showSheetAgain();
}
