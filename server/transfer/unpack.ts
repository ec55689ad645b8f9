import { stat } from 'node:fs/promises';
import { getHeapStatistics } from 'node:v8';
import type { Commit } from '#shared/engine/commit.ts';
import { MEGABYTE } from '#shared/engine/size.ts';
import { TableState } from '#shared/engine/table-state.ts';
import { putLinks } from '#shared/table/core/seats/link.ts';
import { BadFile } from '../assets/bad-file.ts';
import { throwIfCancelled } from '../assets/receive.ts';
import { freeBytes } from '../disk.ts';
import { CommitLog } from '../rooms/commit-log.ts';
import { newTableId, systemRandom } from '../rooms/random.ts';
import { type CreatedTable, createTable } from '../rooms/rooms.ts';
import { FILE_BYTES } from '../storage/archiver.ts';
import { HistoryFiles, HistoryMissing } from '../storage/history-files.ts';
import { firstAfter, type Store, type Stored } from '../storage/store.ts';
import type { DataStores } from './data-stores.ts';
import { inspect } from './inspect.ts';
import { type Failure, failureOf } from './manifest.ts';
import { scrubCommit } from './scrub.ts';
import { discard, markUnfinished } from './unfinished.ts';
import { NO_LIMITS, withZip } from './zip.ts';
import { readManifest, ZippedTable } from './zipped-table.ts';

/** A table's history has no size limit, so an import is limited only by what this server can hold. */
export const IMPORT_LIMITS = {
  files: 100_000,
  /** A zip may unpack to `megabytes`, and `expansion` times its own size on top of that. */
  megabytes: 1024,
  expansion: 100,
  /** In bytes, for the table and its largest commit. */
  memory: getHeapStatistics().heap_size_limit / 3,
};

const BATCH_FOOTPRINT = MEGABYTE / 2;

/** How large a zip may be uploaded. The disk must hold it and what it unpacks to, with room to spare. */
export const mostZipMegabytes = async (folder: string): Promise<number> =>
  Math.floor((await freeBytes(folder)) / 3 / MEGABYTE);

/** Makes a new table of an export. Nobody can enter it until all of it is checked and stored. */
export async function importTable(
  stores: DataStores,
  path: string,
  signal: AbortSignal,
  { files, megabytes, expansion, memory } = IMPORT_LIMITS,
): Promise<CreatedTable> {
  const { store, assets } = stores;
  const expanded = megabytes * MEGABYTE + expansion * (await stat(path)).size;
  const room = Math.min(expanded, (await freeBytes(path)) / 2);
  return withZip(path, { files, megabytes: Math.floor(room / MEGABYTE) }, async (zip) => {
    const { root, tables } = await readManifest(zip, 'export');
    const [listed] = tables;
    if (!listed) throw new BadFile('The zip holds no table.');
    const zipped = new ZippedTable(zip, root, listed);
    const game = await inspect(zipped, memory, signal);
    const id = newTableId();
    const mark = await markUnfinished(stores, id, 'import');
    try {
      await assets.withScratch(async (scratch) => {
        for (const asset of zipped.pictures(id)) await zipped.unpackPicture(asset, assets, scratch);
      });
      const commitLog = new CommitLog(store, id);
      await fill(commitLog, zipped, (commit) => {
        throwIfCancelled(signal);
        // An edited zip must bring no links or keys of its own.
        return scrubCommit(commit);
      });
      throwIfCancelled(signal);
      // The links come last, so nobody can enter a table that is not whole.
      const created = await createTable(commitLog, game, systemRandom, (play, secrets) =>
        putLinks(play, secrets, listed.locked),
      );
      await mark.remove();
      return created;
    } catch (error) {
      // If the store is away, the mark stays and a later sweep does this.
      await discard(stores, id).then(mark.remove, mark.abandon);
      throw error;
    }
  });
}

export interface Restored {
  readonly tables: readonly {
    readonly id: string;
    readonly name: string;
    /** False if the store's copy was kept, because it is as new as the backup's or has diverged from it. */
    readonly restored: boolean;
  }[];
  readonly failures: readonly Failure[];
}

/**
 * Adds whatever the store lacks of each table in a backup, or of `only` that one.
 * It overwrites nothing, and is safe to repeat.
 */
