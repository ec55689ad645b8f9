import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** `maps` are named by their content's hash, and `images` at random. */
const SHELVES = ['maps', 'images'] as const;
/** `tiles` are made again from `maps` whenever they are missing. */
export type Shelf = (typeof SHELVES)[number] | 'tiles';

export interface Asset {
  readonly table: string;
  readonly shelf: Shelf;
  readonly name: string;
}

/** Uploaded files, in a folder for each table. A file is whole or absent, and never changes. */
export class Assets {
  readonly #root: string;

  constructor(data: string) {
    this.#root = join(data, 'assets');
  }

  pathOf({ table, shelf, name }: Asset): string {
    return join(this.#folderOf(table), shelf, plain(name));
  }

  has(asset: Asset): boolean {
    return existsSync(this.pathOf(asset));
  }

  /** Lends an empty folder, from which `keep` can move files. The rest is deleted. */
  async withScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
    const incoming = join(this.#root, '.incoming');
    await mkdir(incoming, { recursive: true });
    const folder = await mkdtemp(join(incoming, 'upload-'));
    try {
      return await work(folder);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  async keep(asset: Asset, from: string): Promise<void> {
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
      for (const name of existsSync(folder) ? await readdir(folder) : [])
        found.push({ table, shelf, name, bytes: (await stat(join(folder, name))).size });
    }
    return found;
  }

  remove(asset: Asset): Promise<void> {
    return rm(this.pathOf(asset), { recursive: true, force: true });
  }

  removeTable(table: string): Promise<void> {
    return rm(this.#folderOf(table), { recursive: true, force: true });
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
