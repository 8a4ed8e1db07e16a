import type { VNode } from "preact";
import { Dialog } from "../../shared/Dialog.tsx";
import { file, play } from "../model/app.ts";
import { descriptionOf, titleOf } from "../model/files.ts";
import { closeDialog } from "../model/screen.ts";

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
  const help = play.value?.game.help ?? [];
  const paragraphs = help.length > 0 ? help : [descriptionOf(file.value)].filter(Boolean);
  return (
    <Dialog title={`How to play ${titleOf(file.value)}`} class="help" onClose={closeDialog}>
      {paragraphs.map((text, place) => (
        <p key={place}>{text}</p>
      ))}
      <h3 class="eyebrow">At the table</h3>
      <p>
        Drag a card, or tap it. A card with one move makes it at once. Otherwise its targets light
        up: tap one, or tap the card again for the likeliest. Tap a face-down pile to draw from it.
        A card with a text shows it when tapped, and waits for you to say where it goes.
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
      <p class="soft">
        The court cards are drawn by Adrian Kennard. <a href="../licenses.txt">Licenses</a>
      </p>
    </Dialog>
  );
}
