import { type ReadonlySignal, signal } from "@preact/signals";
import type * as v from "valibot";
import { Collection } from "./storage.ts";

export interface Preferences<Value> {
  current: ReadonlySignal<Value>;
  update(change: Partial<Value>): void;
}

/** One stored object that every tab follows. */
export function preferences<Value extends object>(
  kind: string,
  schema: v.GenericSchema<unknown, Value>,
  defaults: NoInfer<Value>,
  version = 1,
): Preferences<Value> {
  const stored = new Collection(kind, schema, version);
  const load = (): Value => stored.get("current") ?? defaults;
  const current = signal(load());
  stored.watch(() => {
    current.value = load();
  });
  return {
    current,
    update(change) {
      // From storage and not from `current`, which may lag behind another tab.
      current.value = { ...load(), ...change };
      stored.set("current", current.value);
    },
  };
}
