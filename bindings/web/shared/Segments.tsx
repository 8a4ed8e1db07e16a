import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface Props<Value> {
  label: string;
  options: readonly Value[];
  value: Value;
  nameOf: (option: NoInfer<Value>) => string;
  onChange(option: Value): void;
}

/** A choice of one among a few, as radio buttons. */
export function Segments<Value>({ label, options, value, nameOf, onChange }: Props<Value>): VNode {
  const group = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option}>
          <input
            type="radio"
            class="cover"
            name={group}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {nameOf(option)}
        </label>
      ))}
    </div>
  );
}
