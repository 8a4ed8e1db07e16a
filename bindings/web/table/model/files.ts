// The rule files on offer: the shipped games, and drafts kept in the browser.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { Collection } from "../../shared/storage.ts";

const draftSchema = v.object({
  id: v.string(),
  fileName: v.string(),
  text: v.string(),
  savedAt: v.number(),
});

/** A shipped game's id is its name in the shell, and its `savedAt` is 0. */
export type RuleFile = v.InferOutput<typeof draftSchema>;

const shippedTexts = import.meta.glob<string>("../../../../games/*.rules", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const firstGame = "klondike";

export const shipped: RuleFile[] = Object.entries(shippedTexts)
  .map(([path, text]) => {
    const fileName = path.slice(path.lastIndexOf("/") + 1);
    return { id: fileName.replace(/\.rules$/, ""), fileName, text, savedAt: 0 };
  })
  .sort((a, b) => Number(b.id === firstGame) - Number(a.id === firstGame));

const stored = new Collection("table-drafts", draftSchema);
const newestFirst = (): RuleFile[] => stored.all().sort((a, b) => b.savedAt - a.savedAt);

export const drafts = signal(newestFirst());
stored.watch(() => {
  drafts.value = newestFirst();
});

export function fileWithId(id: string): RuleFile | undefined {
  return [...shipped, ...drafts.peek()].find((file) => file.id === id);
}

export function isDraft(file: RuleFile): boolean {
  return !shipped.includes(file);
}

export function saveDraft(fileName: string, text: string, id?: string): RuleFile {
  const fresh = `draft-${crypto.getRandomValues(new Uint32Array(1))}`;
  const draft = { id: id ?? fresh, fileName, text, savedAt: Date.now() };
  stored.set(draft.id, draft);
  drafts.value = [draft, ...drafts.peek().filter((other) => other.id !== draft.id)];
  return draft;
}

export function deleteDraft(id: string): void {
  stored.set(id, null);
  drafts.value = newestFirst();
}

/** Read without the engine, so that a faulty draft has a title too. */
export function titleOf(file: RuleFile): string {
  const title = /^game[ \t]+"((?:[^"\\\n]|\\.){1,80})"/m.exec(file.text)?.[1];
  return title?.replace(/\\(.)/g, "$1") ?? file.fileName;
}

/** The comment that the file opens with. */
export function descriptionOf(file: RuleFile): string {
  const comment = /^(?:#.*\n)*/.exec(file.text.slice(0, 1000))?.[0] ?? "";
  return comment.replace(/^#+ */gm, "").replaceAll("\n", " ").trim();
}
