// The numbers of a match, sorted into those of the whole table and those of each player.
import { isSuit, suitSigns } from "../cards/design.ts";
import { you } from "./engine.ts";
import type { Play } from "./play.ts";
import { keyedBy, plainName } from "./words.ts";

export type Counter = [name: string, value: string | number];

export interface Tally {
  common: Counter[];
  /** By seat. Empty in a game for one. */
  seats: Counter[][];
}

export function tallyOf({ position, game, words }: Play): Tally {
  const { movers, scores, variables, phase } = position.value;
  const names = [...variables.keys()];
  const common: Counter[] = [];
  const seats: Counter[][] = game.players > 1 ? Array.from(Array(game.players), () => []) : [];
  scores.forEach((score, seat) => {
    (seats[seat] ?? common).push(["score", score ?? "?"]);
  });
  for (const [name, value] of variables) {
    const text = isSuit(value) ? `${suitSigns[value]} ${value}` : words.phrase(String(value));
    const [ofPlayer, ofTeam] = [game.players, game.teams.length].map((n) =>
      keyedBy(name, names, n),
    );
    const [family = name] = ofPlayer ?? ofTeam ?? [];
    const owners = ofPlayer ? [ofPlayer[1]] : ((ofTeam && game.teams[ofTeam[1] - 1]) ?? [0]);
    for (const owner of owners) (seats[owner - 1] ?? common).push([plainName(family), text]);
  }
  if (phase) common.push(["phase", plainName(phase)]);
  common.push(["moves", movers.filter((mover) => mover === you).length]);
  return { common, seats };
}
