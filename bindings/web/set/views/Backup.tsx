import { Download, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { messageOf } from "../../shared/errors.ts";
import { entriesKeptAside, storageFailed, storageIsLasting } from "../../shared/storage.ts";
import { counted } from "../../shared/words.ts";
import { exportBackup, type Imported, importBackup } from "../model/backup.ts";
import type { Message } from "../model/round.ts";

export const adviceToExport =
  "Browsers may erase a site’s data, Safari after a week away. Export yours to keep it.";

export function ExportButton(): VNode {
  return (
    <button type="button" class="button" onClick={exportBackup}>
      <Download /> Export
    </button>
  );
}

function newsOf({ results, games, advanced }: Imported): string {
  const added = `Added ${counted(results, "result")} and ${counted(games, "unfinished game")}.`;
  if (advanced === 0) return added;
  return `${added} The file was further on in ${counted(advanced, "game")}, and took over.`;
}

export function Backup(): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Message>({ text: "" });
  const aside = Object.keys(entriesKeptAside()).length;

  async function importFrom(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      setOutcome({ text: newsOf(await importBackup(file)), tone: "good" });
    } catch (error) {
      setOutcome({ text: `${file.name} was not imported: ${messageOf(error)}.`, tone: "bad" });
    }
    input.value = "";
  }

  return (
    <div class="backup row">
      <ExportButton />
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        <Upload /> Import
      </button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ currentTarget }) => importFrom(currentTarget)}
      />
      <p role="status" data-tone={outcome.tone}>
        {outcome.text}
      </p>
      {storageFailed.value ? (
        <p class="soft">This browser is not storing these: export them.</p>
      ) : (
        !storageIsLasting.value && <p class="soft">{adviceToExport}</p>
      )}
      {aside > 0 && (
        <p class="soft">
          Kept aside, and part of each export: {counted(aside, "unreadable item")}.
        </p>
      )}
    </div>
  );
}
