import { Copy } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dialog } from "../../shared/Dialog.tsx";
import { addressOf, closeDialog } from "../model/app.ts";
import type { Play } from "../model/play.ts";

export function ShareDialog({ play }: { play: Play }): VNode {
  const [outcome, setOutcome] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const address = addressOf(play.link);
  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(address);
      setOutcome("Copied.");
    } catch {
      setOutcome("The link is selected: copy it from there.");
    }
  }
  return (
    <Dialog title="Share this deal" onClose={closeDialog}>
      <p class="soft">Whoever opens this link gets the same cards, in the same order.</p>
      <input ref={field} class="field" aria-label="Link to this deal" readOnly value={address} />
      <div class="row">
        <button type="button" class="button primary" onClick={copy}>
          <Copy /> Copy link
        </button>
        <span role="status">{outcome}</span>
      </div>
    </Dialog>
  );
}

export function GiveUpDialog({ play }: { play: Play }): VNode {
  function giveUp(): void {
    closeDialog();
    play.giveUp();
  }
  return (
    <Dialog title="Give up?" onClose={closeDialog}>
      <p class="soft">You will see what you missed. The game will not count in your statistics.</p>
      <div class="row">
        <button type="button" class="button primary" onClick={giveUp}>
          Show me
        </button>
        <button type="button" class="button" onClick={closeDialog}>
          Keep playing
        </button>
      </div>
    </Dialog>
  );
}
