import type { Cell, Grid, Point } from '#shared/grid/grid.ts';

const keyOf = ({ x, y }: Point) => `${Math.round(x * 1000)},${Math.round(y * 1000)}`;

/** The loops around a set of cells, on any grid. Those around holes run the other way. */
export function borderOf(grid: Grid, cells: readonly Cell[]): Point[][] {
  // Neighbours run along the edge that they share in opposite directions, and so cancel it.
  const edges = new Map<string, Map<string, Point>>();
  for (const corners of cells.map((cell) => grid.outlineOf(cell))) {
    for (const [n, to] of corners.entries()) {
      const from = keyOf(corners.at(n - 1) ?? to);
      if (edges.get(keyOf(to))?.delete(from)) continue;
      edges.set(from, (edges.get(from) ?? new Map<string, Point>()).set(keyOf(to), to));
    }
  }

  const follow = (from: string): Point[] => {
    const [next] = edges.get(from) ?? [];
    if (!next) return [];
    const [key, corner] = next;
    edges.get(from)?.delete(key);
    return [corner, ...follow(key)];
  };
  return [...edges.keys()].map(follow).filter((loop) => loop.length > 0);
}

/** Cells are outlined clockwise, so a hole's signed area is negative. */
export function isHole(loop: readonly Point[]): boolean {
  const swept = (to: Point, from = to) => from.x * to.y - to.x * from.y;
  return loop.reduce((area, to, n) => area + swept(to, loop.at(n - 1)), 0) < 0;
}
