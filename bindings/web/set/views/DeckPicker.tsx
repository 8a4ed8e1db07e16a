// The top of Home: the decks, and the chosen one with its Play button.
import { ArrowRight } from "lucide-preact";
import type { VNode } from "preact";
import { go, open, startGame } from "../model/app.ts";
import { engine } from "../model/engine.ts";
import type { Level } from "../model/modes.ts";
import { settings } from "../model/settings.ts";
import { type Deck, deckNames, variants } from "../model/variants.ts";
import { CardFace, CardRow } from "./Cards.tsx";
import { LevelPicker } from "./LevelPicker.tsx";

interface Poster {
  motto: [string, string];
  summary: string;
  /** The codes of a claim. */
  claim: number[];
  /** What stands for the deck, where the whole claim does not. */
  emblem?: number;
}

const claimsAt: Record<Level, number[]> = {
  basic: [1233, 2233, 3233],
  novice: [1133, 2233, 3333],
  intermediate: [1131, 2232, 3333],
  expert: [1131, 2222, 3313],
};

const posters: Record<Deck, Poster> = {
  standard: {
    motto: ["All the same,", "or all different."],
    summary: "",
    claim: claimsAt.expert,
    emblem: 3222,
  },
  junior: {
    motto: ["A small deck,", "a quick game."],
    summary: "SET with just the 27 solid cards, nine at a time.",
    claim: claimsAt.intermediate,
    emblem: 1133,
  },
  mega: {
    motto: ["One more thing", "to look at."],
    summary: "SET with 243 cards: the background is a fifth attribute.",
    claim: [11312, 22223, 33131],
    emblem: 23313,
  },
  ultra: {
    motto: ["Two pairs,", "one third card."],
    summary: "Find two pairs that need the same card to make a SET.",
    claim: [1131, 2131, 3232, 3333],
  },
  ghost: {
    motto: ["See the SET", "that isn’t there."],
    summary: "Find three pairs whose missing third cards make a SET.",
    claim: [1131, 2131, 1222, 2222, 1313, 2313],
  },
  quads: {
    motto: ["Same, different,", "or two and two."],
    summary: "Find four cards at a time, in a deck of 64.",
    claim: [111, 222, 333, 444],
    emblem: 444,
  },
  "quads-256": {
    motto: ["Four cards,", "four attributes."],
    summary: "Quads with shading too, in a deck of 256.",
    claim: [1131, 2222, 3343, 4414],
    emblem: 2323,
  },
  proset: {
    motto: ["Every dot", "has a partner."],
    summary: "Find three or more cards with an even number of each dot.",
    claim: [125, 2346, 13456],
    emblem: 12456,
  },
};

export function DeckPicker(): VNode {
  return (
    <div class="decks" role="radiogroup" aria-label="Deck">
      {deckNames.map((deck) => {
        const { emblem, claim } = posters[deck];
        const cards = engine.cardsIn(deck, emblem ? [emblem] : claim);
        return (
          <label key={deck}>
            <input
              type="radio"
              class="cover"
              name="deck"
              checked={deck === settings.current.value.deck}
              onChange={() => settings.update({ deck })}
            />
            <span class="emblem" style={{ "--columns": Math.ceil(cards.length / 2) }}>
              {cards.map((card) => (
                <CardFace key={card} card={card} />
              ))}
            </span>
            {variants[deck].title}
          </label>
        );
      })}
    </div>
  );
}

export function Hero(): VNode {
  const { deck, level } = settings.current.value;
  const { motto, summary, claim } = posters[deck];
  const isStandard = deck === "standard";
  return (
    <section class="hero">
      <div key={deck} class="fan">
        <CardRow cards={engine.cardsIn(deck, isStandard ? claimsAt[level] : claim)} />
      </div>
      <div class="stack">
        <h2>
          {motto[0]} <br />
          {motto[1]}
        </h2>
        <div class="stack about">
          {isStandard ? <LevelPicker /> : <p class="soft lead">{summary}</p>}
        </div>
        <div class="row">
          <button
            type="button"
            class="button primary"
            onClick={() => startGame({ mode: "classic", variant: deck })}
          >
            Play {variants[deck].title} <ArrowRight />
          </button>
          <button
            type="button"
            class="button"
            onClick={() => (isStandard ? go("tutorial") : open("help"))}
          >
            Learn in a minute
          </button>
        </div>
      </div>
    </section>
  );
}
