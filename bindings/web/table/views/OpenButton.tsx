import { FolderOpen } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { openFile } from "../model/disk.ts";

/** Opens a rule file, a saved match or a layout. */
export function OpenButton({ label }: { label: string }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const chosen = currentTarget.files?.[0];
    if (chosen) void openFile(chosen);
    // Or the same file could not be chosen twice.
    currentTarget.value = "";
  };
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        <FolderOpen /> {label}
      </button>
      <input ref={input} type="file" hidden onChange={open} />
    </>
  );
}
