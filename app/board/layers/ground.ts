import type { Point } from '#shared/grid/grid.ts';
import type { BoardState } from '../board-state.ts';
import { isHole } from '../border.ts';
import { camera } from '../camera/camera.ts';
import { shadedIn } from '../prospects.ts';
import { drawBitmap, sharpness } from './bitmaps.ts';
import { fill, type Pen, stroke, trace } from './pen.ts';

/** The longest side of a canvas that every phone allows. */
const MOST_ACROSS = 4096;

export function paintMap(pen: Pen, { bitmaps, scene, grid }: BoardState): void {
  const { x, y, scale, extent } = camera();
  const { right: width, bottom: height } = extent;
  const density = Math.min(sharpness(1), MOST_ACROSS / Math.max(width, height));
  const map = bitmaps.get(`map ${density}`, () =>
    drawBitmap(width, height, density, (sheet) => {
      const picture = scene.picture && bitmaps.image(scene.picture);
      if (picture) sheet.drawImage(picture, 0, 0, width, height);
      sheet.beginPath();
      for (let n = 0; n < grid.columns * grid.rows; n++) {
        const corners = grid.outlineOf({ x: n % grid.columns, y: Math.floor(n / grid.columns) });
        // Each cell draws half of its edges, and its neighbours draw the rest.
        for (const [k, corner] of corners.slice(0, corners.length / 2 + 1).entries()) {
          sheet[k === 0 ? 'moveTo' : 'lineTo'](corner.x, corner.y);
        }
      }
      stroke(sheet, '#080b1440', Math.max(1 / 56, 1 / density));
    }),
  );
  pen.drawImage(map, x, y, width * scale, height * scale);
}

export function paintReach(pen: Pen, { prospects }: BoardState): void {
  const border = shadedIn(prospects)?.border ?? [];
  traceLoops(pen, border);
  fill(pen, '#38a8ff30');
  // A line around each token in the way would read as a selection.
  traceLoops(
    pen,
    border.filter((loop) => !isHole(loop)),
  );
  pen.lineJoin = 'round';
  stroke(pen, '#1d5fd8', 4);
  stroke(pen, '#dbeafe', 1.5);
}

function traceLoops(pen: Pen, loops: readonly Point[][]): void {
  pen.beginPath();
  for (const loop of loops) {
    trace(pen, loop);
    pen.closePath();
  }
}
