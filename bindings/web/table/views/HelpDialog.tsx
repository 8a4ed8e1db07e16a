import type { VNode } from "preact";
import { Dialog } from "../../shared/Dialog.tsx";
import { closeDialog, file } from "../model/app.ts";
import { descriptionOf } from "../model/files.ts";

const keys: [string[], string][] = [
  [["←", "↑", "↓", "→"], "Walk the table"],
  [["Enter"], "Pick a card, or put it here"],
  [["Esc"], "Put it back"],
  [["M"], "The first move button, such as Turn"],
  [["U", "R"], "Undo, redo"],
  [["H"], "A hint; again to play it"],
  [["F"], "Finish, once it is offered"],
];

export function HelpDialog(): VNode {
  const description = descriptionOf(file.value);
  return (
    <Dialog title="How to play" onClose={closeDialog}>
      {description && <p>{description}</p>}
      <p>
        Drag a card, or tap it. A card with one move makes it at once. Otherwise its targets light
        up: tap one, or tap the card again for the likeliest. Tap a face-down pile to draw from it.
      </p>
      <p>
        The whole game is in its rule file, under <strong>Rules</strong>. Change a word, and the
        table deals again by your rules.
      </p>
      <dl class="keys">
        {keys.map(([names, meaning]) => (
          <div key={meaning}>
            <dt>
              {names.map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <p class="soft">The court cards are drawn by Adrian Kennard.</p>
    </Dialog>
  );
}
