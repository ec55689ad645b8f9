import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { MEGABYTE } from '#shared/engine/size.ts';
import { Archiver } from './archiver.ts';
import { type HistoryFile, HistoryFiles, HistoryMissing } from './history-files.ts';
import { firstAfter, type Store, type Stored } from './store.ts';

/** Long enough for a seek, which reads the same files many times. A load outlives its eviction. */
const BRIEFLY = { ttl: 10_000, ttlAutopurge: true, ignoreFetchAbort: true };

export interface ArchivingStore extends Store {
  /** Moves a table's old history to files. Watching it or saving a snapshot starts this too. */
  archive(table: string): Promise<void>;
}

/** Makes a store keep its old history in files under `data`, and read as if it still held it all. */
export function withHistoryFiles(live: Store, data: string, log: Logger): ArchivingStore {
  const files = new HistoryFiles(data);
  const archiver = new Archiver(live, files, log);
  const listings = new LRUCache<string, HistoryFile[], string>({
    ...BRIEFLY,
    max: 16,
    fetchMethod: (_key, _stale, { context: table }) => files.list(table, 'commits'),
  });
  const contents = new LRUCache<string, Stored[], HistoryFile>({
    ...BRIEFLY,
    maxSize: 2 * MEGABYTE,
    sizeCalculation: (commits) => commits.reduce((size, { body }) => size + body.length, 1),
    fetchMethod: (_key, _stale, { context: file }) => files.read(file),
  });
  void archiver.removeFilesOfDeletedTables();

  /** Commits from `first` on, out of one file. `held` is the next commit that the store has. */
  async function readArchived(table: string, first: number, held: Stored): Promise<Stored[]> {
    // Every file before `held` was already written when `held` was read, so a list cached under it is current.
    const version = `${table} ${held.seq} ${held.id}`;
    const listed = await listings.forceFetch(version, { context: table });
    const index = listed.findIndex((file) => file.first <= first && first <= file.last);
    const file = listed[index];
    const newer = file ? listed.slice(0, index) : listed;
    const last = newer.reduce(
      (end, other) => (other.first > first ? Math.min(end, other.first - 1) : end),
      Math.min(held.seq - 1, file?.last ?? Infinity),
    );
    if (!file) throw new HistoryMissing(table, first, last);
    const commits = await contents
      .forceFetch(`${version} ${file.path}`, { context: file })
      .catch((cause: unknown) => {
        throw new HistoryMissing(table, first, last, cause);
      });
    return commits.slice(first - file.first, last - file.first + 1);
  }

  async function loadArchivedSnapshot(table: string, seq = Infinity): Promise<Stored | undefined> {
    // A table that is not in the store does not exist, even if it has files.
    if (!(await firstAfter(live, table, 0))) return undefined;
    const earlier = (await files.list(table, 'snapshot')).filter(({ last }) => last <= seq);
    for (const file of earlier.sort((a, b) => b.last - a.last)) {
      try {
        return (await files.read(file))[0];
      } catch (err) {
        log.warn({ err, path: file.path }, 'skipped a snapshot that cannot be read');
      }
    }
    return undefined;
  }

  return {
    ...live,
    archive: (table) => archiver.archive(table),
    async *read(table, seq, limit = Infinity) {
      const last = seq + limit;
      let next = seq + 1;
      while (next <= last) {
        // The store may be trimmed at any point of this, which shows as a jump in its numbers.
        let held: Stored | undefined;
        for await (const stored of live.read(table, next - 1, last - next + 1)) {
          if (stored.seq !== next) {
            held = stored;
            break;
          }
          yield stored;
          next++;
        }
        if (!held) return;
        while (next < held.seq && next <= last) {
          const commits = (await readArchived(table, next, held)).slice(0, last - next + 1);
          yield* commits;
          next += commits.length;
        }
      }
    },
    async saveSnapshot(table, snapshot) {
      await live.saveSnapshot(table, snapshot);
      void archiver.archive(table);
    },
    loadSnapshot: async (table, seq) =>
      (await live.loadSnapshot(table, seq)) ?? loadArchivedSnapshot(table, seq),
    async watch(table, wake, onMessage) {
      const stop = await live.watch(table, wake, onMessage);
      void archiver.archive(table);
      return stop;
    },
    async remove(table) {
      await live.remove(table);
      await archiver.removeFiles(table);
    },
    async close() {
      await archiver.stop();
      await live.close();
    },
  };
}
