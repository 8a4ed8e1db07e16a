// A card as a picture, as a button, and in a row.
import type { CSSProperties, VNode } from "preact";
import { isDark } from "../../shared/theme.ts";
import { type Card, engine } from "../model/engine.ts";
import { namesOf } from "../model/round.ts";
import { settings } from "../model/settings.ts";

const pictures = new Map<string, string>();

function pictureOf(card: Card, colorBlind: boolean, dark: boolean): string {
  const key = `${card} ${colorBlind} ${dark}`;
  const picture = pictures.get(key) ?? engine.cardSvg(card, colorBlind, dark);
  pictures.set(key, picture);
  return picture;
}

/** With no card, a card's back. */
export function CardFace({ card, style }: { card: Card | null; style?: CSSProperties }): VNode {
  if (card === null) return <span class="face back" />;
  const picture = pictureOf(card, settings.current.value.colorBlind, isDark.value);
  // The library draws this markup from a card alone, so no text of a user is in it.
  return (
    <span
      class="face"
      aria-hidden="true"
      data-face={card}
      style={style}
      dangerouslySetInnerHTML={{ __html: picture }}
    />
  );
}

export function CardRow({ cards, faceDown }: { cards: Card[]; faceDown?: boolean }): VNode {
  return (
    <span
      class="card-row"
      role="img"
      aria-label={faceDown ? "Face-down cards" : namesOf(cards)}
      style={{ "--count": cards.length }}
    >
      {cards.map((card, place) => (
        <CardFace key={card} card={faceDown ? null : card} style={{ "--place": place }} />
      ))}
    </span>
  );
}

export type Mark = "selected" | "rejected" | "missed" | "faded";

interface ButtonProps {
  /** Null when face down. */
  card: Card | null;
  /** The name of a card that can be chosen, though it lies face down. */
  unseen?: string;
  mark?: Mark;
  hinted?: boolean;
  /** Said after the card's name. */
  note?: string;
  shortcut?: string;
  disabled?: boolean;
  style?: CSSProperties;
  onChoose(card: Card): void;
}

function endsOn(button: Element, { changedTouches }: TouchEvent): boolean {
  return [...changedTouches].some(({ clientX, clientY }) =>
    button.contains(document.elementFromPoint(clientX, clientY)),
  );
}

/** The button is always where its card belongs, and only the body inside it is ever animated. */
export function CardButton(props: ButtonProps): VNode {
  const { card, unseen, mark, hinted, note, shortcut, disabled, style, onChoose } = props;
  const name = card === null ? "Face-down card" : (unseen ?? namesOf([card]));
  const notes = [note, hinted && "hint", mark === "missed" && "missed"];
  function choose(): void {
    if (card !== null && !disabled) onChoose(card);
  }
  return (
    <button
      type="button"
      class="card"
      style={style}
      data-repeats
      data-card={card ?? undefined}
      data-mark={mark}
      data-hinted={hinted || undefined}
      aria-label={[name, ...notes].filter(Boolean).join(", ")}
      aria-pressed={mark === "selected" || mark === "rejected"}
      aria-disabled={disabled}
      aria-keyshortcuts={shortcut}
      // A focus ring left by the mouse would appear at the next key, and pass for a selection.
      onMouseDown={(event) => event.preventDefault()}
      onClick={choose}
      // A browser makes no click of a tap while another finger is down, as in play with two thumbs.
      onTouchEnd={(event) => {
        if (!event.cancelable || !endsOn(event.currentTarget, event)) return;
        event.preventDefault();
        choose();
      }}
    >
      <span class="card-body" key={card} data-shortcut={shortcut}>
        <CardFace key={unseen} card={unseen ? null : card} />
      </span>
    </button>
  );
}
