import { LONGEST_NAME } from '#shared/table/core/table/wording.ts';
import { MOST_CELLS } from '#shared/table/map/scenes/scene.ts';
import type { Size } from '../assets/decoding.ts';

/** It may have decimals or thousands, but does not start inside a version such as `v1.2`. */
const NUMBER = String.raw`(?<!\d|v(?=\d+\.))\d+(?:[.,]\d+)?`;
/** A separate "in" before another word is English, as in `Park 30x20 in winter`. */
const UNIT = String.raw`[\s_-]*(?:ft|feet|foot|inch(?:es)?|in(?![\s_-]+\p{L})|[cm]m|met(?:er|re)s?|px|pixels?)(?!\p{L})|(?:in|m)(?!\p{L})|['"’”′″]+`;
const BY = String.raw`[\s_]*(?:[x×х]|by)[\s_]*`;
const PAIR = new RegExp(
  `(?<across>${NUMBER})(?:${UNIT})?${BY}(?<down>${NUMBER})(?<unit>${UNIT})?`,
  'giu',
);
const DENSITY = new RegExp(String.raw`(${NUMBER})[\s_-]*[pd]pi`, 'giu');

/** In pixels. */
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
export function gridFromName(filename: string, size: Size): Fit & { stated: boolean } {
  const name = stemOf(filename).normalize('NFKC');
  const longest = Math.max(size.width, size.height);
  const cellsIn = (pixels: number, cell: number) => Math.max(1, Math.ceil(pixels / cell - 0.1));
  const isUsable = (cell: number) =>
    cell >= SMALLEST_CELL && cell <= longest && cellsIn(longest, cell) <= MOST_CELLS;

  const pairs = pairsIn(name, size).filter(({ cell }) => isUsable(cell) && isLikely(cell));
  const densities = [...name.matchAll(DENSITY)].map(([, pixels]) => numberFrom(pixels));
  // The strongest evidence comes first. If it gives several sizes, the grid is only a guess.
  const stated = [
    pairs.filter(({ cell }) => densities.includes(cell)).map(({ cell }) => cell),
    pairs.filter(({ bracketed }) => bracketed).map(({ cell }) => cell),
    pairs.map(({ cell }) => cell),
    densities.filter(isUsable),
  ].find((cells) => cells.length > 0);
  const pixelsPerCell = stated ? Math.min(...stated) : longest / GUESS;
  return {
    columns: cellsIn(size.width, pixelsPerCell),
    rows: cellsIn(size.height, pixelsPerCell),
    pixelsPerCell,
    aligned: new Set(stated).size === 1,
    stated: stated !== undefined,
  };
}

/** A pair that gives tiny cells counts feet or pixels. Pixel art has small cells, but whole ones. */
const isLikely = (cell: number) => cell >= (Number.isInteger(cell) ? 16 : 24);

/** The cell size, in pixels, of each pair that has no unit and gives square cells. */
function pairsIn(name: string, size: Size) {
  return [...name.matchAll(PAIR)].flatMap(({ index, groups: { across = '', down, unit } = {} }) => {
    // In `Level 2.30x20` the point only separates.
    const fit = [across, across.replace(/^\d+[.,]/, '')]
      .map((columns) => fitTo(size, numberFrom(columns), numberFrom(down)))
      .find(({ aligned }) => aligned);
    const bracketed = /[[(]\s*$/.test(name.slice(0, index));
    return fit && !unit ? [{ cell: fit.pixelsPerCell, bracketed }] : [];
  });
}

/** A point or comma before three digits marks thousands, and otherwise decimals. */
const numberFrom = (text = '') => Number(text.replace(/[.,](?=\d{3}$)/, '').replace(',', '.'));

const stemOf = (filename: string) => filename.replace(/^.*[/\\]|\.[a-z]\w{1,5}$/gi, '');

/** A scene's name: the file's, without its folder, extension or measurements. */
export function titleFromName(filename: string): string {
  const words = stemOf(filename)
    .normalize()
    .replace(PAIR, ' ')
    .replace(DENSITY, ' ')
    .replace(/[\s_\p{Cc}]+/gu, ' ')
    // Tidies the brackets and separators that stood around the measurements.
    .replace(/(?<=[[(])[ ,@-]+|[ ,@-]+(?=[\])])/g, '')
    .replace(/\[\]|\(\)/g, '')
    .replace(/([,.–-])(?: +[,.–-])+/g, '$1')
    .replace(/ +/g, ' ')
    .replace(/^[ ,.–-]+|[ ,.@–-]+$/g, '');
  return shortened(words) || 'New map';
}

/** Text cut to the length of a name, on one line, and never in the middle of a character. */
export const shortened = (text: string, longest = LONGEST_NAME): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, longest)
    .replace(/\p{Cs}/gu, '')
    .trim();
