import { sum } from '../../../dice/die.ts';
import { boxAround, cellsAround, cornersOf } from '../../../geometry/box.ts';
import type { Cell, Grid, Point } from '../../../grid/grid.ts';
import { type Block, isInBlocks } from '../../../grid/grid.ts';

/** Some ground: the cells whose centres lie in the polygon `points`, or exactly `blocks` if given. */
export interface Area {
  readonly points: readonly Point[];
  readonly blocks?: readonly Block[] | null;
}

/** A circle is drawn with 64 corners, so its sides fall short of it by nearly this fraction. */
const EDGE = 0.0016;

/** A polygon scaled about the mean of its corners, by just enough to hold the points on its edge. */
export function withEdge(points: readonly Point[]): Point[] {
  const mean = (axis: 'x' | 'y') => sum(points.map((point) => point[axis])) / points.length;
  const middle = { x: mean('x'), y: mean('y') };
  return points.map(({ x, y }) => ({
    x: x + (x - middle.x) * EDGE,
    y: y + (y - middle.y) * EDGE,
  }));
}

/** For each polygon and height, where its edges cross that height, and whether upwards or downwards. */
const crossings = new WeakMap<readonly Point[], Map<number, { x: number; turn: number }[]>>();

/** By the non-zero rule, as a canvas fills, so a freehand loop that overshoots has no hole. */
function isInside(polygon: readonly Point[], { x, y }: Point): boolean {
  const rows = crossings.get(polygon) ?? new Map<number, { x: number; turn: number }[]>();
  const row =
    rows.get(y) ??
    polygon.flatMap((to, n) => {
      const from = polygon.at(n - 1) ?? to;
      if (from.y <= y === to.y <= y) return [];
      const fraction = (y - from.y) / (to.y - from.y);
      return { x: from.x + fraction * (to.x - from.x), turn: Math.sign(to.y - from.y) };
    });
  crossings.set(polygon, rows.set(y, row));
  return row.reduce((winding, edge) => (edge.x <= x ? winding + edge.turn : winding), 0) !== 0;
}

export function holds(grid: Grid, { points, blocks }: Area, cell: Cell): boolean {
  return blocks ? isInBlocks(blocks, cell) : isInside(points, grid.centreOf({ cell, size: 1 }));
}

/** The cells of an area that are on the map, in reading order. */
export function cellsIn(grid: Grid, area: Area): Cell[] {
  return [...cellsAround(grid, boxAround(area.points))].filter((cell) => holds(grid, area, cell));
}

/** The area of exactly these cells, which are in reading order. Its polygon is the box around them. */
export function areaOfCells(grid: Grid, cells: readonly Cell[]): Required<Area> {
  const blocks: { from: Cell; to: Cell }[] = [];
  for (const cell of cells) {
    const last = blocks.at(-1);
    if (last?.to.y === cell.y && last.to.x === cell.x - 1) last.to = cell;
    else blocks.push({ from: cell, to: cell });
  }
  const corners = blocks.flatMap(({ from, to }) =>
    [from, to].flatMap((end) => grid.outlineOf(end)),
  );
  return { points: cornersOf(boxAround(corners)), blocks };
}
