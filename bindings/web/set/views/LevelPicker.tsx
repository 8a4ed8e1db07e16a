import type { VNode } from "preact";
import { Segments } from "../../shared/Segments.tsx";
import { capitalized } from "../../shared/words.ts";
import { engine } from "../model/engine.ts";
import { levels } from "../model/modes.ts";
import { settings } from "../model/settings.ts";
import { listed } from "../model/words.ts";

/** The level of the next game, and what it means. */
export function LevelPicker(): VNode {
  const { level } = settings.current.value;
  const { attributes, multiplier } = engine.levelFacts(level);
  return (
    <>
      <Segments
        label="Level"
        options={levels}
        value={level}
        nameOf={capitalized}
        onChange={(chosen) => settings.update({ level: chosen })}
      />
      <p class="soft">
        Match on {listed(attributes)}. Score&nbsp;×{multiplier}.
      </p>
    </>
  );
}
