export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** A position on the map, in cell widths from its top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The ground that a token covers: `size` cells across, anchored at `cell`. */
export interface Footprint {
  readonly cell: Cell;
  readonly size: number;
}

/** A rectangle of cells, both corners included. */
export interface Block {
  readonly from: Cell;
  readonly to: Cell;
}

export interface Extent {
  readonly columns: number;
  readonly rows: number;
  readonly feetPerCell: number;
}

/** The geometry that the ruler, movement, reach and drawing all use. Lengths are in cells. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
  /** Of the whole map, in cell widths. */
  readonly width: number;
  readonly height: number;
  cellsOf(footprint: Footprint): Cell[];
  /** The cells one step away, on the map or not, and what each step costs. */
  stepsFrom(cell: Cell): { readonly cell: Cell; readonly cost: number }[];
  /** The direct distance between their nearest cells. No walk is shorter. */
  distance(a: Footprint, b: Footprint): number;
  adjacent(a: Footprint, b: Footprint): boolean;
  /** Converts a length to feet, rounded as the table's rule for diagonals says. */
  feet(length: number): number;
  centreOf(footprint: Footprint): Point;
  /** Where to anchor a token of this size so that its centre is nearest the point. */
  cellAt(point: Point, size?: number): Cell;
  outlineOf(cell: Cell): Point[];
}

export const sameCell = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;

export const isInBlocks = (blocks: readonly Block[], { x, y }: Cell): boolean =>
  blocks.some(({ from, to }) => from.x <= x && x <= to.x && from.y <= y && y <= to.y);

export const covers = (grid: Grid, footprint: Footprint, cell: Cell): boolean =>
  grid.cellsOf(footprint).some((one) => sameCell(one, cell));

/** The centre of each cell that a footprint covers. */
export const centresOf = (grid: Grid, footprint: Footprint): Point[] =>
  grid.cellsOf(footprint).map((cell) => grid.centreOf({ cell, size: 1 }));

/** The centre of the cell that holds a point. */
export const centreNear = (grid: Grid, point: Point): Point =>
  grid.centreOf({ cell: grid.cellAt(point), size: 1 });

export function isOnMap(grid: Grid, footprint: Footprint): boolean {
  return grid
    .cellsOf(footprint)
    .every(({ x, y }) => x >= 0 && y >= 0 && x < grid.columns && y < grid.rows);
}

/** Where to anchor a footprint so that it is on the map, if the map is large enough. */
export function nearestOnMap(grid: Grid, { cell, size }: Footprint): Cell {
  const inward = (from: Cell, axis: 'x' | 'y', count: number) => {
    const covered = grid.cellsOf({ cell: from, size }).map((one) => one[axis]);
    const shift =
      Math.max(0, -Math.min(...covered)) + Math.min(0, count - 1 - Math.max(...covered));
    return { ...from, [axis]: from[axis] + shift };
  };
  // Among hexes, a shift along one axis can stagger a footprint along the other.
  return inward(inward(inward(cell, 'y', grid.rows), 'x', grid.columns), 'y', grid.rows);
}

/** Whether a point is more than half a cell beyond the map's edge. */
export const isOffMap = ({ width, height }: Grid, { x, y }: Point): boolean =>
  Math.max(-x, -y, x - width, y - height) > 0.5;
