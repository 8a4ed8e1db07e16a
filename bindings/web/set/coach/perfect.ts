// In the perfect game, a hint is the planner's choice.
import { orThrow } from "../../shared/errors.ts";
import type { Play } from "../model/play.ts";
import { coach } from "./engine.ts";

export default function joinAsPlanner(play: Play): () => void {
  play.takeHintsFrom((record) => orThrow(coach.perfectHint(record)));
  return () => {};
}
