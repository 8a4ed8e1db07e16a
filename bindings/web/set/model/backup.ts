// Everything that the SET page stores, as one file.
import * as v from "valibot";
import { entriesKeptAside, FormatError, parseVersioned } from "../../shared/storage.ts";
import { appearance, appearanceSchema } from "../../shared/theme.ts";
import { engine } from "./engine.ts";
import { addResults, resultSchema, results } from "./results.ts";
import { savedGameSchema, savedGames } from "./saved-games.ts";
import { settings, settingsSchema } from "./settings.ts";

const formatVersion = 1;
const largestFile = 20_000_000;

const backupSchema = v.object({
  format: v.literal("tercet-browser-data"),
  settings: settingsSchema,
  appearance: appearanceSchema,
  results: v.array(resultSchema),
  games: v.array(savedGameSchema),
});

export function exportBackup(): string {
  const backup: v.InferOutput<typeof backupSchema> = {
    format: "tercet-browser-data",
    settings: settings.current.value,
    appearance: appearance.current.value,
    results: results.value,
    games: savedGames.all(),
  };
  const file = { version: formatVersion, ...backup, keptAside: entriesKeptAside() };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Adds to what is here and removes nothing. A faulty file throws, and changes nothing. */
export async function importBackup(file: Blob): Promise<{ results: number; games: number }> {
  if (file.size > largestFile) throw new FormatError(`it is over ${largestFile / 1e6} MB`);
  const text = engine.decode(await file.arrayBuffer());
  if (text instanceof Error) throw new FormatError(text.message);
  const backup = parseVersioned(backupSchema, text, formatVersion);
  settings.update(backup.settings);
  appearance.update(backup.appearance);
  const newGames = backup.games.filter((game) => !savedGames.get(game.link));
  for (const game of newGames) savedGames.set(game.link, game);
  return { results: addResults(backup.results), games: newGames.length };
}
