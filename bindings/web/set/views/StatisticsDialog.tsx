import { GraduationCap } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../shared/Dialog.tsx";
import { closeDialog, currentPlay, currentVariant, go } from "../model/app.ts";
import { hasLevels, type Kind } from "../model/deal.ts";
import { levels, modeNames } from "../model/modes.ts";
import { statisticsOf } from "../model/results.ts";
import { settings } from "../model/settings.ts";
import { variantNames, variants } from "../model/variants.ts";
import { clockText, titleOf } from "../model/words.ts";
import { Backup } from "./Backup.tsx";
import { PaceChart } from "./PaceChart.tsx";

const kinds: Kind[] = variantNames.flatMap((variant) =>
  modeNames.flatMap((mode) =>
    levels
      .filter((level) => level === "expert" || hasLevels({ mode, variant }))
      .map((level) => ({ variant, mode, level })),
  ),
);

export function StatisticsDialog(): VNode {
  const inView = currentVariant();
  const rows = kinds
    .map((kind) => ({ ...kind, ...statisticsOf(kind) }))
    .filter(
      ({ mode, variant, games }) => games.length > 0 || (mode === "classic" && variant === inView),
    )
    .map((row) => ({ ...row, title: titleOf(row) }));
  const usual = titleOf({
    mode: "classic",
    variant: inView,
    level: settings.current.value.level,
  });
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
      {charted && (
        <PaceChart
          title={charted.title}
          claim={variants[charted.variant].claim}
          games={charted.games}
        />
      )}
      <button type="button" class="button" onClick={() => go("coach")}>
        <GraduationCap /> Ask the coach
      </button>
      <Backup />
    </Dialog>
  );
}
