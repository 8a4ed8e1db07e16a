// What an edit of the rules does to the match on the table.
import { effect, untracked } from "@preact/signals";
import { messageOf } from "../../shared/errors.ts";
import type { Binned } from "../../shared/shelf.ts";
import { addressedLink, dealt, enter, file, fileError, seat, setAddress, sitting } from "./app.ts";
import { type Game, isRuleError } from "./engine.ts";
import { drafts, isDraft, newDraft, type RuleFile, saveDraft } from "./files.ts";
import { type Link, undealt, writeLink } from "./link.ts";
import { hasMoves, matches, replay, type SavedMatch } from "./matches.ts";
import { notice } from "./screen.ts";
import type { Sitting } from "./sitting.ts";

const typingPause = 400;

let timer: ReturnType<typeof setTimeout> | undefined;
/** The matches that edits have sent to the bin. One comes back when its rules do. */
let displaced: Binned<SavedMatch>[] = [];

/** Whether the rules mean what they did, so that the match could go on. */
function carryOn(source: RuleFile, { moves }: Sitting, watches: boolean): boolean {
  try {
    seat(source, replay(source.text, moves), { redo: moves.redo, watches });
    return true;
  } catch {
    return false;
  }
}

/** An option whose default was edited takes that default, whatever the link says. */
function withEditedDefaults(link: Link, before: Game | undefined, after: Game): Link {
  const isEdited = (name: string): boolean => {
    const [old, now] = [before, after].map((game) => game?.options.find((o) => o.name === name));
    return old !== undefined && old.defaultValue !== now?.defaultValue;
  };
  return { ...link, settings: link.settings.filter((set) => !isEdited(set.split("=")[0] ?? "")) };
}

function bringBack(text: string, link: Link): void {
  const found = displaced.find(
    ({ value }) => value.rules === text && value.link === writeLink(link),
  );
  displaced = displaced.filter((other) => other !== found);
  if (found) matches.restore(found);
}

/** Deals as much of the address as the file still allows, or marks the file's error. */
function applyRules(watches: boolean): void {
  const [source, before, wanted] = [file.value, sitting.value, addressedLink()];
  const plain = { ...wanted, ...undealt, seed: wanted.seed };
  let refusal = "";
  for (const attempt of [wanted, plain, { ...plain, settings: [] }]) {
    try {
      const link = withEditedDefaults(attempt, before?.play.game, dealt(source.text, attempt));
      before?.leave();
      if (before && hasMoves(before.moves) && carryOn(source, before, watches)) return;
      const binned = matches.bin.value;
      bringBack(source.text, link);
      enter(source, link, { watches });
      const [last] = matches.bin.value;
      if (last && last.removedAt !== binned[0]?.removedAt) displaced.push(last);
      if (refusal) notice.value = `These rules do not take all of the link: ${refusal}.`;
      return;
    } catch (error) {
      if (isRuleError(error)) {
        fileError.value = error;
        return;
      }
      refusal ||= messageOf(error);
    }
  }
  notice.value = `These rules cannot be dealt: ${refusal}.`;
}

function change(next: RuleFile, isFromOtherTab: boolean): void {
  const isSame = next.text === file.value.text;
  file.value = next;
  if (isSame) return;
  setAddress({ ...addressedLink(), game: next.id });
  clearTimeout(timer);
  timer = setTimeout(() => file.value.id === next.id && applyRules(isFromOtherTab), typingPause);
}

/** A shipped game stays as it is: its first edit makes a draft. */
export function edit(changes: Partial<Pick<RuleFile, "text" | "editor" | "fileName">>): void {
  const current = file.value;
  const draft = { ...(isDraft(current.id) ? current : newDraft(current.fileName, "")), ...changes };
  change(draft, false);
  saveDraft(draft);
}

/** Another tab's edit shows here, so that the next key press does not overwrite it. */
export function followEdits(): void {
  effect(() => {
    const latest = drafts.pieces.value.find(({ id }) => id === file.peek().id);
    if (latest) untracked(() => change(latest, true));
  });
}
