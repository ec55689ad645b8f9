import { sure } from '#shared/engine/kind.ts';
import { memoize } from '#shared/engine/memoize.ts';
import { type Box, boxAround, clamp, overlap } from '#shared/geometry/box.ts';
import { boxOf, type Chunk } from '#shared/geometry/chunk.ts';
import type { Outline } from '#shared/geometry/field-of-view.ts';
import { DOTS_PER_CELL, dotsOf, type Runs, SIDE } from '#shared/geometry/mask.ts';
import { camera } from '../camera/camera.ts';
import type { CanvasContext } from '../canvas/context.ts';

/** Some of the ground in one chunk. */
export interface Dots extends Chunk {
  readonly runs: Runs;
}

/** A picture of some ground, from 0 outside it to 255 well inside. */
interface SoftMask {
  /** Where it lies on the map. */
  readonly box: Box;
  readonly width: number;
  readonly height: number;
  readonly values: Uint8ClampedArray;
}

/** In cells: how far outside a box the ground can still affect its picture. */
const REACH = 3 / DOTS_PER_CELL;

/** The chunks that can affect the picture of a box. */
export const dotsNear = (ground: readonly Dots[], box: Box): Dots[] =>
  ground.filter((chunk) => overlap(boxOf(chunk, REACH), box));

const boundsOf = memoize((outline: Outline) => boxAround(cornersIn(outline), REACH));

/** The outlines that can affect the picture of a box. */
export const outlinesNear = (outlines: readonly Outline[], box: Box): Outline[] =>
  outlines.filter((outline) => overlap(boundsOf(outline), box));

const cornersIn = (outline: Outline) =>
  Array.from({ length: outline.length / 2 }, (_, n) => ({
    x: outline[2 * n] ?? 0,
    y: outline[2 * n + 1] ?? 0,
  }));

/**
 * Less than this share of a blur counts as none. A masked map reaches one dot beyond explored ground,
 * and less than this spreads further, so the mask's black pixels never show.
 */
const FAINTEST = 0.34;

/**
 * Rounds and feathers the ground in a box, with `detail` pixels to a dot. Ground at the map's edge
 * counts as going on beyond it.
 */
export function softMask(ground: readonly Dots[], box: Box, map: Box, detail: 1 | 3): SoftMask {
  const dotAt = (cells: number) => Math.floor(cells * DOTS_PER_CELL);
  const [left, top] = [dotAt(box.left - REACH), dotAt(box.top - REACH)];
  const [right, bottom] = [dotAt(box.right + REACH) + 1, dotAt(box.bottom + REACH) + 1];
  const [width, height] = [(right - left) * detail, (bottom - top) * detail];
  const dotsAlong = (first: number, pixels: number, cells: number) =>
    Int32Array.from({ length: pixels }, (_, n) =>
      clamp(first + Math.floor(n / detail), 0, Math.round(cells * DOTS_PER_CELL) - 1),
    );
  const [columns, rows] = [dotsAlong(left, width, map.right), dotsAlong(top, height, map.bottom)];

  const values = new Uint8ClampedArray(width * height);
  for (const { x, y, runs } of ground) {
    const dots = dotsOf(runs);
    const [from, to] = pixelsIn(columns, x);
    const [first, end] = pixelsIn(rows, y);
    for (let row = first; row < end; row++) {
      const line = ((rows[row] ?? 0) % SIDE) * SIDE;
      for (let column = from; column < to; column++)
        if (dots[line + ((columns[column] ?? 0) % SIDE)]) values[row * width + column] = 255;
    }
  }
  for (let pass = 0; pass < detail; pass++) {
    blur(values, 1, detail === 1 ? 1 : 2);
    blur(values, width, detail === 1 ? 1 : 2);
  }
  for (let n = 0; n < values.length; n++)
    values[n] = ((values[n] ?? 0) - 255 * FAINTEST) / (1 - FAINTEST);

  const cells = (dots: number) => dots / DOTS_PER_CELL;
  const covered = {
    left: cells(left),
    top: cells(top),
    right: cells(right),
    bottom: cells(bottom),
  };
  return { box: covered, width, height, values };
}

/** The first pixel whose dot lies in a chunk, and the one past the last. */
function pixelsIn(dots: Int32Array, chunk: number): [number, number] {
  const isInside = (dot: number) => Math.floor(dot / SIDE) === chunk;
  const first = dots.findIndex(isInside);
  return first < 0 ? [0, 0] : [first, dots.findLastIndex(isInside) + 1];
}

/** Averages each value with its neighbours `step` apart. Only the margin wraps round, and it is not shown. */
function blur(values: Uint8ClampedArray, step: number, radius: number): void {
  const before = values.slice();
  const reach = radius * step;
  for (let n = reach; n < values.length - reach; n++) {
    let total = 0;
    for (let at = n - reach; at <= n + reach; at += step) total += before[at] ?? 0;
    values[n] = total / (2 * radius + 1);
  }
}

/** From this many pixels to a cell, a dot's corners would show. */
const DETAILED = 18;

let scratch: OffscreenCanvas | undefined;

/** Fills some ground within a box, with soft edges. `density` is the context's pixels to a cell. */
export function fillDots(
  context: CanvasContext,
  ground: readonly Dots[],
  within: Box,
  density: number,
  colour = '#000',
): void {
  const detail = density < DETAILED ? 1 : 3;
  const { box, width, height, values } = softMask(ground, within, camera().extent, detail);
  const image = new ImageData(width, height);
  for (let n = 0; n < values.length; n++) image.data[n * 4 + 3] = values[n] ?? 0;
  scratch = Object.assign(scratch ?? new OffscreenCanvas(0, 0), { width, height });
  const sheet = sure(scratch.getContext('2d') ?? undefined);
  sheet.putImageData(image, 0, 0);
  sheet.globalCompositeOperation = 'source-in';
  sheet.fillStyle = colour;
  sheet.fillRect(0, 0, width, height);
  context.drawImage(scratch, box.left, box.top, box.right - box.left, box.bottom - box.top);
}

/** In pixels. It is wider than any outline. */
const ASIDE = 2 ** 14;

/**
 * Fills polygons with edges blurred over `blur` cells. Safari has no `filter`, so they are drawn off
 * the canvas, and only their shadow falls on it.
 */
export function fillOutlines(
  context: CanvasContext,
  outlines: readonly Outline[],
  blur: number,
  density: number,
): void {
  context.save();
  context.translate(-ASIDE / density, 0);
  context.shadowOffsetX = ASIDE;
  context.shadowBlur = blur * density;
  context.shadowColor = '#000';
  context.fillStyle = '#000';
  context.beginPath();
  for (const outline of outlines) {
    for (const [n, { x, y }] of cornersIn(outline).entries())
      context[n === 0 ? 'moveTo' : 'lineTo'](x, y);
  }
  context.fill();
  context.restore();
}

export function fillBox(context: CanvasContext, box: Box, colour: string | CanvasGradient): void {
  context.fillStyle = colour;
  // A cell more on each side keeps the box's own edge from being smoothed.
  context.fillRect(box.left - 1, box.top - 1, box.right - box.left + 2, box.bottom - box.top + 2);
}
