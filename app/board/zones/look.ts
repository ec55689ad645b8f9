import { sure } from '#shared/engine/kind.ts';
import type { ZoneType } from '#shared/table/map/zones/zone.ts';

/** A pattern's tile is this many pixels across, and covers one cell. */
export const TILE_PIXELS = 64;

interface Look {
  /** Of the outline and the label. */
  readonly colour: string;
  readonly wash: string;
  /** An SVG path on the tile, drawn in `ink`. */
  readonly marks: string;
  readonly ink: string;
}

/** Each type has its own pattern as well as its own colour. */
export const LOOKS: Readonly<Record<ZoneType, Look>> = {
  difficult: {
    colour: '#f0c078',
    wash: '#5a3a1070',
    marks: 'M7 22l9-12 9 12M39 54l9-12 9 12M46 16h4M14 48h4',
    ink: '#ffe2b0d0',
  },
  water: {
    colour: '#9fdcff',
    wash: '#1463c490',
    marks: 'M0 16q8-9 16 0t16 0t16 0t16 0M0 48q8-9 16 0t16 0t16 0t16 0',
    ink: '#9fdcffb0',
  },
  hazard: {
    colour: '#ff8a70',
    wash: '#ff452870',
    marks: 'M-4 4l8-8M-4 36l40-40M-4 68l72-72M28 68l40-40M60 68l8-8',
    ink: '#4a0802b0',
  },
};

const tiles = new Map<ZoneType, HTMLCanvasElement>();

export function tileOf(terrain: ZoneType): HTMLCanvasElement {
  const cached = tiles.get(terrain);
  if (cached) return cached;
  const tile = document.createElement('canvas');
  tile.width = tile.height = TILE_PIXELS;
  const context = sure(tile.getContext('2d') ?? undefined);
  const { wash, marks, ink } = LOOKS[terrain];

  context.fillStyle = wash;
  context.fillRect(0, 0, TILE_PIXELS, TILE_PIXELS);
  context.strokeStyle = ink;
  context.lineWidth = 4;
  context.stroke(new Path2D(marks));
  tiles.set(terrain, tile);
  return tile;
}
