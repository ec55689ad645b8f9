import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { MEGABYTE } from '#shared/engine/size.ts';
import { TRACK_TYPES } from '#shared/table/story/music/tracks.ts';
import {
  bytesAt,
  erase,
  eraseAbandoned,
  ignoreMissing,
  namesIn,
  syncFolder,
  syncTree,
} from '../disk.ts';
import { serialQueue } from '../scheduling.ts';
import { BadFile } from './bad-file.ts';

/** `maps` are named by their content's hash, and `images` and `tracks` at random. */
const CATEGORIES = ['maps', 'images', 'tracks'] as const;
/** `tiles` are made again from `maps` whenever they are missing. */
export type Category = (typeof CATEGORIES)[number] | 'tiles';

export interface Asset {
  readonly table: string;
  readonly category: Category;
  readonly name: string;
}

export interface StoredAsset extends Asset {
  readonly bytes: number;
  /** When it was written, in milliseconds since 1970. */
  readonly at: number;
}

/** An asset, and the file or folder in a scratch folder that is to become it. */
export type Incoming = readonly [asset: Asset, from: string];

/** In megabytes. */
export interface Quota {
  /** One table's maps, images and tracks, which its export must hold. */
  readonly table: number;
  /** Everything in the data folder but `UNCOUNTED`. */
  readonly all: number;
}

const RECOUNT_MS = 60_000;
const ABANDONED_MS = 24 * 60 * 60 * 1000;
/** Backups limit themselves by the disk's free space, and the store's reserve holds no data. */
const UNCOUNTED = ['backups', 'reserve'];
const INCOMING = '.incoming';

const SERVER_IS_FULL =
  'This server has no room for more uploads. The GM can free some under Table → Storage, or ask its host.';

/** Uploaded files, in a folder for each table. A file is whole or absent, even after a power cut. */
export class Assets {
  readonly data: string;
  readonly quota: Quota;
  /** Holds a folder for each table. */
  readonly root: string;
  /** Other nodes and the store write files too, so the total is counted afresh now and then. */
  #total: { bytes: number; until: number } | undefined;
  /** The paths that the total leaves out, which include the scratch folders in use. */
  readonly #uncounted: Set<string>;
  /** Changes take turns, so two uploads cannot both take the last of the room. */
  readonly #enqueue = serialQueue();
  /** Runs one job at a time. Jobs that keep or remove maps by what a table's records say use it. */
  readonly exclusively = serialQueue();

  constructor(data: string, quota: Quota = { table: Infinity, all: Infinity }) {
    this.data = data;
    this.quota = quota;
    this.root = join(data, 'assets');
    this.#uncounted = new Set(UNCOUNTED.map((name) => join(data, name)));
  }

