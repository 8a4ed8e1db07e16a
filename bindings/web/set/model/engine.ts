// The rules, the deals and the card pictures: the C++ library, through module.cpp.
import createModule from "@wasm/set.js";

export type { Buzz, Found, Ruling, State, Verdict } from "@wasm/set.js";

/** A card of any deck: see shared/values.hpp. One of the 81 is its code, 1111 to 3333. */
export type Card = number;

export const engine = await createModule().catch((error: unknown) => {
  document.getElementById("not-loaded")?.removeAttribute("hidden");
  throw error;
});
