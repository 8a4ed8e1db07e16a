// What the line under the cards says during a game.
import { counted } from "../../shared/words.ts";
import type { Deal } from "./deal.ts";
import { type Card, engine, type State, type Verdict } from "./engine.ts";
import { modes } from "./modes.ts";
import { type Message, namesOf } from "./round.ts";
import { settings } from "./settings.ts";
import { aClaimOf, variants } from "./variants.ts";
import { listed } from "./words.ts";

export function cardsOn(state: State): Card[] {
  return state.slots.filter((card) => card !== null);
}

/** The aim of the game and, below Expert, the attributes that count. */
function promptOf({ mode, variant, level }: Deal): string {
  const prompt = modes[mode].prompt?.(aClaimOf(variant)) ?? variants[variant].prompt;
  if (level === "expert") return prompt;
  const { attributes } = engine.levelFacts(level);
  return `${prompt} Only ${listed(attributes)} ${attributes.length === 1 ? "counts" : "count"}.`;
}

/** Empty for a player who hides the count of SETs, and so must find this out. */
function adviceToDeal({ variant }: Deal, { claimCount, canDeal }: State): string {
  if (claimCount > 0 || !canDeal || !settings.current.value.showSetCount) return "";
  return `No ${variants[variant].claim} here: deal three more.`;
}

function newCards(before: State, after: State): string {
  const dealt = cardsOn(after).filter((card) => !before.slots.includes(card));
  return dealt.length > 0 ? `New cards: ${namesOf(dealt)}.` : "";
}

/** The hint that was paid for, or else the aim of the game. */
export function reminder(deal: Deal, state: State): Message {
  if (!state.lastHint) return { text: adviceToDeal(deal, state) || promptOf(deal) };
  return { text: `${state.lastHint}.`, tone: "hint", spoken: namesOf(state.hintCards) };
}

/** News that does not push a paid hint out of sight. */
function besideHint(text: string, { lastHint }: State): string {
  return lastHint ? `${text} Hint: ${lastHint}.` : text;
}

export function refusalToDeal({ variant }: Deal, state: State): Message {
  const stillThere = `There is still ${aClaimOf(variant)} on the table.`;
  return { text: besideHint(state.cardsInDeck === 0 ? "The deck is empty." : stillThere, state) };
}

export function newsOfDeal(deal: Deal, before: State, after: State): Message {
  const dealt = counted(before.cardsInDeck - after.cardsInDeck, "card");
  const text = `Dealt ${dealt}. ${adviceToDeal(deal, after)}`.trim();
  return { text: besideHint(text, after), spoken: newCards(before, after) };
}

export function newsOfClaim(
  deal: Deal,
  [before, after]: [State, State],
  { points }: Verdict,
  racer?: string,
): Message {
  const advice = adviceToDeal(deal, after);
  const text = [
    `${variants[deal.variant].claim}!`,
    points > 0 && settings.current.value.showScore && `+${points}`,
    racer && `for ${racer}`,
    deal.mode === "daily" && `${after.claimCount} to go.`,
    advice && `– ${advice}`,
  ];
  return { text: text.filter(Boolean).join(" "), tone: "good", spoken: newCards(before, after) };
}
