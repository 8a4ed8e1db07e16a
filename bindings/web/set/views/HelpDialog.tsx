import type { VNode } from "preact";
import { Dialog } from "../../shared/Dialog.tsx";
import { closeDialog } from "../model/app.ts";
import { variants } from "../model/variants.ts";
import { CardRow } from "./Cards.tsx";

const attributes = {
  Number: [1333, 2333, 3333],
  Color: [2131, 2231, 2331],
  Shape: [1131, 1132, 1133],
  Shading: [2212, 2222, 2232],
};

const keys = {
  "Q W E …": "The card with that letter",
  "← ↑ ↓ →": "Move among the cards",
  "Space Enter": "Choose the card",
  "?": "Hint",
  "+": "Deal three more",
  Esc: "Put the cards back, or pause",
};

export function Attributes(): VNode {
  return (
    <dl class="attributes">
      {Object.entries(attributes).map(([name, cards]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <CardRow cards={cards} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function HelpDialog(): VNode {
  return (
    <Dialog title="How to play" onClose={closeDialog}>
      <p>
        Three cards are a SET when each attribute is <strong>the same on all three</strong> or{" "}
        <strong>different on all three</strong>.
      </p>
      <Attributes />
      <p class="soft">
        When the table has no SET, deal three more cards. The lower levels ignore some attributes,
        and score less. A wrong guess costs nothing. A game with hints sets no best time.
      </p>
      {[variants.ultra, variants.chain].map(({ title, prompt }) => (
        <p key={title} class="soft">
          <strong>{title}.</strong> {prompt}
        </p>
      ))}
      <h3 class="eyebrow">Keyboard</h3>
      <dl class="keys">
        {Object.entries(keys).map(([names, action]) => (
          <div key={names}>
            <dt>
              {names.split(" ").map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
