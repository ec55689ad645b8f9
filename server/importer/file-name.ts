import { MOST_CELLS } from '#shared/table/scenes/scene.ts';
import type { Size } from '../assets/decoding.ts';

const PAIR = /(\d+)\s*[x×]\s*(\d+)/gi;
const DENSITY = /(\d+(?:\.\d+)?)[\s_-]*[pd]pi/gi;
/** In pixels. A pair that gives smaller cells is the picture's size, or a ratio. */
const SMALLEST_CELL = 8;
/** Cells along the longer side, when nothing says. */
const GUESS = 30;

export interface Fit {
  readonly columns: number;
  readonly rows: number;
  readonly pixelsPerCell: number;
  /** False if the grid is a guess. */
  readonly aligned: boolean;
}

/** Lays a picture under a grid of known size. They agree only if that gives square cells. */
export function fitTo({ width, height }: Size, columns: number, rows: number): Fit {
  const aligned = Math.abs(height / (width / columns) - rows) <= 0.1;
  const pixelsPerCell = aligned ? width / columns : Math.max(width / columns, height / rows);
  return { columns, rows, pixelsPerCell, aligned };
}

/** The grid that a name such as `Crypt [22x30] 140ppi.png` states, or else a guess. */
export function gridFromName(filename: string, size: Size): Fit {
  const ofCell = (pixelsPerCell: number, aligned: boolean): Fit => {
    const count = (pixels: number) => Math.max(1, Math.ceil(pixels / pixelsPerCell - 0.1));
    return { columns: count(size.width), rows: count(size.height), pixelsPerCell, aligned };
  };
  const stated = [
    ...[...filename.matchAll(PAIR)].map(([, x, y]) => fitTo(size, Number(x), Number(y))),
    ...[...filename.matchAll(DENSITY)].map(([, pixels]) => ofCell(Number(pixels), true)),
  ].find(
    ({ columns, rows, pixelsPerCell, aligned }) =>
      aligned &&
      pixelsPerCell >= SMALLEST_CELL &&
      Math.min(columns, rows) >= 1 &&
      Math.max(columns, rows) <= MOST_CELLS,
  );
  return stated ?? ofCell(Math.max(size.width, size.height) / GUESS, false);
}

/** A scene's name: the file's, without its folder, extension or grid. */
export function titleFromName(filename: string): string {
  const words = filename
    .replace(/^.*[/\\]|\.\w{2,6}$/g, '')
    .replace(PAIR, '')
    .replace(DENSITY, '')
    .replace(/[[(][\s,_-]*[\])]/g, '')
    .replace(/[\s_\p{Cc}]+/gu, ' ')
    .replace(/^[ -]+|[ -]+$/g, '');
  return (
    words
      .slice(0, 40)
      .replace(/\p{Cs}$/u, '')
      .trim() || 'New map'
  );
}