export function restore(stores: DataStores, path: string, only?: string): Promise<Restored> {
  const isWanted = ({ id }: { id: string }) => only === undefined || id === only;
  const { store, assets } = stores;
  return withZip(path, NO_LIMITS, async (zip) => {
    const manifest = await readManifest(zip, 'backup');
    const tables = [];
    const failures = manifest.unsaved.filter(isWanted).map(({ id, reason }) => ({
      id,
      reason: `It was left out when this backup was made. ${reason}`,
    }));
    for (const listed of manifest.tables.filter(isWanted)) {
      const zipped = new ZippedTable(zip, manifest.root, listed);
      const { id, name } = zipped;
      try {
        await readThrough(zipped);
        await assets.withScratch(async (scratch) => {
          // A damaged picture must not stop its table from being restored.
          for (const asset of zipped.pictures(id))
            await zipped
              .unpackPicture(asset, assets, scratch)
              .catch((error: unknown) => failures.push(failureOf(id, error)));
        });
        const { repaired, lost } = await putBackHistory(stores, zipped);
        if (lost) failures.push(failureOf(id, lost));
        const commitLog = (await CommitLog.open(store, id)) ?? new CommitLog(store, id);
        const mark = await markUnfinished(stores, id, 'restore');
        const added = await fill(commitLog, zipped).finally(mark.abandon);
        tables.push({ id, name, restored: repaired || added });
        await mark.remove();
      } catch (error) {
        failures.push(failureOf(id, error));
      }
    }
    return { tables, failures };
  });
}

/** Finds any fault in a history before part of it is stored. */
async function readThrough(zipped: ZippedTable): Promise<void> {
  const state = new TableState();
  for await (const { commit } of zipped.commits()) state.apply(commit);
}

/** Appends the commits that follow the commit log's head, if any do. Each goes through `prepare`. */
async function fill(
  commitLog: CommitLog,
  zipped: ZippedTable,
  prepare = (commit: Commit) => commit,
): Promise<boolean> {
  const { seq, id } = commitLog.head;
  let batch: Commit[] = [];
  let [read, weight] = [0, 0];
  async function flush() {
    if (batch.length > 0 && !(await commitLog.append(...batch)))
      throw new Error(`Table ${commitLog.table} changed while it was being loaded.`);
    [batch, weight] = [[], 0];
    if (commitLog.snapshotIsDue) await commitLog.saveSnapshot();
  }
  for await (const { commit, footprint } of zipped.commits()) {
    if (++read === seq && commit.id !== id) return false;
    if (read <= seq) continue;
    batch.push(prepare(commit));
    weight += footprint;
    if (weight >= BATCH_FOOTPRINT) await flush();
  }
  await flush();
  return commitLog.head.seq > seq;
}

/** Writes a table's lost or damaged history files again from a backup. `lost` is a gap that remains. */
async function putBackHistory(
  { store, data }: DataStores,
  zipped: ZippedTable,
): Promise<{ repaired: boolean; lost?: HistoryMissing }> {
  const gaps = await gapsIn(store, zipped.id);
  const lastGap = gaps.at(-1);
  if (!lastGap) return { repaired: false };
  // Two histories that share a commit also share all that came before it.
  const next = await firstAfter(store, zipped.id, lastGap.last);
  if (!next || !(await holds(zipped, next))) return { repaired: false, lost: lastGap };

  const files = new HistoryFiles(data);
  let batch: Stored[] = [];
  let [seq, bytes] = [0, 0];
  for await (const { commit } of zipped.commits()) {
    seq++;
    const gap = gaps.find(({ first, last }) => first <= seq && seq <= last);
    if (!gap) continue;
    const body = JSON.stringify(commit);
    batch.push({ seq, id: commit.id, body });
    bytes += body.length;
    if (bytes < FILE_BYTES && seq < gap.last) continue;
    await files.write(zipped.id, 'commits', batch);
    [batch, bytes] = [[], 0];
  }
  return { repaired: true };
}

/** The runs of commits that are in neither the store nor a readable file, oldest first. */
async function gapsIn(store: Store, table: string, after = 0): Promise<HistoryMissing[]> {
  try {
    for await (const _stored of store.read(table, after));
    return [];
  } catch (error) {
    if (!(error instanceof HistoryMissing)) throw error;
    return [error, ...(await gapsIn(store, table, error.last))];
  }
}

async function holds(zipped: ZippedTable, { id }: Stored): Promise<boolean> {
  for await (const { commit } of zipped.commits()) if (commit.id === id) return true;
  return false;
}
