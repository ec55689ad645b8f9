import { LRUCache } from 'lru-cache';
import { MEGABYTE } from '#shared/engine/size.ts';
import { DOTS_PER_CELL, dotsOf, SIDE } from '#shared/geometry/mask.ts';
import { type Explored, runsIn } from '#shared/table/map/fog/explored.ts';
import { groundUnder, tileVersion, type VisibleTile } from '#shared/table/map/fog/tile-version.ts';
import {
  type Picture,
  type PictureView,
  TILE,
  type Tile,
} from '#shared/table/map/scenes/picture.ts';
import { serialQueue } from '../scheduling.ts';
import type { Assets } from './assets.ts';
import type { BuiltInMap } from './built-in-maps.ts';
import { imaging } from './conversion.ts';
import type { Size } from './decoding.ts';
import { Pyramids, sizeOfTile } from './pyramid.ts';

const CHANNELS = 3;

/** Whether a level's pixels are no wider than a dot, and so can be masked one by one. */
const isFine = ({ pixelsPerCell }: PictureView, level: number): boolean =>
  level === 0 || 2 ** level <= pixelsPerCell / DOTS_PER_CELL;

/** Copies a tile's pixels whose centres are on or beside an explored dot. The rest are black. */
export function masked(
  pixels: Buffer,
  { width, height }: Size,
  { origin, pixelsPerCell }: PictureView,
  tile: Tile,
  ground: readonly Explored[],
): Buffer {
  /** The first pixel whose centre is at or past a dot's near edge. */
  const pixelAt = (dot: number, start: number, nth: number, most: number) => {
    const edge = (start + (dot * pixelsPerCell) / DOTS_PER_CELL) / 2 ** tile.level;
    return Math.max(0, Math.min(most, Math.ceil(edge - 0.5) - nth * TILE));
  };
  const shown = Buffer.alloc(pixels.length);
  for (const explored of ground) {
    const { x, y } = explored;
    const dots = dotsOf(runsIn(explored));
    const across = (dot: number) => pixelAt(x * SIDE + dot, origin.x, tile.column, width);
    const down = (dot: number) => pixelAt(y * SIDE + dot, origin.y, tile.row, height);
    for (let row = 0; row < SIDE; row++) {
      const line = dots.subarray(row * SIDE, (row + 1) * SIDE);
      for (let from = line.indexOf(1); from >= 0; ) {
        const gap = line.indexOf(0, from);
        const to = gap < 0 ? SIDE : gap;
        const [left, right, bottom] = [across(from - 1), across(to + 1), down(row + 2)];
        for (let at = down(row - 1); at < bottom; at++) {
          const start = (at * width + left) * CHANNELS;
          pixels.copy(shown, start, start, (at * width + right) * CHANNELS);
        }
        from = line.indexOf(1, to);
      }
    }
  }
  return shown;
}

const CACHE_BYTES = 48 * MEGABYTE;

export interface TileRequest extends VisibleTile {
  readonly table: string;
  readonly picture: Picture | BuiltInMap;
  readonly size: Size;
}

/** Makes the WebP tiles that browsers get, and caches those used most recently. */
export class TileRenderer {
  readonly #pyramids: Pyramids;
  readonly #recent = new LRUCache<string, Uint8Array<ArrayBuffer>>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ length }) => length,
  });
  /** The store shares Node's four threads with sharp, so tiles take only one. */
  readonly #enqueue = serialQueue();

  constructor(assets: Assets) {
    this.#pyramids = new Pyramids(assets);
  }

  /** Throws a `BadFile` if the picture has been deleted, even if a copy of the tile is cached. */
  checkExists({ table, picture }: TileRequest): void {
    if ('asset' in picture) this.#pyramids.checkExists(table, picture);
  }

  async render(request: TileRequest): Promise<Uint8Array<ArrayBuffer>> {
    const { table, picture } = request;
    const key = `${table}/${tileVersion(request)}`;
    const make = () => this.#enqueue(async () => this.#recent.get(key) ?? this.#make(key, request));
    return (
      this.#recent.get(key) ??
      // A repair waits outside the queue, so other maps' tiles are served meanwhile.
      ('asset' in picture ? this.#pyramids.withRepair(table, picture, make) : make())
    );
  }

  async #make(key: string, request: TileRequest) {
    const sharp = await imaging();
    const raw = { ...request.size, channels: CHANNELS } as const;
    const encoder = sharp(await this.#pixels(request), { raw }).webp({ quality: 80, effort: 2 });
    const webp = new Uint8Array(await encoder.toBuffer());
    this.#recent.set(key, webp);
    return webp;
  }

  async #pixels(request: TileRequest): Promise<Buffer> {
    const { table, picture, tile, size } = request;
    const ground = request.ground === 'all' ? 'all' : groundUnder(picture, tile, request.ground);
    if (ground !== 'all') {
      if (ground.length === 0) return Buffer.alloc(size.width * size.height * CHANNELS);
      if (!isFine(picture, tile.level)) return this.#fromQuarters({ ...request, ground });
    }
    const pixels = await ('asset' in picture
      ? this.#pyramids.pixelsOf(table, picture, tile)
      : picture.pixelsOf(tile, size));
    return ground === 'all' ? pixels : masked(pixels, size, picture, tile, ground);
  }

  /** A coarse pixel mixes seen and unseen ground, so it is made from finer ones already masked. */
  async #fromQuarters(request: TileRequest): Promise<Buffer> {
    const { level, column, row } = request.tile;
    const [width, height] = [request.size.width * 2, request.size.height * 2];
    const sheet = Buffer.alloc(width * height * CHANNELS);
    for (const [x, y] of QUARTERS) {
      const tile = { level: level - 1, column: column * 2 + x, row: row * 2 + y };
      const size = sizeOfTile(request.picture, tile);
      if (!size) continue;
      const pixels = await this.#pixels({ ...request, tile, size });
      const line = size.width * CHANNELS;
      for (let n = 0; n < size.height; n++)
        pixels.copy(
          sheet,
          ((y * TILE + n) * width + x * TILE) * CHANNELS,
          n * line,
          (n + 1) * line,
        );
    }
    const sharp = await imaging();
    return sharp(sheet, { raw: { width, height, channels: CHANNELS } })
      .resize({ ...request.size, kernel: 'linear' })
      .raw()
      .toBuffer();
  }
}

const QUARTERS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
] as const;
