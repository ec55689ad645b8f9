import { mkdir, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Logger } from 'pino';
import type { Commit } from '#shared/engine/commit.ts';
import { decode } from '#shared/systems/migrations.ts';
import { Link } from '#shared/table/core/seats/link.ts';
import { ignoreMissing, namesIn } from '../disk.ts';
import { CommitLog } from '../rooms/commit-log.ts';
import { firstAfter } from '../storage/store.ts';
import { type DataStores, gmSecretIn } from './data-stores.ts';

const HEARTBEAT_MS = 60_000;
/** A mark that has not been touched for this long was left by a process that died. */
export const ABANDONED_IMPORT_MS = 10 * HEARTBEAT_MS;

type Work = 'import' | 'restore';

const folderOf = ({ data }: DataStores) => join(data, 'unfinished');
const markOf = (stores: DataStores, table: string, work: Work) =>
  join(folderOf(stores), `${table}.${work}`);

/** Notes, in a file that outlives a crash, that a table is being loaded. */
export async function markUnfinished(stores: DataStores, table: string, work: Work) {
  const path = markOf(stores, table, work);
  await mkdir(folderOf(stores), { recursive: true, mode: 0o700 });
  await writeFile(path, '');
  const touch = () => void utimes(path, new Date(), new Date()).catch(() => {});
  const heartbeat = setInterval(touch, HEARTBEAT_MS).unref();
  const abandon = () => clearInterval(heartbeat);
  async function remove() {
    abandon();
    await rm(path, { force: true });
  }
  return { abandon, remove };
}

export async function discard({ store, assets }: DataStores, table: string): Promise<void> {
  await store.remove(table);
  await assets.removeTable(table);
}

export interface SweepOptions {
  /** An import counts as abandoned if it was last alive before this time. */
  readonly before: number;
  /** Further tables to look at, since Rollcall 0.1 left no marks. */
  readonly unmarked: readonly string[];
  readonly signal?: AbortSignal;
}

/** Deletes what abandoned imports left. A restore's tables stay, because it can be run again. */
export async function sweepImports(
  stores: DataStores,
  log: Logger,
  { before, unmarked, signal }: SweepOptions,
): Promise<void> {
  const marks = await namesIn(folderOf(stores));
  const marked = marks.flatMap((name) => /^(\w+)\.import$/.exec(name)?.[1] ?? []);
  for (const table of new Set([...marked, ...unmarked])) {
    signal?.throwIfAborted();
    try {
      if (!(await sweep(stores, table, before))) continue;
      log.info({ table }, 'an unfinished import was cleared');
    } catch (error) {
      log.debug({ err: error, table }, 'a table that cannot be read was left alone');
    }
  }
}

async function sweep(stores: DataStores, table: string, before: number): Promise<boolean> {
  // The marks are read before the table, since an import stores its links and then drops its mark.
  const path = markOf(stores, table, 'import');
  const mark = await stat(path).catch(ignoreMissing);
  if (mark && mark.mtimeMs >= before) return false;
  if (await stat(markOf(stores, table, 'restore')).catch(ignoreMissing)) return false;
  if (!mark && !(await wasImported(stores, table))) return false;
  const commitLog = await CommitLog.open(stores.store, table);
  const isUnfinished = !(commitLog && gmSecretIn(commitLog.state.records));
  if (isUnfinished) await discard(stores, table);
  await rm(path, { force: true });
  return isUnfinished;
}

/** An imported table gets its links last. Any other has them in its first commit. */
async function wasImported({ store }: DataStores, table: string): Promise<boolean> {
  const first = await firstAfter(store, table, 0);
  return (
    first?.seq === 1 && !decode<Commit>(first.body).changes.some(({ kind }) => kind === Link.name)
  );
}
