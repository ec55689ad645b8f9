import type { Commit } from '#shared/engine/commit.ts';
import { MEGABYTE, Tail } from '#shared/engine/size.ts';
import { type Snapshot, sizeOfStep, TableState, UNDO_BYTES } from '#shared/engine/table-state.ts';
import { Withheld } from '#shared/engine/withheld.ts';
import { decode } from '#shared/systems/migrations.ts';
import { HistoryMissing } from '../storage/history-files.ts';
import { firstAfter, type Head, hasCommit, START, type Store } from '../storage/store.ts';

/** How much of a history is held at once while it is read backwards. */
const PAGE = { items: 256, bytes: 4 * MEGABYTE };

/** A snapshot as it is stored, with the total size of the commits before it. */
export type SizedSnapshot = Snapshot & { readonly bytes?: number };

/** Where a commit log starts from. */
export interface Checkpoint {
  readonly state: TableState;
  readonly head: Head;
  readonly bytes: number;
}

/** The newest snapshot at or before `seq`, and its place in the history. */
async function snapshotBy(
  store: Store,
  table: string,
  seq?: number,
): Promise<{ snapshot: SizedSnapshot; head: Head }> {
  const stored = await store.loadSnapshot(table, seq);
  if (!stored) return { snapshot: new TableState().snapshot(), head: START };
  const head = { seq: stored.seq, id: stored.id };
  if (await hasCommit(store, table, head)) return { snapshot: decode(stored.body), head };
  // It is a snapshot of commits that the store has since lost.
  return snapshotBy(store, table, stored.seq - 1);
}

/** One commit, or the reason why it cannot be read. */
async function commitAt(store: Store, table: string, seq: number) {
  try {
    const stored = await firstAfter(store, table, seq - 1);
    return stored && decode<Commit>(stored.body);
  } catch (error) {
    if (error instanceof HistoryMissing) return error;
    throw error;
  }
}

/** Loads the newest snapshot, and the steps that it can undo and redo. */
export async function resume(store: Store, table: string): Promise<Checkpoint> {
  const { snapshot, head } = await snapshotBy(store, table);
  // Format 1's snapshots do not say what is withheld, so such a table is read from its start.
  if (!snapshot.withheld && !((await commitAt(store, table, 1)) instanceof HistoryMissing))
    return { state: new TableState(), head: START, bytes: 0 };
  const steps = new Map<number, Commit>();
  // An older version's snapshot may name far more than fits in memory, so the nearest are read first.
  for (const stack of [snapshot.steps, snapshot.undone.flat()]) {
    let bytes = 0;
    for (const seq of stack.toReversed()) {
      const commit = await commitAt(store, table, seq);
      if (!commit || commit instanceof HistoryMissing) break;
      steps.set(seq, commit);
      bytes += sizeOfStep(commit);
      if (bytes >= UNDO_BYTES) break;
    }
  }
  const state = TableState.from(snapshot, (seq) => steps.get(seq));
  if (!snapshot.withheld) state.withheld = Withheld.allUntil(state.latest, state.records);
  return { state, head, bytes: snapshot.bytes ?? 0 };
}

/** A table's stored history, read by time, because a commit's number would reveal how many were secret. */
export class TableHistory {
  readonly table: string;
  /** In commits. */
  readonly length: number;
  readonly #store: Store;

  constructor(store: Store, table: string, length: number) {
    this.#store = store;
    this.table = table;
    this.length = length;
  }

  /** The time of the first commit that can be read. */
  async startTime(): Promise<number> {
    let first = await this.#timeOf(1);
    while (first instanceof HistoryMissing) first = await this.#timeOf(first.last + 1);
    return first;
  }

  /** The table as it stood at a time. It is the caller's own copy, and has no undo steps. */
  async stateAt(time: number): Promise<TableState> {
    const seq = await this.#countUntil(time);
    const { snapshot, head } = await snapshotBy(this.#store, this.table, seq);
    const state = TableState.from(snapshot);
    for await (const commit of this.#between(head.seq, seq)) state.apply(commit);
    return state;
  }

  /** Rejects with `TableDamaged` unless every commit can be read. */
  async checkWhole(): Promise<void> {
    for await (const _stored of this.#store.read(this.table, 0, this.length));
  }

  /** Every commit, oldest first. */
  all(): AsyncGenerator<Commit> {
    return this.#between(0, this.length);
  }

  /** The commits later than a time, oldest first. */
  async *after(time: number): AsyncGenerator<Commit> {
    yield* this.#between(await this.#countUntil(time), this.length);
  }

  /** The commits up to and including a time, newest first. */
  async *backFrom(time: number): AsyncGenerator<Commit> {
    let last = await this.#countUntil(time);
    let count = Math.min(PAGE.items, last);
    while (count > 0) {
      const page = new Tail<string>(PAGE, (body) => body.length);
      for await (const { body } of this.#store.read(this.table, last - count, count))
        page.push(body);
      for (const body of page.items.toReversed()) yield decode<Commit>(body);
      last -= page.items.length;
      // Among large commits, most of a whole page would be read only to be dropped.
      count = Math.min(PAGE.items, last, page.items.length * 2);
    }
  }

  async *#between(after: number, last: number): AsyncGenerator<Commit> {
    for await (const { body } of this.#store.read(this.table, after, last - after))
      yield decode<Commit>(body);
  }

  async #timeOf(seq: number): Promise<number | HistoryMissing> {
    const commit = await commitAt(this.#store, this.table, seq);
    return commit instanceof HistoryMissing ? commit : (commit?.at ?? Infinity);
  }

  /** Counts the commits up to a time. The search skips missing commits, so later ones can still be found. */
  async #countUntil(time: number): Promise<number> {
    let [low, high] = [0, this.length];
    let missingAtLow: HistoryMissing | undefined;
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      const found = await this.#timeOf(middle);
      if (found instanceof HistoryMissing) [low, missingAtLow] = [middle, found];
      else if (found <= time) [low, missingAtLow] = [middle, undefined];
      else high = middle - 1;
    }
    if (missingAtLow) throw missingAtLow;
    return low;
  }
}
