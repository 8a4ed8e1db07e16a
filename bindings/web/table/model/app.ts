// Which rule file and match are on the table. The address decides, so that reload, back and shared
// links all work alike.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { messageOf, orThrow } from "../../shared/errors.ts";
import { engine, type Game, isRuleError, type RuleError } from "./engine.ts";
import {
  drafts,
  fileWithId,
  firstGame,
  isDraft,
  type RuleFile,
  saveDraft,
  shipped,
} from "./files.ts";
import { type Link, linkOf, namesDeal, readLink, undealt, writeLink } from "./link.ts";
import { Play } from "./play.ts";
import { forgetOldMatches, recentMatches, savedMatches, settings } from "./stored.ts";

const typingPause = 400;
const wideScreen = matchMedia("(width >= 68rem)");

export const file = signal(shipped[0] as RuleFile);
/** Null if the file has been faulty since it was opened. */
export const play = signal<Play | null>(null);
export const dialog = signal<"games" | "options" | "help" | null>(null);
/** Something that went wrong outside the match. */
export const notice = signal("");
export const isWide = signal(wideScreen.matches);
/** On a narrow screen the rules take the table's place. */
export const showsRules = signal(wideScreen.matches && settings.current.peek().showRules);

const fileError = signal<RuleError | null>(null);
/** The error to mark in the editor. */
export const problem = computed(() => fileError.value ?? play.value?.fault.value ?? null);

let link = readLink("");
let restartTimer: ReturnType<typeof setTimeout> | undefined;

export function closeDialog(): void {
  dialog.value = null;
}

export function showRules(shown: boolean): void {
  showsRules.value = shown;
  if (isWide.value) settings.update({ showRules: shown });
}

function setLink(next: Link, how: "pushState" | "replaceState" = "replaceState"): void {
  link = next;
  const hash = `#${writeLink(link)}`;
  // Browsers ration these calls, and every key press in the editor comes here.
  if (hash !== location.hash) history[how](null, "", hash);
}

/** Puts on the table the match that the engine now holds. */
function seat(source: RuleFile, game: Game, how?: "pushState"): void {
  clearTimeout(restartTimer);
  play.peek()?.leave();
  setLink(linkOf(source.id, game), how);
  batch(() => {
    file.value = source;
    fileError.value = null;
    notice.value = "";
    play.value = new Play(game, source.text);
  });
  forgetOldMatches();
}

function dealt(source: RuleFile, { settings: options, seed, number, deal, layout }: Link): Game {
  return orThrow(engine.start(source.text, options, { seed, number, deal, layout }));
}

/** Deals as much of the link as the file still allows, or marks the file's error. */
function dealLeniently(source: RuleFile, wanted: Link, how?: "pushState"): void {
  const plain = { ...wanted, ...undealt, seed: wanted.seed };
  for (const attempt of [wanted, plain, { ...plain, settings: [] }]) {
    try {
      seat(source, dealt(source, attempt), how);
      return;
    } catch (error) {
      fileError.value = isRuleError(error) ? error : null;
      notice.value = isRuleError(error) ? "" : messageOf(error);
      if (isRuleError(error)) return;
    }
  }
}

/** Goes on with the stored match of this link, or with a game's last if the link names no deal. */
function resumeOrDeal(source: RuleFile, wanted: Link): void {
  const fresh = dealt(source, wanted);
  const isBare = !namesDeal(wanted) && wanted.settings.length === 0;
  const last = recentMatches().find((match) => readLink(match.link).game === source.id);
  const saved = isBare ? last : savedMatches.get(writeLink(linkOf(source.id, fresh)));
  const game = saved && !(isBare && saved.isOver) ? engine.load(source.text, saved.record) : fresh;
  seat(source, game instanceof Error ? fresh : game);
  if (game instanceof Error) notice.value = `The last match could not go on: ${game.message}.`;
}

function followAddress(): void {
  const wanted = readLink(location.hash.slice(1));
  const lastPlayed = fileWithId(readLink(recentMatches()[0]?.link ?? "").game);
  const source = fileWithId(wanted.game || lastPlayed?.id || firstGame);
  closeDialog();
  try {
    if (!source) throw new Error(`this browser has no game '${wanted.game.slice(0, 60)}'`);
    resumeOrDeal(source, wanted);
  } catch (error) {
    if (source && isRuleError(error)) {
      showFaulty(source, { ...wanted, game: source.id }, error);
      return;
    }
    history.replaceState(
      null,
      "",
      `#${writeLink({ ...readLink(""), game: source?.id ?? firstGame })}`,
    );
    if (namesDeal(wanted) || wanted.settings.length > 0 || !source) followAddress();
    notice.value = `That link does not work: ${messageOf(error)}.`;
  }
}

function showFaulty(source: RuleFile, wanted: Link, error: RuleError): void {
  clearTimeout(restartTimer);
  play.peek()?.leave();
  setLink(wanted);
  batch(() => {
    file.value = source;
    play.value = null;
    fileError.value = error;
    notice.value = "";
    showsRules.value = true;
  });
}

export function openGame(id: string): void {
  setLink({ ...readLink(""), game: id }, "pushState");
  followAddress();
}

/** Keeps the options. The last match is a step back in the browser's history. */
export function newDeal(): void {
  dealLeniently(file.value, { ...link, ...undealt }, "pushState");
}

export function restart(): void {
  dealLeniently(file.value, link);
}

/** Throws an Error that says what is wrong with the choices, and then changes nothing. */
export function dealWith(choices: Pick<Link, "settings" | "seed" | "deal">): void {
  seat(file.value, dealt(file.value, { ...link, ...undealt, ...choices }), "pushState");
}

/** Plays a saved match under whichever rule file it was made with. Throws if there is none. */
export function openMatch(record: string): void {
  const errors: Error[] = [];
  for (const source of [file.value, ...shipped, ...drafts.value]) {
    const game = engine.load(source.text, record);
    if (game instanceof Error) {
      if (!isRuleError(game)) errors.push(game);
      continue;
    }
    seat(source, game, "pushState");
    return;
  }
  throw errors.find((error) => !("kind" in error && error.kind === "wrong-file")) ?? errors[0];
}

function changeFile(next: RuleFile): void {
  file.value = next;
  setLink({ ...link, game: next.id });
  clearTimeout(restartTimer);
  restartTimer = setTimeout(restart, typingPause);
}

/** A shipped game stays as it is: its first edit makes a draft. */
export function edit(text: string): void {
  const current = file.value;
  batch(() =>
    changeFile(saveDraft(current.fileName, text, isDraft(current) ? current.id : undefined)),
  );
}

export function startApp(): void {
  addEventListener("popstate", followAddress);
  wideScreen.addEventListener("change", () => {
    isWide.value = wideScreen.matches;
    showsRules.value = wideScreen.matches && settings.current.value.showRules;
  });
  followAddress();

  effect(() => {
    const position = play.value?.position.value;
    if (!position) return;
    const key = writeLink(link);
    const isOver = position.outcome !== "playing";
    savedMatches.set(key, { link: key, record: engine.save(), isOver, savedAt: Date.now() });
  });

  // Another tab's edit shows here, so that the next key press does not overwrite it.
  effect(() => {
    const latest = drafts.value.find(({ id }) => id === file.peek().id);
    if (latest && latest.text !== file.peek().text) untracked(() => changeFile(latest));
  });
}
