import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../shared/Dialog.tsx";
import { Segments } from "../../shared/Segments.tsx";
import { closeDialog, currentVariant, startGame } from "../model/app.ts";
import { longestName } from "../model/deal.ts";
import { engine } from "../model/engine.ts";
import { settings } from "../model/settings.ts";
import { aClaimOf } from "../model/variants.ts";

const standIn = (player: number): string => `Player ${player + 1}`;

export function RaceDialog(): VNode {
  const [names, setNames] = useState(settings.current.value.players);
  const variant = currentVariant();
  function start(event: Event): void {
    event.preventDefault();
    settings.update({ players: names });
    startGame({
      mode: "race",
      variant,
      players: names.map((name, i) => name.trim() || standIn(i)),
    });
  }
  return (
    <Dialog title="Race" onClose={closeDialog}>
      <p class="soft">
        There are no turns. When you see {aClaimOf(variant)}, press your name: you then have{" "}
        {engine.buzzMilliseconds / 1000} seconds to choose its cards.
      </p>
      <form class="stack" onSubmit={start}>
        <Segments
          label="Players"
          options={[2, 3, 4]}
          value={names.length}
          nameOf={(count) => `${count} players`}
          onChange={(length) => setNames(Array.from({ length }, (_, i) => names[i] ?? ""))}
        />
        <div class="names">
          {names.map((name, player) => (
            <input
              key={player}
              class="field"
              aria-label={`Name of player ${player + 1}`}
              placeholder={standIn(player)}
              maxLength={longestName}
              value={name}
              onInput={({ currentTarget }) => setNames(names.with(player, currentTarget.value))}
            />
          ))}
        </div>
        <button type="submit" class="button primary">
          Start the race
        </button>
      </form>
    </Dialog>
  );
}
