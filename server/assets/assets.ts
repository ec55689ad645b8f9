import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { MEGABYTE } from '../access/limits.ts';
import { BadFile } from './bad-file.ts';

/** `maps` are named by their content's hash, and `images` at random. */
const SHELVES = ['maps', 'images'] as const;
/** `tiles` are made again from `maps` whenever they are missing. */
export type Shelf = (typeof SHELVES)[number] | 'tiles';

export interface Asset {
  readonly table: string;
  readonly shelf: Shelf;
  readonly name: string;
}

/** In megabytes. Tiles are not counted. */
export interface Quota {
  readonly table: number;
  readonly all: number;
}

const RECOUNT_MS = 60_000;
const ABANDONED_MS = 24 * 60 * 60 * 1000;
const INCOMING = '.incoming';

const namesIn = async (folder: string) => (existsSync(folder) ? readdir(folder) : []);

/** Uploaded files, in a folder for each table. A file is whole or absent, and never changes. */
export class Assets {
  readonly #root: string;
  readonly #quota: Quota;
  /** Other nodes add files too, so the total is counted afresh now and then. */
  #total: { bytes: number; until: number } | undefined;

  constructor(data: string, quota: Quota = { table: Infinity, all: Infinity }) {
    this.#root = join(data, 'assets');
    this.#quota = quota;
  }

  pathOf({ table, shelf, name }: Asset): string {
    return join(this.#folderOf(table), shelf, plain(name));
  }

  has(asset: Asset): boolean {
    return existsSync(this.pathOf(asset));
  }

  /** Lends an empty folder, from which `keep` can move files. The rest is deleted. */
  async withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
    const incoming = join(this.#root, INCOMING);
    await mkdir(incoming, { recursive: true });
    const folder = await mkdtemp(join(incoming, 'upload-'));
    try {
      return await work(folder);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  /** Deletes the scratch folders that a crash left behind. A recent one may be another node's. */
  async sweep(): Promise<void> {
    for (const name of await namesIn(join(this.#root, INCOMING))) {
      const folder = join(this.#root, INCOMING, name);
      if (Date.now() - (await stat(folder)).mtimeMs > ABANDONED_MS)
        await rm(folder, { recursive: true, force: true });
    }
  }

  /** Throws a `BadFile` if there is no room for it. */
  async keep(asset: Asset, from: string): Promise<void> {
    if (asset.shelf !== 'tiles' && !this.has(asset))
      await this.#charge(asset.table, (await stat(from)).size);
    const to = this.pathOf(asset);
    await mkdir(dirname(to), { recursive: true });
    await rename(from, to).catch((error: unknown) => {
      if (!this.has(asset)) throw error;
    });
  }

  /** All that a copy of the table needs. */
  async list(table: string): Promise<(Asset & { readonly bytes: number })[]> {
    const found = [];
    for (const shelf of SHELVES) {
      const folder = join(this.#folderOf(table), shelf);
      for (const name of await namesIn(folder))
        found.push({ table, shelf, name, bytes: (await stat(join(folder, name))).size });
    }
    return found;
  }

  remove(asset: Asset): Promise<void> {
    return rm(this.pathOf(asset), { recursive: true, force: true });
  }

  async removeTable(table: string): Promise<void> {
    await rm(this.#folderOf(table), { recursive: true, force: true });
    this.#total = undefined;
  }

  async #charge(table: string, bytes: number): Promise<void> {
    const { table: each, all } = this.#quota;
    if (each < Infinity && (await this.#weigh([table])) + bytes > each * MEGABYTE)
      throw new BadFile(`A table’s pictures can come to at most ${each} MB.`, 413);
    if (all === Infinity) return;
    if (!this.#total || this.#total.until < Date.now()) {
      const tables = (await namesIn(this.#root)).filter((name) => PLAIN.test(name));
      this.#total = { bytes: await this.#weigh(tables), until: Date.now() + RECOUNT_MS };
    }
    if (this.#total.bytes + bytes > all * MEGABYTE)
      throw new BadFile('This server has no room for more pictures. Tell its host.', 413);
    this.#total.bytes += bytes;
  }

  async #weigh(tables: readonly string[]): Promise<number> {
    let total = 0;
    for (const table of tables) for (const { bytes } of await this.list(table)) total += bytes;
    return total;
  }

  #folderOf(table: string): string {
    return join(this.#root, plain(table));
  }
}

const PLAIN = /^[0-9a-z]{1,64}(\.webp)?$/;

/** The asset that a path such as `maps/4f2a` names, if it names one that a copy needs. */
export function assetAt(table: string, path: string): Asset | undefined {
  const shelf = SHELVES.find((one) => path.startsWith(`${one}/`));
  const name = path.slice(path.indexOf('/') + 1);
  return shelf && PLAIN.test(name) ? { table, shelf, name } : undefined;
}

function plain(name: string): string {
  if (!PLAIN.test(name)) throw new Error('That cannot name a stored file.');
  return name;
}
