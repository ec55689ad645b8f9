import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { memoize } from '../../../engine/memoize.ts';
import { boxOf } from '../../../geometry/chunk.ts';
import { DOTS_PER_CELL } from '../../../geometry/mask.ts';
import { type PictureView, TILE, type Tile } from '../scenes/picture.ts';
import { type Explored, runsIn } from './explored.ts';

/** A tile as one viewer may see it. */
export interface VisibleTile {
  readonly picture: PictureView;
  readonly tile: Tile;
  /** What may be shown. */
  readonly ground: readonly Explored[] | 'all';
}

/** The explored chunks that can uncover part of a tile. */
export function groundUnder(picture: PictureView, tile: Tile, ground: readonly Explored[]) {
  const { origin, pixelsPerCell } = picture;
  const span = (TILE * 2 ** tile.level) / pixelsPerCell;
  const x = tile.column * span - origin.x / pixelsPerCell;
  const y = tile.row * span - origin.y / pixelsPerCell;
  return ground.filter((chunk) => {
    const { left, top, right, bottom } = boxOf(chunk, 1 / DOTS_PER_CELL);
    return left <= x + span && right >= x && top <= y + span && bottom >= y;
  });
}

const digest = (value: unknown) =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(value)))).slice(0, 32);

/** A move changes few chunks, and a coarse tile may cover hundreds. */
const digestOf = memoize((chunk: Explored) => digest([chunk.x, chunk.y, runsIn(chunk)]));

/**
 * Changes whenever the tile's bytes may. It depends only on the viewer's views, so it leaks nothing
 * and a browser can work it out without asking.
 */
export function tileVersion({ picture, tile, ground }: VisibleTile): string {
  const { edition, origin, pixelsPerCell } = picture;
  const mask = ground !== 'all' && [
    origin.x,
    origin.y,
    pixelsPerCell,
    groundUnder(picture, tile, ground).map(digestOf).sort(),
  ];
  return digest([edition, tile.level, tile.column, tile.row, mask]);
}
