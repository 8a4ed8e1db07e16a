// Animation is decoration laid over a table that has already changed: nothing waits for it, and
// nothing that moves takes a click.
import { type Box, centerOf, isUpright } from "./layout.ts";

const easing = "cubic-bezier(0.2, 0.8, 0.2, 1)";

/** The transform that makes something lying in `to` appear to lie in `from`. */
function displacement(from: Box, to: Box): string {
  const [start, end] = [centerOf(from), centerOf(to)];
  const scale = Math.max(from.width, from.height) / Math.max(to.width, to.height);
  const turn = 90 * (Number(isUpright(from)) - Number(isUpright(to)));
  return `translate(${start.x - end.x}px, ${start.y - end.y}px) rotate(${turn}deg) scale(${scale})`;
}

export function slide(body: Element, from: Box, to: Box): void {
  if (from.left === to.left && from.top === to.top && from.width === to.width) return;
  body.animate({ transform: [displacement(from, to), "none"] }, { duration: 380, easing });
}

export function dealIn(body: Element, order: number): void {
  body.animate(
    { opacity: [0, 1], transform: ["translate(-30%, -45%) rotate(-9deg) scale(0.85)", "none"] },
    { duration: 380, delay: 35 * Math.min(order, 20), easing, fill: "backwards" },
  );
}

/** Flies a copy of `face` from a box on the screen to where `face` lies. */
export function flyTo(face: HTMLElement, from: Box, order: number): void {
  const flier = face.cloneNode(true) as HTMLElement;
  // Drawn at its largest and scaled down, so that it stays sharp.
  const width = Math.max(from.width, from.height);
  const drawn = { left: 0, top: 0, width, height: width / 1.5 };
  flier.classList.add("flier");
  flier.style.width = `${width}px`;
  document.body.append(flier);

  const timing = { duration: 560, delay: 50 * order, easing: "cubic-bezier(0.5, 0, 0.15, 1)" };
  const path = [from, face.getBoundingClientRect()].map((box) => displacement(box, drawn));
  const flight = flier.animate({ transform: path }, { ...timing, fill: "both" });
  face.animate({ opacity: [0, 0] }, timing.duration + timing.delay);
  flight.onfinish = flight.oncancel = () => flier.remove();
}
