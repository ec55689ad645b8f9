import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { MEGABYTE } from '#shared/engine/size.ts';
import { totalBytes } from '../assets/assets.ts';
import { DRAFT_ENDING, eraseAbandoned, freeBytes } from '../disk.ts';
import type { DataStores } from '../transfer/data-stores.ts';
import type { Manifest } from '../transfer/manifest.ts';
import { manifestOf } from './catalog.ts';
import { backupsFolder, DAILY_NAME, dailyName, RESERVE_MEGABYTES, writeBackup } from './folder.ts';

export const DEFAULT_BACKUPS = 7;
/** A draft that has not grown for this long was left by a process that died. */
const ABANDONED_MS = 30 * 60_000;

export interface DailyBackup {
  readonly path: string;
  readonly bytes: number;
  readonly manifest: Manifest;
}

type SavedTable = Manifest['tables'][number];

/** Makes one backup on each day that the server runs, and keeps a number of them, however old. */
export class DailyBackups {
  readonly #stores: DataStores;
  readonly #folder: string;
  readonly #keep: number;
  readonly #reserve: number;

  constructor(stores: DataStores, keep: number, reserve = RESERVE_MEGABYTES * MEGABYTE) {
    this.#stores = stores;
    this.#folder = backupsFolder(stores.data);
    this.#keep = keep;
    this.#reserve = reserve;
  }

  /**
   * Newest first, except that those dated after `now` by a wrong clock come last.
   * A file that cannot be read is not listed, and so is neither counted nor deleted.
   */
  async list(now = new Date()): Promise<DailyBackup[]> {
    const names = (await this.#names()).filter((name) => DAILY_NAME.test(name)).sort();
    const today = dailyName(now);
    const past = names.filter((name) => name <= today).reverse();
    const backups = [];
    for (const name of [...past, ...names.slice(past.length)]) {
      const path = join(this.#folder, name);
      const manifest = await manifestOf(path).catch(() => undefined);
      if (manifest) backups.push({ path, manifest, bytes: (await stat(path)).size });
    }
    return backups;
  }

  /** Makes the day's backup and gives what it holds, unless a node has made it or is making it. */
  async makeIfDue(now = new Date(), signal?: AbortSignal): Promise<Manifest | undefined> {
    if (this.#keep === 0) return undefined;
    const draftsUnderWay = await eraseAbandoned(this.#folder, ABANDONED_MS, DRAFT_ENDING);
    if (draftsUnderWay > 0) return undefined;
    const names = await this.#names();
    if (names.includes(dailyName(now))) return undefined;
    if (names.length === 0 && (await this.#stores.store.tables()).length === 0) return undefined;
    await this.#rotate(now);
    const manifest = await writeBackup(this.#stores, dailyName(now), this.#reserve, signal);
    await this.#rotate(now);
    return manifest;
  }

  async #names(): Promise<string[]> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
    return readdir(this.#folder);
  }

  /**
   * Keeps the newest backups: at most `keep`, in at most half of the space available to them.
   * An older one stays as long as it has the best copy of a table.
   */
  async #rotate(now: Date): Promise<void> {
    const backups = await this.list(now);
    const taken = totalBytes(backups);
    let room = (taken + (await freeBytes(this.#folder)) - this.#reserve) / 2;
    const kept = new Map<string, SavedTable[]>();
    for (const [n, { path, bytes, manifest }] of backups.entries()) {
      room -= bytes;
      const isWanted = n === 0 || (n < this.#keep && room >= 0);
      if (isWanted || (await this.#hasBestCopy(manifest, kept)))
        for (const table of manifest.tables)
          kept.set(table.id, [...(kept.get(table.id) ?? []), table]);
      else await rm(path, { force: true });
    }
  }

  /** Whether this backup has more of some table than any newer one. Deleted tables do not count. */
  async #hasBestCopy({ tables }: Manifest, newer: Map<string, SavedTable[]>): Promise<boolean> {
    for (const { id, commits, missingPictures } of tables) {
      const isAsGood = (copy: SavedTable) =>
        copy.commits >= commits && copy.missingPictures <= missingPictures;
      if (!newer.get(id)?.some(isAsGood) && !(await this.#stores.store.wasDeleted(id))) return true;
    }
    return false;
  }
}
