// The engine's texts, worded for people: "7S" becomes "7♠" and "column[3]" "column 3".
import { capitalized } from "../../shared/words.ts";
import { type Design, designOf } from "../cards/design.ts";
import type { CardView, Game, Position, Spot } from "./engine.ts";
import { you } from "./engine.ts";

export function playerName(player: number): string {
  return player === you ? "You" : `Player ${player}`;
}

/** A name from a rule file, with no brackets or underscores. */
export function plainName(name: string): string {
  return name.replace(/[_[]/g, " ").replace("]", "");
}

export class Words {
  /** In the order of the game's cards. */
  readonly designs: Design[];
  readonly #game: Game;
  readonly #shortNames: Map<string, string>;

  constructor(game: Game) {
    this.#game = game;
    this.designs = game.cards.map(designOf);
    this.#shortNames = new Map();
    game.cards.forEach(({ name }, card) => {
      const design = this.designs[card];
      // A name such as "12" could as well be a count.
      if (design && (design.kind === "set" || !/^\d+$/.test(name)))
        this.#shortNames.set(name, design.shortName);
    });
  }

  phrase(text: string): string {
    return text
      .replace(/\b(\w+)\[([^\]]*)\]/g, "$1 $2")
      .replace(/@(\d+)/g, ", card $1")
      .replace(/[\w-]+(?:\.\d+)?/g, (word) => this.#shortNames.get(word) ?? word);
  }

  sentence(text: string): string {
    const sentence = capitalized(this.phrase(text));
    return /[.!?]$/.test(sentence) ? sentence : `${sentence}.`;
  }

  /** "build 7S column[3]" becomes "Build 7♠, column 3". */
  move(text: string): string {
    const [name = "", ...values] =
      text.replace(/^\d+: /, "").match(/"(?:[^"\\]|\\.)*"|[^ ()]+/g) ?? [];
    const worded = values.map((value) => this.phrase(value.replace(/^"|"$/g, "")));
    return `${capitalized(plainName(name))} ${worded.join(", ")}`.trim();
  }

  zone(zone: number): string {
    const info = this.#game.zones[zone];
    if (!info) return "";
    if (info.seenBy === 0 || info.name !== `${info.family}[${info.seenBy}]`)
      return plainName(info.name);
    return `${info.seenBy === you ? "your" : `player ${info.seenBy}'s`} ${plainName(info.family)}`;
  }

  card({ card, fields }: CardView): string {
    const design = card === null ? undefined : this.designs[card];
    if (!design) return "face-down card";
    return [design.name, ...fieldTexts(fields)].join(", ");
  }

  spot(position: Position, { zone, index }: Spot): string {
    const view = position.zones[zone]?.[index];
    if (!view) return this.zone(zone);
    return this.designs[view.card ?? -1]?.shortName ?? "that card";
  }
}

/** A tag shows as its name, and only while it is set. */
export function fieldTexts(fields: Map<string, number | boolean | string>): string[] {
  return [...fields]
    .filter(([, value]) => value !== false && value !== "")
    .map(([name, value]) => (value === true ? plainName(name) : `${plainName(name)} ${value}`));
}
