import { totalmem } from 'node:os';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { MEGABYTE } from '#shared/engine/size.ts';
import { type Picture, TILE, type Tile, topLevel } from '#shared/table/map/scenes/picture.ts';
import type { Asset, Assets } from './assets.ts';
import { BadFile } from './bad-file.ts';
import { imaging } from './conversion.ts';
import { DECODING_MEGABYTES, decode, type Size } from './decoding.ts';

/**
 * Cuts a map into tiles at every level, streaming it. They are lossless and each level averages
 * squares of four, so a stored pixel reveals nothing about the ground beside it.
 */
export async function cutTiles(source: string, folder: string, megabytes = DECODING_MEGABYTES.map) {
  const target = join(folder, 'map.dz');
  const decoded = await decode({ source, target, backdrop: true, into: 'tiles' }, megabytes);
  return { ...decoded, tiles: join(folder, 'map_files') };
}

/** A map that was accepted under a looser limit is still cut, if the machine can spare the memory. */
function megabytesToCutAgain(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(DECODING_MEGABYTES.map, memory / 4 / MEGABYTE);
}

/** How long a map whose tiles could not be repaired is left alone. */
const RETRY_MS = 60_000;
const DELETED = 'Its file has been deleted from the server.';

/** The tiles on disk. Missing or damaged ones are cut again from their map. */
export class Pyramids {
  readonly #assets: Assets;
  /** Cuts that are under way, by the map's path. */
  readonly #cutting = new Map<string, Promise<void>>();
  /** Why a cut did not help, so that asking again and again does not keep the decoder busy. */
  readonly #failures = new LRUCache<string, Error>({ max: 1000, ttl: RETRY_MS });

  constructor(assets: Assets) {
    this.#assets = assets;
  }

  /** A tile's pixels, as RGB. */
  async pixelsOf(table: string, picture: Picture, { level, column, row }: Tile): Promise<Buffer> {
    const folder = this.#assets.pathOf({ table, category: 'tiles', name: picture.asset });
    const path = join(folder, String(topLevel(picture) - level), `${column}_${row}.png`);
    // Damage to the header must not make a tile costly to read.
    const stored = (await imaging())(path, { limitInputPixels: TILE * TILE });
    return stored.toColourspace('srgb').removeAlpha().raw().toBuffer();
  }

  /** Throws a `BadFile` if both the map and its tiles are gone. */
  checkExists(table: string, { asset: name }: Picture): void {
    if (
      !(['tiles', 'maps'] as const).some((category) => this.#assets.has({ table, category, name }))
    )
      throw new BadFile(DELETED, 410);
  }

  /** Runs `read`. If it fails, cuts the picture's tiles again and runs it once more. */
  withRepair<T>(table: string, picture: Picture, read: () => Promise<T>): Promise<T> {
    return read().catch(async () => {
      const map = { table, category: 'maps', name: picture.asset } as const;
      if (!this.#assets.has(map)) throw new BadFile(DELETED, 410);
      const key = this.#assets.pathOf(map);
      const failure = this.#failures.get(key);
      if (failure) throw failure;
      return this.#cutOnce(map)
        .then(read)
        .catch((error: Error) => {
          const reason = error instanceof BadFile ? new BadFile(error.message, 410) : error;
          this.#failures.set(key, reason);
          throw reason;
        });
    });
  }

  #cutOnce(map: Asset): Promise<void> {
    const path = this.#assets.pathOf(map);
    const cut =
      this.#cutting.get(path) ??
      this.#assets
        .withScratch(async (folder) => {
          const { tiles } = await cutTiles(path, folder, megabytesToCutAgain());
          await this.#assets.keepRecutTiles(map, tiles);
        })
        .finally(() => this.#cutting.delete(path));
    this.#cutting.set(path, cut);
    return cut;
  }
}

/** A tile's size in its own pixels, if the picture has such a tile. */
export function sizeOfTile(picture: Size, { level, column, row }: Tile): Size | undefined {
  const side = (whole: number, n: number) =>
    Math.min(TILE, Math.ceil(whole / 2 ** level) - n * TILE);
  const [width, height] = [side(picture.width, column), side(picture.height, row)];
  return level <= topLevel(picture) && width > 0 && height > 0 ? { width, height } : undefined;
}
