// What fixes a match before its first move. As a link it is both the page's address and the
// match's key in storage.
import type { Game, Setup } from "./engine.ts";

export interface Link extends Setup {
  /** A rule file's id. */
  game: string;
  /** Each is NAME=VALUE. */
  settings: string[];
}

const setupKeys = ["seed", "number", "deal", "layout"] as const;
const optionPrefix = "set.";

export const undealt: Setup = { seed: "", number: "", deal: "", layout: "" };

/** The engine checks the values at the deal. */
export function readLink(text: string): Link {
  const query = new URLSearchParams(text);
  const link: Link = { ...undealt, game: query.get("game") ?? "", settings: [] };
  for (const key of setupKeys) link[key] = query.get(key) ?? "";
  for (const [key, value] of query)
    if (key.startsWith(optionPrefix))
      link.settings.push(`${key.slice(optionPrefix.length)}=${value}`);
  return link;
}

export function writeLink(link: Link): string {
  const query = new URLSearchParams({ game: link.game });
  for (const key of setupKeys) if (link[key] !== "") query.set(key, link[key]);
  for (const setting of link.settings) {
    const sign = setting.indexOf("=");
    query.set(optionPrefix + setting.slice(0, sign), setting.slice(sign + 1));
  }
  return String(query);
}

/** The link that names only a game. */
export function linkTo(game: string): Link {
  return { ...undealt, game, settings: [] };
}

/** The link that deals this match again. */
export function linkOf(id: string, game: Game): Link {
  const changed = game.options.filter((option) => option.value !== option.defaultValue);
  return {
    ...game.setup,
    game: id,
    settings: changed.map(({ name, value }) => `${name}=${value}`),
  };
}

export function namesDeal(link: Link): boolean {
  return setupKeys.some((key) => link[key] !== "");
}
