import { nextTime } from './clock.ts';
import { type Commit, FORMAT, type Receipt, type Step, type StepMark } from './commit.ts';
import { Dependencies } from './dependencies.ts';
import type { Mark } from './entry.ts';
import { Log } from './log.ts';
import { Rows, type RowsByKind } from './rows.ts';
import { MEGABYTE, sizeOf, Tail } from './size.ts';
import { type Audience, isIn, type Viewer } from './viewer.ts';
import { Withheld, type WithheldJson } from './withheld.ts';

/** The most steps that undo can go back. It keeps fewer if they come to `UNDO_BYTES`. */
export const UNDO_DEPTH = 300;
export const UNDO_BYTES = 16 * MEGABYTE;
/** How many senders' last commands are remembered. The least recent sender is dropped first. */
const REMEMBERED_SENDERS = 2000;
/** For each audience, so that secret marks cannot push out public ones. */
export const MOST_MARKS = 10_000;

type NumberedStep = Step & { readonly seq: number; readonly at: number };
type MaybeStep = Pick<Commit, keyof Step | 'at'>;
type PostedMark = Mark & { readonly audience: Audience };

/** What a step counts towards `UNDO_BYTES`. */
export const sizeOfStep = ({ changes, posts }: MaybeStep): number => sizeOf([changes, posts]);

function stepOf({ id, at, changes, posts }: MaybeStep, step: StepMark, seq: number): NumberedStep {
  return { id, at, changes, posts, step, seq };
}

export interface Snapshot {
  readonly format: number;
  readonly latest: number;
  readonly records: RowsByKind;
  readonly log: ReturnType<Log['toJSON']>;
  /** The number of commits applied. */
  readonly length: number;
  /** Steps are stored as commit numbers, from 1, since whole steps could outweigh the records. */
  readonly steps: readonly number[];
  readonly undone: readonly (readonly number[])[];
  readonly marks: readonly PostedMark[];
  readonly receipts: readonly (readonly [sender: string, count: number])[];
  /** Format 1 has none. */
  readonly withheld?: WithheldJson;
}

/** A table in memory: the sum of its commits. */
export class TableState {
  readonly records: Rows;
  readonly log = new Log();
  readonly dependencies = new Dependencies();
  withheld = new Withheld();
  /** The time of the last commit. */
  latest = 0;
  #length = 0;
  readonly #steps = new Tail<NumberedStep>({ items: UNDO_DEPTH, bytes: UNDO_BYTES }, sizeOfStep);
  #isOnlyForReading = false;
  #undone: (readonly NumberedStep[])[] = [];
  readonly #marks = new Map<string, PostedMark[]>();
  #receipts = new Map<string, number>();

  constructor(records = new Rows()) {
    this.records = records;
  }

  /** Given no way to look up the snapshot's steps, the state is only for reading: it holds no steps. */
  static from(snapshot: Snapshot, commitAt?: (seq: number) => MaybeStep | undefined): TableState {
    const state = new TableState(Rows.from(snapshot.records));
    for (const post of snapshot.log) state.log.add(post);
    state.latest = snapshot.latest;
    state.withheld = new Withheld(snapshot.withheld);
    state.#length = snapshot.length;
    const stepAt = (seq: number): NumberedStep[] => {
      const commit = commitAt?.(seq);
      return commit?.step ? [stepOf(commit, commit.step, seq)] : [];
    };
    state.#isOnlyForReading = !commitAt;
    for (const step of snapshot.steps.flatMap(stepAt)) state.#steps.push(step);
    for (const steps of snapshot.undone) state.#holdForRedo(steps.flatMap(stepAt), steps.length);
    for (const mark of snapshot.marks) state.#mark(mark);
    state.#receipts = new Map(snapshot.receipts);
    return state;
  }

  /** What undo can take back, oldest first. */
  get steps(): readonly Step[] {
    return this.#steps.items;
  }

  /** What redo would do again. */
  get lastUndone(): readonly Step[] | undefined {
    return this.#undone.at(-1);
  }

  /** Every step that undo or redo can reach. */
  get heldSteps(): NumberedStep[] {
    return [this.#steps.items, ...this.#undone].flat();
  }

  /** The time that a commit would have, given the date by the server's clock. */
  timeAt(date: number): number {
    return nextTime(this.records, this.latest, date).now;
  }

  /** Oldest first. For spectators, an episode that began in a pause begins when the pause ends. */
  marksFor(viewer: Viewer): Mark[] {
    const all = [...this.#marks.values()].flat();
    const seen = all.filter(({ audience }) => isIn(audience, viewer));
    const missed = all.filter(({ audience }) => !isIn(audience, viewer));
    const late = viewer.role === 'spectator' ? this.withheld.startsOnResuming(missed) : [];
    return [...seen, ...late]
      .sort((a, b) => a.at - b.at)
      .map(({ type, at, text }) => ({ type, at, text }));
  }

  hasApplied({ sender, count }: Receipt): boolean {
    return count <= (this.#receipts.get(sender) ?? 0);
  }

  /** What will be withheld once a commit is applied. */
  withheldAfter(commit: Commit): Withheld {
    return this.withheld.after(commit, this.#steps.items);
  }

  apply(commit: Commit): void {
    const { changes, posts, receipt, step, undoes } = commit;
    this.withheld = this.withheldAfter(commit);
    this.latest = commit.at;
    this.#length++;
    for (const { kind, id, after } of changes) this.records.set(kind, id, after);
    for (const post of posts.map((one) => this.withheld.narrow(one))) {
      this.log.add(post);
      const { mark: type, at, text } = post.entry;
      if (type) this.#mark({ type, at, text, audience: post.audience });
    }
    if (undoes) {
      const undone = this.#steps.take(({ id }) => undoes.includes(id));
      this.#holdForRedo(undone, undoes.length);
    }
    if (step && !this.#isOnlyForReading) {
      this.#steps.push(stepOf(commit, step, this.#length));
      if (commit.redoes) this.#undone.pop();
      else if (this.#undone.length > 0) this.#undone = [];
    }
    if (receipt) this.#remember(receipt);
  }

  snapshot(): Snapshot {
    const numberOf = ({ seq }: NumberedStep) => seq;
    return {
      format: FORMAT,
      latest: this.latest,
      records: this.records.toJSON(),
      log: this.log.toJSON(),
      length: this.#length,
      steps: this.#steps.items.map(numberOf),
      undone: this.#undone.map((steps) => steps.map(numberOf)),
      marks: [...this.#marks.values()].flat(),
      receipts: [...this.#receipts],
      withheld: this.withheld.toJSON(),
    };
  }

  /** An older version may have undone more than is held now. Redo must not do a part of it, or skip it. */
  #holdForRedo(steps: readonly NumberedStep[], undone: number): void {
    if (steps.length === undone) this.#undone.push(steps);
    else this.#undone = [];
  }

  #mark(mark: PostedMark): void {
    const readers = mark.audience.join();
    const marks = this.#marks.get(readers) ?? [];
    this.#marks.set(readers, marks);
    if (marks.push(mark) > MOST_MARKS) marks.shift();
  }

  #remember({ sender, count }: Receipt): void {
    this.#receipts.delete(sender);
    this.#receipts.set(sender, count);
    if (this.#receipts.size <= REMEMBERED_SENDERS) return;
    const [longestSilent = sender] = this.#receipts.keys();
    this.#receipts.delete(longestSilent);
  }
}
