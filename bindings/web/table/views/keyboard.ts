// Keys: the arrows walk the table, and letters press the buttons that name them.
import { play } from "../model/app.ts";
import { dialog } from "../model/screen.ts";

const arrows: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const stops = ".felt button[data-stop]";

/** Sideways, a fan is entered at its top card. Distance is measured between the zones' slots. */
function neighbor(from: HTMLElement, [across, down]: [number, number]): HTMLElement | undefined {
  const cornerOf = (stop: HTMLElement): DOMRect => {
    const slot = across !== 0 && stop.closest("[data-layout=fan]")?.querySelector(".slot");
    return (slot || stop).getBoundingClientRect();
  };
  const origin = cornerOf(from);
  const scored = [...document.querySelectorAll<HTMLElement>(stops)].flatMap((stop) => {
    const { x, y } = cornerOf(stop);
    const ahead = (x - origin.x) * across + (y - origin.y) * down;
    const aside = Math.abs((x - origin.x) * down + (y - origin.y) * across);
    const isAhead =
      stop.parentElement === from.parentElement ? ahead > 0 : ahead > origin.width / 2;
    const isEntry = across === 0 || stop.tabIndex === 0;
    return isAhead && isEntry ? [{ stop, distance: ahead + (across === 0 ? 4 : 20) * aside }] : [];
  });
  return scored.sort((a, b) => a.distance - b.distance)[0]?.stop;
}

function shortcutOf(event: KeyboardEvent): string {
  // On a layout with no Latin letters, a key goes by its place.
  const key = (/^\P{ASCII}$/u.test(event.key) ? event.code.slice(3) : event.key).toUpperCase();
  if (!event.ctrlKey && !event.metaKey) return key.length === 1 && /[A-Z]/.test(key) ? key : "";
  if (key === "Z") return event.shiftKey ? "R" : "U";
  return key === "Y" ? "R" : "";
}

export function handleKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (dialog.value || event.altKey || target.closest(".workshop")) return;
  const direction = arrows[event.key];
  const shortcut = shortcutOf(event);
  if (direction) {
    (target.matches(stops)
      ? neighbor(target, direction)
      : document.querySelector<HTMLElement>(stops)
    )?.focus();
  } else if (event.key === "Escape") {
    play.value?.pick([]);
  } else {
    const button =
      shortcut && document.querySelector<HTMLElement>(`[aria-keyshortcuts="${shortcut}"]`);
    if (!button) return;
    button.click();
  }
  event.preventDefault();
}
