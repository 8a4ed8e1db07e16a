import { Download, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dialog } from "../../shared/Dialog.tsx";
import { download } from "../../shared/download.ts";
import { messageOf } from "../../shared/errors.ts";
import { entriesKeptAside, storageFailed } from "../../shared/storage.ts";
import { counted } from "../../shared/words.ts";
import { closeDialog, currentPlay, listUnfinished } from "../model/app.ts";
import { exportBackup, importBackup } from "../model/backup.ts";
import { levels, modeNames } from "../model/modes.ts";
import { statisticsOf } from "../model/results.ts";
import type { Message } from "../model/round.ts";
import { settings } from "../model/settings.ts";
import { clockText, titleOf, today } from "../model/words.ts";
import { PaceChart } from "./PaceChart.tsx";

function Backup(): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Message>({ text: "" });
  const aside = Object.keys(entriesKeptAside()).length;

  async function importFrom(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const { results, games } = await importBackup(file);
      const text = `Added ${counted(results, "result")} and ${counted(games, "unfinished game")}.`;
      setOutcome({ text, tone: "good" });
      listUnfinished();
    } catch (error) {
      setOutcome({ text: `${file.name} was not imported: ${messageOf(error)}.`, tone: "bad" });
    }
    input.value = "";
  }

  const save = (): void => download(`tercet-${today()}.json`, exportBackup(), "application/json");
  return (
    <div class="backup row">
      <button type="button" class="button" onClick={save}>
        <Download /> Export
      </button>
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
      {storageFailed.value && <p class="soft">This browser is not storing these: export them.</p>}
      {aside > 0 && (
        <p class="soft">
          Kept aside, and part of each export: {counted(aside, "unreadable item")}.
        </p>
      )}
    </div>
  );
}

export function StatisticsDialog(): VNode {
  const rows = modeNames
    .flatMap((mode) => levels.map((level) => ({ mode, level, ...statisticsOf(mode, level) })))
    .filter(({ mode, games }) => mode === "classic" || games.length > 0)
    .map((row) => ({ ...row, title: titleOf(row) }));
  const usual = titleOf({ mode: "classic", level: settings.current.value.level });
  const deal = currentPlay()?.deal;
  const [wanted, setWanted] = useState(deal ? titleOf(deal) : usual);
  const charted =
    rows.find((row) => row.title === wanted) ?? rows.find((row) => row.title === usual);

  return (
    <Dialog title="Statistics" onClose={closeDialog}>
      <table class="statistics">
        <thead>
          <tr>
            <th scope="col">Game</th>
            <th scope="col">Completed</th>
            <th scope="col">High score</th>
            <th scope="col">Best time</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.title}>
              <th scope="row">
                <input
                  type="radio"
                  class="cover"
                  name="charted"
                  aria-label={`Chart ${row.title}`}
                  checked={row === charted}
                  onChange={() => setWanted(row.title)}
                />
                {row.title}
              </th>
              <td>{row.games.length}</td>
              <td>{row.highScore ?? "–"}</td>
              <td>{row.bestTime === null ? "–" : clockText(row.bestTime)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {charted && <PaceChart title={charted.title} games={charted.games} />}
      <Backup />
    </Dialog>
  );
}
