import { shallowEqual } from 'fast-equals';
import { LRUCache } from 'lru-cache';
import type { Seat } from '#shared/client/index.ts';
import { type Box, boxAround, clamp } from '#shared/geometry/box.ts';
import { chunksUnder } from '#shared/geometry/chunk.ts';
import { fieldOfView } from '#shared/geometry/field-of-view.ts';
import type { Shining } from '#shared/table/map/lights/light.ts';
import { ALL_ROUND } from '#shared/table/map/lights/source.ts';
import { blockersAt, obstaclesTo } from '#shared/table/map/walls/wall.ts';
import { drawBitmap } from '../canvas/bitmaps.ts';
import type { CanvasContext } from '../canvas/context.ts';
import { fillBox, fillOutlines } from '../fog/soft-edges.ts';
import { exposed, type Levels, levelsOf, mixLevels, WHITE } from './levels.ts';

/** A light, or the reach of a token's night vision. */
export interface Emitter extends Omit<Shining, 'carrier'> {
  readonly nightVision?: true;
}

/** Light is so smooth that a coarse bitmap can be enlarged. */
const PIXELS_PER_CELL = 16;
const MOST_ACROSS = 512;
/** In cells. It also lets a light fall on the face of a wall. */
const SHADOW_BLUR = 0.25;
/** In cells: the glare round the source. */
const CORE = 0.9;
/** The share of a light's strength that reaches on into its dim ring. */
const DIM = 0.3;
const STOPS = 32;
/** In degrees, on each side of a cone's edge. */
const CONE_BLUR = 4;

/** About 64 MB. */
const bitmaps = new LRUCache<Beam, ImageBitmap>({
  maxSize: 16_000_000,
  sizeCalculation: ({ width, height }) => width * height,
});

/** One light, with the shadows that it casts. */
export class Beam {
  readonly light: Emitter;
  readonly box: Box;
  readonly #seat: Seat;
  readonly #blockers: readonly unknown[];
  #revision: number;

  constructor(seat: Seat, light: Emitter) {
    this.light = light;
    this.box = boxAround([light.at], light.dim);
    this.#seat = seat;
    this.#blockers = this.#findBlockers();
    this.#revision = seat.revision;
  }

  /** Whether the walls and props in its reach are unchanged since it was made. */
  get isCurrent(): boolean {
    const { revision } = this.#seat;
    if (revision !== this.#revision && !shallowEqual(this.#blockers, this.#findBlockers()))
      return false;
    this.#revision = revision;
    return true;
  }

  #findBlockers(): unknown[] {
    return chunksUnder(this.box).flatMap((chunk) => {
      const { walls, solids } = blockersAt('eyes', this.#seat.views, this.light.scene, chunk);
      return [walls, ...solids];
    });
  }

  /** Draws in cells. */
  draw(context: CanvasContext): void {
    const bitmap = bitmaps.get(this) ?? this.#cast();
    bitmaps.set(this, bitmap);
    const { left, top, right, bottom } = this.box;
    context.drawImage(bitmap, left, top, right - left, bottom - top);
  }

  #cast(): ImageBitmap {
    const { light, box } = this;
    const outline = fieldOfView(
      obstaclesTo('eyes', this.#seat.views, light.scene),
      light.at,
      light.dim + SHADOW_BLUR,
    );
    const pixels = clamp(Math.ceil(2 * light.dim * PIXELS_PER_CELL), 32, MOST_ACROSS);
    const density = pixels / (2 * light.dim);
    return drawBitmap(pixels, pixels, 1, (sheet) => {
      sheet.scale(density, density);
      sheet.translate(-box.left, -box.top);
      fillOutlines(sheet, [outline], SHADOW_BLUR, density);
      sheet.globalCompositeOperation = 'source-in';
      fillBox(sheet, box, falloffOf(sheet, light));
      if (light.cone >= ALL_ROUND) return;
      sheet.globalCompositeOperation = 'destination-in';
      fillBox(sheet, box, coneOf(sheet, light));
    });
  }
}

/** Eases from 1 at `from` to 0 at `to`. */
function fading(from: number, to: number, at: number): number {
  if (at >= to) return 0;
  const t = clamp((at - from) / (to - from), 0, 1);
  return 1 - t * t * (3 - 2 * t);
}

/** How strongly a light falls at a distance from it, from 0 to 1. */
function strengthAt({ bright, dim }: Pick<Emitter, 'bright' | 'dim'>, cells: number) {
  const inBright = fading(0, Math.min(bright * 1.4, dim), cells);
  return (1 - DIM) * inBright + DIM * fading(0, dim, cells) ** 0.7;
}

/** The colour of ground in full light. No channel is dark, so that a pure colour hides nothing. */
export const litLevels = (colour: string): Levels =>
  mixLevels(levelsOf(colour), WHITE, 0.05).map((level) => level * 1.04);

function falloffOf(sheet: OffscreenCanvasRenderingContext2D, light: Emitter): CanvasGradient {
  const { at, dim, colour, nightVision } = light;
  const gradient = sheet.createRadialGradient(at.x, at.y, 0, at.x, at.y, dim);
  const lit = nightVision ? levelsOf(colour) : litLevels(colour);
  const glare = lit.map((level) => level * 1.25);
  for (let stop = 0; stop <= STOPS; stop++) {
    const cells = (dim * stop) / STOPS;
    const levels = mixLevels(lit, glare, nightVision ? 0 : fading(0, CORE, cells));
    // Night vision is even, almost to its edge.
    const strength = nightVision ? fading(dim * 0.8, dim, cells) : strengthAt(light, cells);
    gradient.addColorStop(stop / STOPS, exposed(levels, strength));
  }
  return gradient;
}

/** A conic gradient that starts opposite the beam, so that the beam is its middle. */
function coneOf(sheet: OffscreenCanvasRenderingContext2D, { at, cone, direction }: Emitter) {
  const gradient = sheet.createConicGradient(((direction + 180) * Math.PI) / 180, at.x, at.y);
  const blur = Math.min(CONE_BLUR, cone / 4);
  const stop = (degrees: number, colour: string) =>
    gradient.addColorStop(clamp(0.5 + degrees / ALL_ROUND, 0, 1), colour);
  stop(-cone / 2 - blur, '#0000');
  stop(-cone / 2 + blur, '#000');
  stop(cone / 2 - blur, '#000');
  stop(cone / 2 + blur, '#0000');
  return gradient;
}
