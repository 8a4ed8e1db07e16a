// Rule files and saved matches, to and from the user's disk.
import { download } from "../../shared/download.ts";
import { messageOf } from "../../shared/errors.ts";
import { closeDialog, file, notice, openGame, openMatch } from "./app.ts";
import { engine } from "./engine.ts";
import { drafts, saveDraft } from "./files.ts";

async function textOf(chosen: File): Promise<string> {
  if (chosen.size > engine.saveBytes) throw new Error(`it is over ${engine.saveBytes} bytes long`);
  const bytes = await chosen.arrayBuffer();
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    if (!text.includes("\0")) return text.replace(/\r\n?/g, "\n");
  } catch {
    // Told below.
  }
  throw new Error("it is not UTF-8 text");
}

/** A rule file becomes a draft, and a saved match goes on where it stopped. */
export async function openFile(chosen: File): Promise<void> {
  closeDialog();
  try {
    const text = await textOf(chosen);
    if (/^[ \t]*tercet-match\b/m.test(text)) return openMatch(text);
    if (chosen.size > engine.sourceBytes)
      throw new Error(`a rule file is at most ${engine.sourceBytes} bytes long`);
    const known = drafts.value.find(
      (draft) => draft.fileName === chosen.name && draft.text === text,
    );
    openGame((known ?? saveDraft(chosen.name, text)).id);
  } catch (error) {
    notice.value = `${chosen.name} could not be opened: ${messageOf(error)}.`;
  }
}

export function saveRules(): void {
  download(file.value.fileName, file.value.text);
}

export function saveMatch(): void {
  download(`${file.value.fileName.replace(/\.[^.]*$/, "")}.match`, engine.save());
}
