// Choosing a rival's pace.
import { ArrowRight, Bot } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Segments } from "../../shared/Segments.tsx";
import { markPlace, startGame } from "../model/app.ts";
import { hasLevels, paceIn } from "../model/deal.ts";
import { engine } from "../model/engine.ts";
import { aClaimOf, isVariant, type Variant, variants } from "../model/variants.ts";
import { LevelPicker } from "../views/LevelPicker.tsx";
import { Page, screenOf } from "./parts.tsx";

const paces = new Map([
  [40, "Gentle"],
  [20, "Steady"],
  [10, "Quick"],
  [5, "Fierce"],
]);

interface Props {
  variant: Variant;
  first: number;
}

function read(link: URLSearchParams): Props {
  const variant = link.get("rival") || "standard";
  if (!isVariant(variant)) throw new Error(`'${variant.slice(0, 40)}' is not a variant`);
  return { variant, first: paceIn(link) };
}

function Setup({ variant, first }: Props): VNode {
  const [pace, setPace] = useState(first);
  function choose(seconds: number): void {
    setPace(seconds);
    markPlace(`rival=${variant}&pace=${seconds}`);
  }
  return (
    <Page name="rival" title="Rival">
      <Bot class="emblem" />
      <h2>Race the computer at {variants[variant].title}.</h2>
      <p class="soft">
        Like a person, it is quicker to see cards that have much in common. Once you choose a card,
        the table is yours for {engine.buzzMilliseconds / 1000} seconds.
      </p>
      {hasLevels({ mode: "rival", variant }) && <LevelPicker />}
      <Segments
        label="Pace"
        options={[...paces.keys()]}
        value={pace}
        nameOf={(seconds) => paces.get(seconds) ?? ""}
        onChange={choose}
      />
      <p class="soft" role="status">
        It finds {aClaimOf(variant)} in about {pace} seconds.
      </p>
      <button
        type="button"
        class="button primary"
        onClick={() => startGame({ mode: "rival", variant, pace })}
      >
        Start the race <ArrowRight />
      </button>
    </Page>
  );
}

export const RivalSetup = screenOf(read, Setup);
