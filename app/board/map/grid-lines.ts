import { clamp } from '#shared/geometry/box.ts';
import type { Grid } from '#shared/grid/grid.ts';
import { DEFAULT_GRID_STYLE, type Scene } from '#shared/table/map/scenes/scene.ts';
import { type CameraView, camera, toMap, toScreen } from '../camera/camera.ts';
import { type CanvasContext, faded, fill, stroke } from '../canvas/context.ts';

/** In pixels to a cell. A finer grid would only grey the map. */
const FINEST = 12;

/** Paints a scene's grid in its style, in screen pixels. */
export function paintGrid(context: CanvasContext, grid: Grid, scene: Scene): void {
  const { marks, colour, opacity } = scene.gridStyle ?? DEFAULT_GRID_STYLE;
  if (marks === 'none') return;
  faded(context, opacity, () => {
    if (marks === 'dots') {
      traceDots(context, grid, camera());
      fill(context, colour);
    } else {
      traceGrid(context, grid, scene.shape, camera());
      stroke(context, colour, 1);
    }
  });
}

/** From the first cell in view to just past the last. */
function cellsInView(grid: Grid, view: CameraView) {
  const cellNear = (x: number, y: number, beyond: number) => {
    const cell = grid.cellAt(toMap({ x, y }, view));
    return { x: clamp(cell.x + beyond, 0, grid.columns), y: clamp(cell.y + beyond, 0, grid.rows) };
  };
  return { from: cellNear(0, 0, -1), to: cellNear(camera().width, camera().height, 2) };
}

/** Makes a path of a dot at each corner in view. */
function traceDots(context: CanvasContext, grid: Grid, view: CameraView): void {
  context.beginPath();
  if (view.scale < FINEST) return;
  const { from, to } = cellsInView(grid, view);
  const width = clamp(Math.round(view.scale / 12), 2, 5);
  for (let y = from.y; y < to.y; y++) {
    for (let x = from.x; x < to.x; x++) {
      const corners = grid.outlineOf({ x, y });
      // Three hexes share a corner, and four squares, so a cell draws its share if it has every neighbour.
      const share = isOutermost(grid, x, y) ? corners : corners.slice(0, corners.length / 3);
      for (const corner of share) {
        const pixel = toScreen(corner, view);
        context.rect(
          Math.round(pixel.x - width / 2),
          Math.round(pixel.y - width / 2),
          width,
          width,
        );
      }
    }
  }
}

const isOutermost = ({ columns, rows }: Grid, x: number, y: number) =>
  x === 0 || y === 0 || x === columns - 1 || y === rows - 1;

/** Makes a path of the lines of a grid that are in view. */
export function traceGrid(
  context: CanvasContext,
  grid: Grid,
  shape: Scene['shape'],
  view: CameraView,
): void {
  context.beginPath();
  if (view.scale < FINEST) return;
  const { from, to } = cellsInView(grid, view);

  if (shape === 'square') {
    const crisp = (at: number) => (Math.floor(at * devicePixelRatio) + 0.5) / devicePixelRatio;
    const line = (x1: number, y1: number, x2: number, y2: number) => {
      const [a, b] = [toScreen({ x: x1, y: y1 }, view), toScreen({ x: x2, y: y2 }, view)];
      context.moveTo(crisp(a.x), crisp(a.y));
      context.lineTo(crisp(b.x), crisp(b.y));
    };
    for (let x = from.x; x <= to.x; x++) line(x, from.y, x, to.y);
    for (let y = from.y; y <= to.y; y++) line(from.x, y, to.x, y);
    return;
  }
  for (let y = from.y; y < to.y; y++) {
    for (let x = from.x; x < to.x; x++) {
      const corners = grid.outlineOf({ x, y });
      // A hex draws half of its edges, and its neighbours the rest, if it has them all.
      const outermost = isOutermost(grid, x, y);
      for (const [n, corner] of corners.slice(0, outermost ? 6 : 4).entries()) {
        const pixel = toScreen(corner, view);
        context[n === 0 ? 'moveTo' : 'lineTo'](pixel.x, pixel.y);
      }
      if (outermost) context.closePath();
    }
  }
}
