/** A place in a table's history. The id tells two histories of the same length apart. */
export interface Head {
  readonly seq: number;
  readonly id: string;
}

/** The head of a table that has no commits yet. */
export const START: Head = { seq: 0, id: '' };

/** A commit, or a snapshot taken just after the commit with that `seq` and `id`. */
export interface Stored extends Head {
  readonly body: string;
}

/** The store will not take writes just now, and has kept no part of this one. */
export class WriteRefused extends Error {}

/** Part of a table's stored history is missing or altered. Trying again will not help. */
export class TableDamaged extends Error {
  readonly table: string;
  /** What is lost, for the host. Clients get only the message, since the numbers would reveal secret commits. */
  readonly loss: string;

  constructor(table: string, loss: string) {
    super(
      'Part of this table’s saved history is damaged, so it cannot be opened. Keep your link, and ask whoever hosts it to run “rollcall repair” or restore a backup.',
    );
    this.table = table;
    this.loss = loss;
  }
}

/** Describes a run of lost commits, for `TableDamaged`. */
export const lostCommits = (first: number, last: number) =>
  first === last ? `change ${first} is lost` : `changes ${first} to ${last} are lost`;

/** Keeps each table's commits in order. Bodies are opaque text. */
export interface Store {
  /**
   * Durably adds commits after `expected`, all or none, or answers false if the table's head is anything else.
   * A rejection other than `WriteRefused` leaves the outcome unknown: read to find out.
   */
  append(table: string, expected: Head, ...commits: Omit<Stored, 'seq'>[]): Promise<boolean>;
  /** Rejects unless the store would take a write to this table. */
  checkWritable(table: string): Promise<void>;
  /** The commits after `seq`, oldest first, fetched a page at a time. Throws `TableDamaged`. */
  read(table: string, seq: number, limit?: number): AsyncIterable<Stored>;
  /** Earlier snapshots are kept, as shortcuts into history. One that is not the newest may be dropped. */
  saveSnapshot(table: string, snapshot: Stored): Promise<void>;
  /** The newest snapshot, or the newest that is not past `seq`. */
  loadSnapshot(table: string, seq?: number): Promise<Stored | undefined>;
  /**
   * Calls `wake` when another process may have appended or the store may have gone or come back,
   * and `onMessage` with other processes' messages. Either may be lost. Returns a function that stops it.
   */
  watch(
    table: string,
    wake: () => void,
    onMessage?: (message: string) => void,
  ): Promise<() => Promise<void>>;
  /** Sends a message to the other processes that watch a table. It is not stored, and may be lost. */
  publish(table: string, message: string): void;
  /** Drops the commits up to `seq`, which must be before the head, and the snapshots before it. */
  trim(table: string, seq: number): Promise<void>;
  /** Deletes a table's commits and snapshots for good, and notes that it was deleted on purpose. */
  remove(table: string): Promise<void>;
  /** Tells a removed table from a lost one. Storing the table again clears the note. */
  wasDeleted(table: string): Promise<boolean>;
  /** Every table that has a commit. */
  tables(): Promise<string[]>;
  /** Rejects unless the store answers, and with `TableDamaged` while it knows of a damaged table. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** The oldest commit after `seq` that a store still holds. */
export async function firstAfter(store: Store, table: string, seq: number) {
  for await (const stored of store.read(table, seq, 1)) return stored;
  return undefined;
}

/** Whether this place is in the table's history, as the store has it. */
export async function hasCommit(store: Store, table: string, { seq, id }: Head): Promise<boolean> {
  const stored = await firstAfter(store, table, seq - 1);
  return stored?.seq === seq && stored.id === id;
}
