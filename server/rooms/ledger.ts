import type { Commit } from '#shared/engine/commit.ts';
import { TableState } from '#shared/engine/table-state.ts';
import { type Head, START, type Store } from '../storage/store.ts';
import { Archive, resume } from './archive.ts';

/** Opening a table replays at most this many commits. */
const COMMITS_PER_SNAPSHOT = 1000;

/** A table's state, kept level with the store. Memory never runs ahead of what is stored. */
export class Ledger {
  readonly state: TableState;
  /** Hears of each commit once it is stored, just before `state` takes it in. */
  onCommit: (commit: Commit) => void = () => {};
  readonly #store: Store;
  readonly #table: string;
  #head: Head;
  #snapshotSeq: number;

  constructor(store: Store, table: string, state = new TableState(), head = START) {
    this.#store = store;
    this.#table = table;
    this.state = state;
    this.#head = head;
    this.#snapshotSeq = head.seq;
  }

  static async open(store: Store, table: string): Promise<Ledger | undefined> {
    const { state, head } = await resume(store, table);
    const ledger = new Ledger(store, table, state, head);
    await ledger.catchUp();
    return ledger.#head.seq > 0 ? ledger : undefined;
  }

  /** The table's history up to now. */
  get archive(): Archive {
    return new Archive(this.#store, this.#table, this.#head.seq);
  }

  /** Takes in what others have stored. Says whether there was anything. */
  async catchUp(): Promise<boolean> {
    const { seq } = this.#head;
    for await (const { body } of this.#store.read(this.#table, seq)) this.#takeIn(JSON.parse(body));
    return this.#head.seq > seq;
  }

  /** False if another process got there first. */
  async append(commit: Commit): Promise<boolean> {
    const stored = { id: commit.id, body: JSON.stringify(commit) };
    if (!(await this.#store.append(this.#table, this.#head, stored))) return false;
    this.#takeIn(commit);
    return true;
  }

  gossip(message: string): void {
    this.#store.gossip(this.#table, message);
  }

  get snapshotIsDue(): boolean {
    return this.#head.seq - this.#snapshotSeq >= COMMITS_PER_SNAPSHOT;
  }

  saveSnapshot(): Promise<void> {
    this.#snapshotSeq = this.#head.seq;
    const body = JSON.stringify(this.state.snapshot());
    return this.#store.saveSnapshot(this.#table, { ...this.#head, body });
  }

  #takeIn(commit: Commit): void {
    this.onCommit(commit);
    this.state.apply(commit);
    this.#head = { seq: this.#head.seq + 1, id: commit.id };
  }
}
