import { boxAround, cellsAround, middleOf } from '../../../geometry/box.ts';
import { distanceBetween, rounded } from '../../../geometry/segment.ts';
import type { Cell, Grid, Point } from '../../../grid/grid.ts';

const TEMPLATES = ['circle', 'cone', 'beam'] as const;
export const DRAWN_SHAPES = ['pen', 'line', 'rectangle', 'ellipse', 'text', ...TEMPLATES] as const;
export type DrawnShape = (typeof DRAWN_SHAPES)[number];

/** In cells. */
const LONGEST_TEMPLATE = 60;
const ROUND = Array.from({ length: 65 }, (_, n) => (n * Math.PI) / 32);
/** Keeps a cell whose centre is on a template's edge inside it, whatever the rounding. */
const EPSILON = 1e-6;

/** A pen stroke uses every point. The other shapes run from the first to the last. */
export interface Sketch {
  readonly shape: DrawnShape;
  readonly points: readonly Point[];
  /** Degrees clockwise about its middle. A shape that `hasEnds` is turned by its points instead. */
  readonly rotation?: number;
}

export const isTemplate = (shape: DrawnShape): boolean => TEMPLATES.some((one) => one === shape);

/** Whether a shape is set by where it starts and ends, and not by a box around it. */
export const hasEnds = (shape: DrawnShape): boolean => shape === 'line' || isTemplate(shape);

export function spanOf({ points }: Sketch) {
  const [from = { x: 0, y: 0 }] = points;
  const to = points.at(-1) ?? from;
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.min(Math.hypot(dx, dy), LONGEST_TEMPLATE);
  return { from, to, dx, dy, length, angle: Math.atan2(dy, dx) };
}

/** The box around a shape before it is rotated, and its rotation about the box's middle. */
export function frameOf(sketch: Sketch) {
  const box = boxAround(uprightContour(sketch));
  const rotation = hasEnds(sketch.shape) ? 0 : (sketch.rotation ?? 0);
  return {
    middle: middleOf(box),
    width: box.right - box.left,
    height: box.bottom - box.top,
    rotation,
  };
}

export const shifted = (points: readonly Point[], by: Point): Point[] =>
  points.map(({ x, y }) => ({ x: rounded(x + by.x), y: rounded(y + by.y) }));

export function turnedAbout(pivot: Point, degrees: number, points: readonly Point[]): Point[] {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return points.map(({ x, y }) => ({
    x: pivot.x + (x - pivot.x) * cos - (y - pivot.y) * sin,
    y: pivot.y + (x - pivot.x) * sin + (y - pivot.y) * cos,
  }));
}

/** A shape's points once its frame is scaled and has its middle at `to`. */
export function stretched(sketch: Sketch, scale: Point, to: Point): Point[] {
  const { middle } = frameOf(sketch);
  const offsets = sketch.points.map(({ x, y }) => ({
    x: (x - middle.x) * scale.x,
    y: (y - middle.y) * scale.y,
  }));
  return shifted(offsets, to);
}

/** The line that draws a shape. */
export function contourOf(sketch: Sketch): readonly Point[] {
  const upright = uprightContour(sketch);
  if (!sketch.rotation) return upright;
  const { middle, rotation } = frameOf(sketch);
  return turnedAbout(middle, rotation, upright);
}

/** The contour before rotation. A cone is as wide as it is long, and a beam is one cell wide. */
export function uprightContour(sketch: Sketch): readonly Point[] {
  const { from, to, dx, dy, length, angle } = spanOf(sketch);
  const at = (along: number, across: number): Point => ({
    x: from.x + along * Math.cos(angle) - across * Math.sin(angle),
    y: from.y + along * Math.sin(angle) + across * Math.cos(angle),
  });
  switch (sketch.shape) {
    case 'pen':
      return sketch.points;
    case 'text':
      return [from];
    case 'line':
      return [from, to];
    case 'rectangle':
      return [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }, from];
    case 'ellipse':
      return ROUND.map((turn) => ({
        x: from.x + (dx * (1 + Math.cos(turn))) / 2,
        y: from.y + (dy * (1 + Math.sin(turn))) / 2,
      }));
    case 'circle':
      return ROUND.map((turn) => at(length * Math.cos(turn), length * Math.sin(turn)));
    case 'cone':
      return [from, at(length, -length / 2), at(length, length / 2), from];
    case 'beam':
      return [at(0, -0.5), at(length, -0.5), at(length, 0.5), at(0, 0.5), at(0, -0.5)];
  }
}

/** Returns a test of whether a point lies in a template. */
export function areaOf(template: Sketch): (point: Point) => boolean {
  const { from, length, angle } = spanOf(template);
  return (point) => {
    const [x, y] = [point.x - from.x, point.y - from.y];
    if (template.shape === 'circle') return Math.hypot(x, y) <= length + EPSILON;
    const along = x * Math.cos(angle) + y * Math.sin(angle);
    const across = y * Math.cos(angle) - x * Math.sin(angle);
    const half = template.shape === 'cone' ? along / 2 : 0.5;
    return along > EPSILON && along <= length + EPSILON && Math.abs(across) <= half + EPSILON;
  };
}

/** The cells whose centres lie in a template. */
export function cellsUnder(grid: Grid, template: Sketch): Cell[] {
  const holds = areaOf(template);
  const near = cellsAround(grid, boxAround(contourOf(template)));
  return [...near].filter((cell) => holds(grid.centreOf({ cell, size: 1 })));
}

/** A template starts at a cell's centre or corner. */
export function templateStart(grid: Grid, near: Point): Point {
  const cell = grid.cellAt(near);
  const spots = [grid.centreOf({ cell, size: 1 }), ...grid.outlineOf(cell)];
  return spots.reduce((a, b) => (distanceBetween(b, near) < distanceBetween(a, near) ? b : a));
}

/** A template is a whole number of cells long. */
export function templateEnd(from: Point, near: Point): Point {
  const { length, angle } = spanOf({ shape: 'line', points: [from, near] });
  const cells = Math.max(1, Math.round(length));
  return { x: from.x + cells * Math.cos(angle), y: from.y + cells * Math.sin(angle) };
}

/** The points of a template that is dragged from `start` to `end`. */
export function axisOf(grid: Grid, start: Point, end: Point): Point[] {
  const from = templateStart(grid, start);
  return [from, templateEnd(from, end)];
}

/** A shape's points once it is moved. A template moves to the nearest place where one can start. */
export function moved(sketch: Sketch, by: Point, grid: Grid): Point[] {
  if (!isTemplate(sketch.shape)) return shifted(sketch.points, by);
  const { from } = spanOf(sketch);
  const start = templateStart(grid, { x: from.x + by.x, y: from.y + by.y });
  // Rounding would drop the cells whose centres are on its edge.
  return sketch.points.map(({ x, y }) => ({ x: x - from.x + start.x, y: y - from.y + start.y }));
}
