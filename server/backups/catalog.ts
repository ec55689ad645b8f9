import { createWriteStream } from 'node:fs';
import { dirname } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { dateOf } from '#shared/engine/clock.ts';
import { viewsOf } from '#shared/engine/projection.ts';
import { MEGABYTE } from '#shared/engine/size.ts';
import { ANY } from '#shared/engine/viewer.ts';
import type { TableListing, TableSummary } from '#shared/protocol/host.ts';
import { Seat } from '#shared/table/core/seats/seat.ts';
import { tableOf } from '#shared/table/core/table/table.ts';
import { freeBytes, writeAtomically } from '../disk.ts';
import { CommitLog } from '../rooms/commit-log.ts';
import type { Head, Store } from '../storage/store.ts';
import { type DataStores, gmSecretIn } from '../transfer/data-stores.ts';
import { type Failure, failureOf, type Manifest } from '../transfer/manifest.ts';
import { packBackup } from '../transfer/pack.ts';
import { NO_LIMITS, withZip } from '../transfer/zip.ts';
import { readManifest } from '../transfer/zipped-table.ts';

/** What a host can learn of the tables, straight from the store or through a running server. */
export interface Catalog {
  list(): Promise<TableListing>;
  /** The secret of a table's GM link, which is absent if there is no such table. */
  gmSecret(table: string): Promise<{ secret?: string | undefined } | Failure>;
  /** A zip of every table that can be read. */
  backup(): Promise<Readable>;
}

/** A few reads hide the store's latency, and more would hold too many tables in memory. */
const READS_AT_ONCE = 4;

const byId = (a: { id: string }, b: { id: string }) => (a.id < b.id ? -1 : 1);

interface Summarised {
  readonly head: Head;
  readonly summary: TableSummary;
}

/** Undefined if the table is gone, or its import has not finished. */
async function openFinished(store: Store, id: string): Promise<CommitLog | undefined> {
  const table = await CommitLog.open(store, id);
  return table && gmSecretIn(table.state.records) ? table : undefined;
}

/** Opens each finished table in turn, or says why it cannot be opened. */
async function* tablesIn(store: Store): AsyncGenerator<CommitLog | Failure> {
  for (const id of await store.tables()) {
    const table = await openFinished(store, id).catch((error: unknown) => failureOf(id, error));
    if (table) yield table;
  }
}

async function summarise(store: Store, id: string): Promise<Summarised | undefined> {
  const table = await openFinished(store, id);
  if (!table) return undefined;
  const { records, latest } = table.state;
  const { name, system } = tableOf(records);
  const changed = dateOf(viewsOf(records, ANY.gm), latest);
  const players = records.all<Seat>(Seat).flatMap((seat) => (seat.owner ? [] : seat.name));
  return { head: table.head, summary: { id, name, system, changed, players, bytes: table.bytes } };
}

async function isCurrent(store: Store, { head, summary }: Summarised): Promise<boolean> {
  let last: string | undefined;
  for await (const { id } of store.read(summary.id, head.seq - 1, 2)) last = id;
  return last === head.id;
}

export function catalogOf({ store, assets }: DataStores): Catalog {
  /** Opening a table is slow, so one that has not changed since the last listing is not opened. */
  let known = new Map<string, Summarised>();
  return {
    async list() {
      const found = new Map<string, Summarised>();
      const failures: Failure[] = [];
      const ids = (await store.tables()).values();
      async function work() {
        for (const id of ids)
          try {
            const last = known.get(id);
            const now = last && (await isCurrent(store, last)) ? last : await summarise(store, id);
            if (now) found.set(id, now);
          } catch (error) {
            failures.push(failureOf(id, error));
          }
      }
      await Promise.all(Array.from({ length: READS_AT_ONCE }, work));
      known = found;
      const tables = [...found.values()].map(({ summary }) => summary);
      return { tables: tables.sort(byId), failures: failures.sort(byId) };
    },
    gmSecret: (table) =>
      CommitLog.open(store, table).then(
        (commitLog) => ({ secret: commitLog && gmSecretIn(commitLog.state.records) }),
        (error: unknown) => failureOf(table, error),
      ),
    backup: async () => packBackup(tablesIn(store), assets),
  };
}

const BYTES_BETWEEN_CHECKS = 8 * MEGABYTE;

interface SaveOptions {
  /** Sees what the finished zip holds before it takes its name, and throws to discard it. */
  approve(manifest: Manifest): void | Promise<void>;
  /** The bytes to leave free on the disk. */
  readonly reserve?: number;
  readonly signal?: AbortSignal;
}

/** What a backup holds. Rejects if the file is no readable backup. */
export const manifestOf = (file: string): Promise<Manifest> =>
  withZip(file, NO_LIMITS, (zip) => readManifest(zip, 'backup'));

/** Writes a backup that only this user can read. It replaces an earlier one only once it is whole. */
export async function saveBackup(
  catalog: Catalog,
  file: string,
  { approve, reserve = 0, signal }: SaveOptions,
): Promise<Manifest> {
  async function* whileThereIsRoom(chunks: AsyncIterable<Buffer>) {
    let unchecked = Infinity;
    for await (const chunk of chunks) {
      unchecked += chunk.length;
      if (unchecked > BYTES_BETWEEN_CHECKS) {
        if ((await freeBytes(dirname(file))) < reserve) throw new Error('The disk is nearly full.');
        unchecked = 0;
      }
      yield chunk;
    }
  }
  return writeAtomically(file, async (draft) => {
    const zip = await catalog.backup();
    const output = createWriteStream(draft, { flags: 'wx', mode: 0o600 });
    await pipeline(zip, whileThereIsRoom, output, { signal });
    const manifest = await manifestOf(draft);
    await approve(manifest);
    return manifest;
  });
}
