// Where the cards go. They fill lines, mostly of three, as columns on a wide screen and as rows on a tall
// one, so that three more cards add a line and disturb no other.
export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  left: number;
  top: number;
}

export interface Arrangement {
  count: number;
  /** The cards in a line, unless there are too many for that. */
  perLine: number;
  /** How many of the first cards have a line to themselves. */
  apart: number;
  /** Whether these are the cards left at the end, which neither swell nor turn to fill the room. */
  leftovers: boolean;
}

const aspect = 3 / 2;
const longestCard = 280;
const longestLeftover = 200;
/** Its short side is 44 pixels, a fingertip. */
const shortestToTap = 66;
/** Past this many cards, the usual lines would make them too small. */
const mostInUsualLines = 25;
/** Cards start on end only for this much gain in size. */
const gainWorthStanding = 1.25;
/** Turning the cards in mid-game upsets the eye, so it takes more. */
const gainWorthTurning = 1.35;

/** Each card's line, and its place there. A short line is centered, and seven lie as 2, 3 and 2. */
function cellsOf(
  { count, apart }: Arrangement,
  perLine: number,
  lines: number,
): { line: number; place: number }[] {
  const endsAlone = perLine === 3 && count > 4 && count % 3 === 1;
  const first = apart || (endsAlone ? 2 : perLine);
  return Array.from({ length: lines }, (_, line) => {
    const length =
      line === 0 ? Math.min(first, count) : Math.min(perLine, count - first - (line - 1) * perLine);
    return Array.from({ length }, (_, card) => ({ line, place: card + (perLine - length) / 2 }));
  }).flat();
}

/** A box for each card. `before` is one of the boxes that they had. */
export function layOut(area: Size, wide: boolean, arrangement: Arrangement, before?: Size): Box[] {
  const { count, perLine: usual, apart, leftovers } = arrangement;
  const firstApart = apart > 0;
  const gap = Math.min(16, Math.max(6, Math.min(area.width, area.height) / 45));
  const channel = firstApart ? 2 * gap : 0;
  // `along` runs from line to line, and `across` within a line.
  const [along, across] = wide ? [area.width, area.height] : [area.height, area.width];

  const longest = leftovers ? longestLeftover : longestCard;
  const wasUpright = before !== undefined && isUpright(before);
  const gainNeeded = before ? gainWorthTurning : gainWorthStanding;

  let best = { merit: -1, lines: 0, perLine: usual, cardAlong: 0, cardAcross: 0 };
  for (let perLine = usual; perLine <= (count > mostInUsualLines ? 9 : usual); ++perLine) {
    const lines = Math.ceil((count - apart) / perLine) + (firstApart ? 1 : 0);
    const roomAlong = (along - channel + gap) / lines - gap;
    const roomAcross = (across + gap) / perLine - gap;
    for (const upright of leftovers ? [wasUpright] : [false, true]) {
      const [a, b] = wide === upright ? [1 / aspect, 1] : [1, 1 / aspect];
      const length = Math.max(0, Math.min(longest, roomAlong / a, roomAcross / b));
      const favored = upright === wasUpright && length >= shortestToTap;
      const merit = favored ? length * gainNeeded : length;
      if (merit > best.merit)
        best = { merit, lines, perLine, cardAlong: length * a, cardAcross: length * b };
    }
  }

  const { lines, perLine, cardAlong, cardAcross } = best;
  const startAlong = (along - channel - lines * (cardAlong + gap) + gap) / 2;
  const startAcross = (across - perLine * (cardAcross + gap) + gap) / 2;
  return cellsOf(arrangement, perLine, lines).map(({ line, place }) => {
    const u = startAlong + line * (cardAlong + gap) + (line > 0 ? channel : 0);
    const v = startAcross + place * (cardAcross + gap);
    return wide
      ? { left: u, top: v, width: cardAlong, height: cardAcross }
      : { left: v, top: u, width: cardAcross, height: cardAlong };
  });
}

/** The box from one card's top left to another's bottom right. */
export function span(first: Box, last: Box): Box {
  const width = last.left + last.width - first.left;
  return { ...first, width, height: last.top + last.height - first.top };
}

export function centerOf(box: Box): { x: number; y: number } {
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

export function isUpright(box: Size): boolean {
  return box.height > box.width;
}
