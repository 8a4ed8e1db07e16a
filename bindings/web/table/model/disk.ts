// Rule files and saved matches, to and from the user's disk.
import { download } from "../../shared/download.ts";
import { messageOf, orThrow } from "../../shared/errors.ts";
import { closeDialog, file, notice, openGame, openMatch } from "./app.ts";
import { engine } from "./engine.ts";
import { drafts, saveDraft } from "./files.ts";

async function textOf(chosen: File): Promise<string> {
  if (chosen.size > engine.saveBytes) throw new Error(`it is over ${engine.saveBytes} bytes long`);
  return orThrow(engine.decode(await chosen.arrayBuffer()));
}

/** A rule file becomes a draft, and a saved match goes on where it stopped. */
export async function openFile(chosen: File): Promise<void> {
  closeDialog();
  try {
    const text = await textOf(chosen);
    if (engine.isSave(text)) return openMatch(text);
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
