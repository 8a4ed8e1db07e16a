// A playing card's face, 100 wide and 140 high.
import type { VNode } from "preact";
import { courtPicture } from "./courts.ts";
import { rankSigns, type Suit } from "./design.ts";

/** Each is 100 high, around the origin. */
const pipPaths: Record<Suit, string> = {
  clubs:
    "M0-50a23 23 0 0 0-16 39.5A23 23 0 1 0-4 21Q-5 39-15 50H15Q5 39 4 21A23 23 0 1 0 16-10.5A23 23 0 0 0 0-50Z",
  diamonds: "M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50Z",
  hearts: "M0 50C-10 28-45 6-45-22C-45-52-8-56 0-27C8-56 45-52 45-22C45 6 10 28 0 50Z",
  spades:
    "M0-50C10-28 43-12 43 13C43 36 14 41 4 22Q5 39 15 50H-15Q-5 39-4 22C-14 41-43 36-43 13C-43-12-10-28 0-50Z",
};

/** For each rank from 2: the heights of the side columns' pips, then of the middle one's. */
const pipRows: [number[], number[]][] = [
  [[], [-40, 40]],
  [[], [-40, 0, 40]],
  [[-40, 40], []],
  [[-40, 40], [0]],
  [[-40, 0, 40], []],
  [[-40, 0, 40], [-20]],
  [
    [-40, 0, 40],
    [-20, 20],
  ],
  [[-42, -14, 14, 42], [0]],
  [
    [-42, -14, 14, 42],
    [-28, 28],
  ],
];

interface PipProps {
  suit: Suit;
  x: number;
  y: number;
  size: number;
}

/** A negative size turns it upside down. */
export function Pip({ suit, x, y, size }: PipProps): VNode {
  return <path d={pipPaths[suit]} transform={`translate(${x} ${y}) scale(${size / 100})`} />;
}

interface Props {
  suit: Suit;
  rank: number;
}

function Middle({ suit, rank }: Props): VNode {
  if (rank > 10) {
    return (
      <image
        href={courtPicture(suit, rank)}
        x={20}
        y={14}
        width={60}
        height={112}
        preserveAspectRatio="none"
      />
    );
  }
  const [sides, middle] = pipRows[rank - 2] ?? [];
  if (!sides || !middle)
    return <Pip suit={suit} x={50} y={70} size={suit === "spades" ? 58 : 44} />;
  const pips = (x: number, heights: number[]): VNode[] =>
    heights.map((y) => <Pip key={y} suit={suit} x={x} y={70 + y} size={y > 0 ? -22 : 22} />);
  return (
    <>
      {pips(33, sides)}
      {pips(50, middle)}
      {pips(67, sides)}
    </>
  );
}

export function PlayingCard({ suit, rank }: Props): VNode {
  const index = (
    <>
      <text
        x={11.5}
        y={21}
        font-size={21}
        text-anchor="middle"
        textLength={rank === 10 ? 18 : undefined}
        lengthAdjust="spacingAndGlyphs"
      >
        {rankSigns[rank - 1]}
      </text>
      <Pip suit={suit} x={11.5} y={31.5} size={13} />
    </>
  );
  return (
    <svg class="face playing" data-suit={suit} viewBox="0 0 100 140" aria-hidden="true">
      {index}
      <g transform="rotate(180 50 70)">{index}</g>
      <Middle suit={suit} rank={rank} />
    </svg>
  );
}

function LargeIndex({ rank }: Pick<Props, "rank">): VNode {
  return (
    <text x={6} y={37} font-size={43} letter-spacing={-3}>
      {rankSigns[rank - 1]}
    </text>
  );
}

/** A court card's upper half, or else one large pip, in a square. */
function Emblem({ suit, rank, x, y, size }: Props & PipProps): VNode {
  if (rank <= 10) return <Pip suit={suit} x={x + size / 2} y={y + size / 2} size={0.78 * size} />;
  return (
    <svg x={x} y={y} width={size} height={size} viewBox="2 2 163 163" aria-hidden="true">
      <image href={courtPicture(suit, rank)} width={167} height={263} />
    </svg>
  );
}

/** For a small screen: a large index along the top, which is all that shows in a fan. */
export function SmallPlayingCard({ suit, rank }: Props): VNode {
  return (
    <svg class="face playing" data-suit={suit} viewBox="0 0 100 140" aria-hidden="true">
      <LargeIndex rank={rank} />
      <Pip suit={suit} x={77} y={22} size={31} />
      <Emblem suit={suit} rank={rank} x={8} y={52} size={84} />
    </svg>
  );
}

/** The same with the index down the left edge, which is all that shows in a row. */
export function SmallRowCard({ suit, rank }: Props): VNode {
  return (
    <svg class="face playing" data-suit={suit} viewBox="0 0 100 140" aria-hidden="true">
      <LargeIndex rank={rank} />
      <Pip suit={suit} x={20} y={59} size={30} />
      <Emblem suit={suit} rank={rank} x={34} y={74} size={61} />
    </svg>
  );
}
