// Taps that were not meant: the second of a double tap, and one aimed at what was there before.
// Both are kept from landing at all, so no handler needs a check of its own. Keys are not held up.
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const doubleTapMilliseconds = 400;
const settleMilliseconds = 700;

const shield = document.createElement("div");
shield.className = "tap-shield";
shield.popover = "manual";
// The focus stays where the first tap put it.
shield.onmousedown = (event) => event.preventDefault();
// An animation of nothing is a timer that can be started again.
const shieldTime = new Animation(new KeyframeEffect(null, null, doubleTapMilliseconds));
shieldTime.onfinish = () => shield.remove();

/** A modal dialog makes all else inert, so the shield moves in and out with it. */
export function keepShieldOnTop(): void {
  if (shieldTime.playState !== "running") return;
  (document.querySelector("dialog[open]") ?? document.body).append(shield);
  shield.showPopover();
}

/** From now on, a second tap just where a button or link was pressed does nothing. Mark with
 * `data-repeats` those that are meant to be tapped quickly, or an element around them. */
export function guardTaps(): void {
  addEventListener("click", (event) => {
    const path = event.composedPath().filter((target) => target instanceof Element);
    const passed = (selector: string): boolean => path.some((element) => element.matches(selector));
    if (event.detail === 0 || !passed("button, a") || passed("[data-repeats]")) return;
    shield.style.left = `${event.clientX}px`;
    shield.style.top = `${event.clientY}px`;
    shieldTime.currentTime = 0;
    shieldTime.play();
    keepShieldOnTop();
  });
}

/** For buttons that appear unasked: the element takes no tap until the fingers have rested. */
export function useSettling(element: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const deaf = element.current?.animate({ pointerEvents: ["none", "none"] }, settleMilliseconds);
    const startAgain = (): void => {
      if (deaf?.playState === "running") deaf.currentTime = 0;
    };
    addEventListener("pointerdown", startAgain, true);
    return () => removeEventListener("pointerdown", startAgain, true);
  }, [element]);
}
