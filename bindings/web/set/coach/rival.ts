// The computer's side of a race. The library says what it does and when; this only keeps the time.
import { computed, effect } from "@preact/signals";
import { orThrow } from "../../shared/errors.ts";
import type { Play } from "../model/play.ts";
import { coach } from "./engine.ts";

export default function joinAsRival(play: Play): () => void {
  const pace = 1000 * (play.deal.pace ?? 0);
  const next = computed(() => orThrow(coach.rivalMove(play.position.value.record, pace)));
  return effect(() => {
    const move = next.value;
    // It waits its turn while the player has the table.
    if (!move || play.paused.value || play.ending.value || play.buzzer.value) return;
    const due = play.timeAfter(move.afterMoves) + move.milliseconds;
    const act = (): void =>
      move.cards.length > 0 ? play.claimFor(1, move.cards) : play.dealMore();
    const timer = setTimeout(act, due - play.clock.read());
    return () => clearTimeout(timer);
  });
}
