// Which cell of the table each zone takes. Columns count card widths; rows only give an order.
import type { ZoneInfo } from "../model/engine.ts";

export interface Cell {
  zone: number;
  info: ZoneInfo;
  x: number;
  y: number;
  /** How many columns it covers. */
  span: number;
}

export interface Plan {
  cells: Cell[];
  columns: number;
}

type Unplaced = Pick<Cell, "zone" | "info">;

const rowSpan = 6;

function planOf(cells: Cell[]): Plan {
  return { cells, columns: Math.max(1, ...cells.map(({ x, span }) => x + span)) };
}

/** Fills lines `columns` wide, a kind of zone at a time, with your own hand last. */
function flow(zones: Unplaced[], columns: number, firstRow: number, keepsGrids: boolean): Cell[] {
  const order = ({ info }: Unplaced): number =>
    ["pile", "grid", "fan", "row"].indexOf(info.layout) + (info.seenBy === 1 ? 4 : 0);
  const cells: Cell[] = [];
  let [x, y] = [0, firstRow];
  for (const { zone, info } of zones.toSorted((a, b) => order(a) - order(b))) {
    const isNarrow = info.layout === "pile" || info.layout === "fan";
    const span = isNarrow ? 1 : (keepsGrids && info.columns) || columns;
    if (x > 0 && (x + span > columns || cells.at(-1)?.info.layout !== info.layout))
      [x, y] = [0, y + 1];
    cells.push({ zone, info, x, y, span });
    x += span;
  }
  return cells;
}

/** The places that the file gives, with the other zones below them. */
export function declaredPlan(zones: Unplaced[]): Plan {
  const placed = zones.flatMap(({ zone, info }) => {
    const span = { pile: 1, fan: 1, row: rowSpan, grid: info.columns || rowSpan }[info.layout];
    return info.place ? [{ zone, info, ...info.place, span }] : [];
  });
  // A row reaches to the next zone on its line, or else to the table's edge.
  const nextTo = (cell: Cell): number =>
    Math.min(...placed.filter(({ x, y }) => y === cell.y && x > cell.x).map(({ x }) => x));
  const rows = placed.filter(({ info }) => info.layout === "row");
  for (const row of rows) row.span = Math.min(rowSpan, nextTo(row) - row.x);
  const { columns } = planOf(placed);
  for (const row of rows) row.span = Math.min(columns, nextTo(row)) - row.x;

  const below = Math.max(-1, ...placed.map(({ y }) => y)) + 1;
  const others = zones.filter(({ info }) => !info.place);
  return planOf([...placed, ...flow(others, Math.max(columns, rowSpan), below, true)]);
}

/** Plans of every sensible width that ignore the file's places, the widest first. */
export function flowedPlans(zones: Unplaced[], keepsGrids: boolean): Plan[] {
  return Array.from({ length: 16 }, (_, less) => planOf(flow(zones, 18 - less, 0, keepsGrids)));
}