  pathOf({ table, category, name }: Asset): string {
    return join(this.#folderOf(table), category, plain(name));
  }

  has(asset: Asset): boolean {
    return existsSync(this.pathOf(asset));
  }

  /** Runs `work` with a temporary folder, from which `keep` can move files. The rest is deleted. */
  async withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
    const incoming = join(this.root, INCOMING);
    await mkdir(incoming, { recursive: true });
    const folder = await mkdtemp(join(incoming, 'upload-'));
    this.#uncounted.add(folder);
    try {
      return await work(folder);
    } finally {
      await erase(folder).finally(() => this.#uncounted.delete(folder));
    }
  }

  /** Deletes the scratch folders that a crash left behind. A recent one may be another node's. */
  async sweep(): Promise<void> {
    await eraseAbandoned(join(this.root, INCOMING), ABANDONED_MS);
  }

  /** Durably stores a file, in place of any of that name. Throws a `BadFile` if there is no room. */
  keep(asset: Asset, from: string): Promise<void> {
    return this.keepAll([[asset, from]]);
  }

  /** Like `keep`, for files of one table that need each other: there is room for all, or none is kept. */
  async keepAll(files: readonly Incoming[]): Promise<void> {
    for (const [, from] of files) await syncTree(from);
    await this.#enqueue(async () => {
      let [growth, uploaded] = [0, 0];
      for (const file of files) {
        const bytes = await this.#growthBy(file);
        growth += bytes;
        if (file[0].category !== 'tiles') uploaded += bytes;
      }
      if (files[0]) await this.#checkTableRoom(files[0][0].table, uploaded);
      if (growth > 0 && growth > (await this.bytesLeft())) throw new BadFile(SERVER_IS_FULL, 413);
      for (const file of files) await this.#moveIn(file);
      this.#count(growth);
    });
  }

  /**
   * Stores the tiles of a map that is already kept. Play needs them, so they are never refused:
   * on a full server they take the place of the tiles that were cut longest ago.
   */
  async keepRecutTiles(map: Asset, from: string): Promise<void> {
    await syncTree(from);
    await this.#enqueue(async () => {
      if (!this.has(map)) return;
      const tiles = { ...map, category: 'tiles' } as const;
      await this.#free(this.pathOf(tiles));
      const bytes = await bytesAt(from);
      await this.#evictTiles(bytes - (await this.bytesLeft()));
      await this.#moveIn([tiles, from]);
      this.#count(bytes);
    });
  }

  /** By default, all that a copy of the table needs. */
  async list(table: string, categories: readonly Category[] = CATEGORIES): Promise<StoredAsset[]> {
    const found = [];
    for (const asset of await this.#dated(table, categories))
      found.push({ ...asset, bytes: await bytesAt(this.pathOf(asset)) });
    return found;
  }

  /** What each table's files take on disk, tiles included. */
  async bytesByTable(): Promise<Record<string, number>> {
    const sizes: Record<string, number> = {};
    for (const table of await plainNamesIn(this.root))
      sizes[table] = await bytesAt(this.#folderOf(table));
    return sizes;
  }

  /** How many more bytes the server's quota allows. */
  async bytesLeft(): Promise<number> {
    if (this.quota.all === Infinity) return Infinity;
    if (!this.#total || this.#total.until < Date.now())
      this.#total = {
        bytes: await bytesAt(this.data, this.#uncounted),
        until: Date.now() + RECOUNT_MS,
      };
    return Math.max(0, this.quota.all * MEGABYTE - this.#total.bytes);
  }

  async remove(asset: Asset): Promise<void> {
    await this.#enqueue(() => this.#free(this.pathOf(asset)));
  }

  async removeTable(table: string): Promise<void> {
    await this.#enqueue(async () => {
      await erase(this.#folderOf(table));
      // Its history has gone too.
      this.#total = undefined;
    });
  }

  async #growthBy([asset, from]: Incoming): Promise<number> {
    return (await bytesAt(from)) - (await bytesAt(this.pathOf(asset)));
  }

  async #checkTableRoom(table: string, growth: number): Promise<void> {
    const most = this.quota.table;
    if (growth <= 0 || most === Infinity) return;
    if (totalBytes(await this.list(table)) + growth > most * MEGABYTE)
      throw new BadFile(
        `A table’s uploads can come to at most ${most} MB. The GM can free some under Table → Storage.`,
        413,
      );
  }

  async #moveIn([asset, from]: Incoming): Promise<void> {
    const to = this.pathOf(asset);
    await mkdir(dirname(to), { recursive: true });
    // A rename replaces a file, but not a folder.
    if (asset.category === 'tiles') await erase(to);
    await rename(from, to).catch((error: unknown) => {
      // Another node may have just stored the same tiles.
      if (asset.category !== 'tiles' || !this.has(asset)) throw error;
    });
    // Any of the folders above it may be new.
    for (const folder of [dirname(to), this.#folderOf(asset.table), this.root, this.data])
      await syncFolder(folder);
  }

  /** Removes the oldest tiles that can be cut again, until they come to `bytes`. */
  async #evictTiles(bytes: number): Promise<void> {
    if (bytes <= 0) return;
    const all = [];
    for (const table of await plainNamesIn(this.root))
      all.push(...(await this.#dated(table, ['tiles'])));
    let freed = 0;
    for (const tiles of all.sort((a, b) => a.at - b.at))
      if (freed < bytes && this.has({ ...tiles, category: 'maps' }))
        freed += await this.#free(this.pathOf(tiles));
  }

  async #dated(table: string, categories: readonly Category[]) {
    const found = [];
    for (const category of categories) {
      const folder = join(this.#folderOf(table), category);
      for (const name of await plainNamesIn(folder)) {
        const stats = await stat(join(folder, name)).catch(ignoreMissing);
        if (stats) found.push({ table, category, name, at: stats.mtimeMs });
      }
    }
    return found;
  }

  /** Erases a path and takes it off the total. Returns the bytes freed. */
  async #free(path: string): Promise<number> {
    const bytes = await bytesAt(path);
    await erase(path);
    this.#count(-bytes);
    return bytes;
  }

  #count(bytes: number): void {
    if (this.#total) this.#total.bytes += bytes;
  }

  #folderOf(table: string): string {
    return join(this.root, plain(table));
  }
}

export const totalBytes = (files: readonly { readonly bytes: number }[]): number =>
  files.reduce((sum, { bytes }) => sum + bytes, 0);

const EXTENSIONS = ['webp', ...Object.keys(TRACK_TYPES)];
const PLAIN = new RegExp(`^[0-9a-z]{1,64}(\\.(${EXTENSIONS.join('|')}))?$`);

/** A file manager may leave files of its own. */
const plainNamesIn = async (folder: string) =>
  (await namesIn(folder)).filter((name) => PLAIN.test(name));

/** The asset that a path such as `maps/4f2a` names, if it names one that a copy needs. */
export function assetAt(table: string, path: string): Asset | undefined {
  const category = CATEGORIES.find((one) => path.startsWith(`${one}/`));
  const name = path.slice(path.indexOf('/') + 1);
  return category && PLAIN.test(name) ? { table, category, name } : undefined;
}

function plain(name: string): string {
  if (!PLAIN.test(name)) throw new Error('That cannot name a stored file.');
  return name;
}
