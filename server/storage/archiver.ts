import type { Logger } from 'pino';
import { serialQueue } from '../scheduling.ts';
import { type HistoryFiles, HistoryMissing } from './history-files.ts';
import { firstAfter, type Head, hasCommit, type Store, type Stored } from './store.ts';

/** A file is closed once it is larger than this. A seek unzips a dozen files, so they are small. */
export const FILE_BYTES = 256 * 1024;

/**
 * Moves old commits and snapshots from a store to files. A file is on the disk before the store is
 * trimmed, and only a table's deletion removes one, so a kill or another node can at worst leave a
 * second copy. The two newest snapshots and what follows them stay, so a table opens without files.
 */
export class Archiver {
  readonly #live: Store;
  readonly #files: HistoryFiles;
  readonly #log: Logger;
  /** One file at a time for all tables, which bounds memory and lets tables take turns. */
  readonly #enqueue = serialQueue();
  readonly #running = new Map<string, Promise<void>>();
  #stopped = false;

  constructor(live: Store, files: HistoryFiles, log: Logger) {
    this.#live = live;
    this.#files = files;
    this.#log = log;
  }

  /** Never rejects: after a failure the history stays in the store, and the next call tries again. */
  archive(table: string): Promise<void> {
    const run = Promise.resolve(this.#running.get(table))
      .then(() => this.#moveOldHistory(table))
      .catch((err) => this.#log.warn({ err, table }, 'old history stays in the store for now'))
      .finally(() => {
        if (this.#running.get(table) === run) this.#running.delete(table);
      });
    this.#running.set(table, run);
    return run;
  }

  removeFiles(table: string): Promise<void> {
    return this.#enqueue(() => this.#files.remove(table));
  }

  /** Finishes the deletions that a kill cut short, or that a node with another folder made. */
  async removeFilesOfDeletedTables(): Promise<void> {
    try {
      for (const table of await this.#files.tables())
        await this.#unlessStopped(() => this.#removeIfDeleted(table));
    } catch (err) {
      this.#log.warn({ err }, 'could not look for the history of deleted tables');
    }
  }

  /** Finishes the file that is being written. The rest is moved when its table is next opened. */
  async stop(): Promise<void> {
    this.#stopped = true;
    await this.#enqueue(async () => {});
  }

  #unlessStopped<T>(job: () => Promise<T>): Promise<T | undefined> {
    return this.#enqueue(async () => (this.#stopped ? undefined : job()));
  }

  async #moveOldHistory(table: string): Promise<void> {
    const kept = await this.#unlessStopped(() => this.#oldestToKeep(table));
    if (!kept) return;
    while (await this.#unlessStopped(() => this.#moveOneFile(table, kept)));
    await this.#unlessStopped(async () => {
      await this.#files.removeAbandonedDrafts(table);
      // Another node may have deleted the table while a file was being written.
      await this.#removeIfDeleted(table);
    });
  }

  /** The position of the second newest snapshot. Snapshots of commits that were lost do not count. */
  async #oldestToKeep(table: string): Promise<Head | undefined> {
    let found = 0;
    for await (const { seq, id } of this.#snapshots(table)) {
      if ((await hasCommit(this.#live, table, { seq, id })) && ++found === 2) return { seq, id };
    }
    return undefined;
  }

  /** False if there was nothing to move. */
  async #moveOneFile(table: string, kept: Head): Promise<boolean> {
    const commits = await this.#oldestCommits(table, kept.seq);
    const [first, last] = [commits[0]?.seq, commits.at(-1)?.seq];
    if (first === undefined || last === undefined) return false;
    await this.#checkFilesReach(table, first - 1);

    for await (const snapshot of this.#snapshots(table, last - 1))
      await this.#files.write(table, 'snapshot', [snapshot]);
    await this.#files.write(table, 'commits', commits);
    // After a failover the store may have less than it had, and a trim could take its head.
    if (!(await hasCommit(this.#live, table, kept))) return false;
    await this.#live.trim(table, last);
    return true;
  }

  /** One file's worth of consecutive commits, all before `end`. */
  async #oldestCommits(table: string, end: number): Promise<Stored[]> {
    const commits: Stored[] = [];
    let bytes = 0;
    for await (const stored of this.#live.read(table, 0)) {
      if (stored.seq >= end || stored.seq !== (commits.at(-1)?.seq ?? stored.seq - 1) + 1) break;
      commits.push(stored);
      bytes += stored.body.length;
      if (bytes >= FILE_BYTES) break;
    }
    return commits;
  }

  /** A node whose folder is not the shared one must not archive, or no folder would have it all. */
  async #checkFilesReach(table: string, seq: number): Promise<void> {
    const files = await this.#files.list(table, 'commits');
    const reached = files.reduce((most, { last }) => Math.max(most, last), 0);
    if (reached < seq) throw new HistoryMissing(table, reached + 1, seq);
  }

  /** The store's snapshots up to `seq`, newest first. */
  async *#snapshots(table: string, seq?: number): AsyncGenerator<Stored> {
    let snapshot = await this.#live.loadSnapshot(table, seq);
    while (snapshot) {
      yield snapshot;
      snapshot = await this.#live.loadSnapshot(table, snapshot.seq - 1);
    }
  }

  async #removeIfDeleted(table: string): Promise<void> {
    if ((await this.#live.wasDeleted(table)) && !(await firstAfter(this.#live, table, 0)))
      await this.#files.remove(table);
  }
}
