import { type Commit, FORMAT, isStep, type Receipt, type Step } from './commit.ts';
import { Log } from './log.ts';
import { Rows, type RowsByKind } from './rows.ts';

/** How many steps undo can go back. */
export const UNDO_DEPTH = 300;
/** How many senders' last commands are remembered, the longest silent forgotten first. */
const REMEMBERED_SENDERS = 2000;

export interface Snapshot {
  readonly format: number;
  readonly latest: number;
  readonly records: RowsByKind;
  readonly log: ReturnType<Log['toJSON']>;
  readonly steps: readonly Step[];
  readonly receipts: readonly (readonly [sender: string, count: number])[];
}

/** A table in memory: the sum of its commits. */
export class TableState {
  readonly records: Rows;
  readonly log = new Log();
  /** The time of the last commit. */
  latest = 0;
  #steps: Step[] = [];
  #receipts = new Map<string, number>();

  constructor(records = new Rows()) {
    this.records = records;
  }

  static from(snapshot: Snapshot): TableState {
    checkFormat(snapshot);
    const state = new TableState(Rows.from(snapshot.records));
    for (const post of snapshot.log) state.log.add(post);
    state.latest = snapshot.latest;
    state.#steps = [...snapshot.steps];
    state.#receipts = new Map(snapshot.receipts);
    return state;
  }

  /** What undo can take back, oldest first. */
  get steps(): readonly Step[] {
    return this.#steps;
  }

  hasApplied({ sender, count }: Receipt): boolean {
    return count <= (this.#receipts.get(sender) ?? 0);
  }

  apply(commit: Commit): void {
    checkFormat(commit);
    const { changes, posts, receipt, undoes } = commit;
    this.latest = commit.at;
    for (const { kind, id, after } of changes) this.records.set(kind, id, after);
    for (const post of posts) this.log.add(post);
    if (undoes) this.#steps = this.#steps.filter(({ id }) => !undoes.includes(id));
    if (isStep(commit) && this.#steps.push(commit) > UNDO_DEPTH) this.#steps.shift();
    if (receipt) this.#remember(receipt);
  }

  snapshot(): Snapshot {
    return {
      format: FORMAT,
      latest: this.latest,
      records: this.records.toJSON(),
      log: this.log.toJSON(),
      steps: [...this.#steps],
      receipts: [...this.#receipts],
    };
  }

  #remember({ sender, count }: Receipt): void {
    this.#receipts.delete(sender);
    this.#receipts.set(sender, count);
    if (this.#receipts.size <= REMEMBERED_SENDERS) return;
    const [longestSilent = sender] = this.#receipts.keys();
    this.#receipts.delete(longestSilent);
  }
}

export class NewerFormatError extends Error {
  constructor() {
    super('This table was saved by a newer Rollcall. Upgrade the server to open it.');
  }
}

function checkFormat({ format }: { readonly format: number }): void {
  if (format > FORMAT) throw new NewerFormatError();
}
