// <tercet/coach.hpp>, through coach/module.cpp. Only this folder imports it, so it loads on demand.
import createModule from "@wasm/coach.js";

export const coach = await createModule();

type Value<Name extends keyof typeof coach> = (typeof coach)[Name] extends (
  ...given: never[]
) => infer Result
  ? Exclude<Result, Error>
  : never;

export type Step = Value<"review">[number];
export type Report = Value<"report">;
