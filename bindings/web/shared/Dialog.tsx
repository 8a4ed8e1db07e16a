import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { keepShieldOnTop } from "./taps.ts";

interface Props {
  title: string;
  class?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open while it is mounted. The browser keeps focus in it and gives it back. */
export function Dialog({ title, class: extraClass = "", onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    keepShieldOnTop();
    return () => {
      // Only close(), not removal, gives the focus back.
      element?.close();
      keepShieldOnTop();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`dialog ${extraClass}`}
      aria-labelledby={titleId}
      closedby="any"
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
    >
      <div class="stack">
        <div class="dialog-title">
          <h2 id={titleId}>{title}</h2>
          <button type="button" class="icon-button" aria-label="Close" onClick={onClose}>
            <X />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
