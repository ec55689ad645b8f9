import { deepEqual } from 'fast-equals';
import { type Index, type Kind, type Row, sure, type World } from './kind.ts';
import { Rows } from './rows.ts';

/** One record before and after a commit; `null` where it did not exist. */
export interface Change<R extends Row = Row> {
  readonly kind: string;
  readonly id: R['id'];
  readonly before: R | null;
  readonly after: R | null;
}

/** The changes that take these back. */
export const reversed = (changes: readonly Change[]): Change[] =>
  changes.map((one) => ({ ...one, before: one.after, after: one.before }));

const NONE: readonly never[] = [];

/** The world as it will be if a command is committed. Writes never touch `before`. */
export class Transaction implements World {
  readonly before: World;
  readonly #changes = new Map<string, Map<string, Change>>();
  /** The written records, indexed. It is made at the first search among them. */
  #written: Rows | undefined;

  constructor(before: World, changes: readonly Change[] = NONE) {
    this.before = before;
    for (const change of changes) this.#record(change);
  }

  get<R extends Row>(kind: Kind<string, R, Row>, id: R['id']): R | undefined {
    const change = this.#of(kind)?.get(id);
    return change ? (change.after ?? undefined) : this.before.get(kind, id);
  }

  all<R extends Row>(kind: Kind<string, R, Row>): readonly R[] {
    const old = this.before.all(kind);
    if (!this.#changes.has(kind.name)) return old;
    const added = this.#searchable()
      .all<R>(kind)
      .filter(({ id }) => !this.before.get(kind, id));
    return [...old.flatMap(({ id }) => this.get(kind, id) ?? []), ...added];
  }

  find<R extends Row>(index: Index<R, Row>, key: string): readonly R[] {
    const old = this.before.find(index, key);
    const changes = this.#of(index.kind);
    if (!changes) return old;
    const untouched = old.filter(({ id }) => !changes.has(id));
    return [...untouched, ...this.#searchable().find<R>(index, key)];
  }

  put<R extends Row>(kind: Kind<string, R, Row>, record: NoInfer<R>): void {
    this.#write(kind, record.id, record);
  }

  update<R extends Row>(
    kind: Kind<string, R, Row>,
    id: R['id'],
    fields: Partial<NoInfer<R>>,
  ): void {
    this.#write(kind, id, { ...sure(this.get(kind, id)), ...fields });
  }

  remove<R extends Row>(kind: Kind<string, R, Row>, id: R['id']): void {
    if (this.get(kind, id)) this.#write(kind, id, null);
  }

  changesTo<R extends Row>(kind: Kind<string, R, Row>): readonly Change<R>[] {
    const changes = this.#of(kind);
    return changes ? [...changes.values()] : NONE;
  }

  /** The names of the kinds that were written to. */
  kindsWritten(): string[] {
    return [...this.#changes.keys()];
  }

  /** Every record that was written, even if it ends up as it was. */
  writes(): Change[] {
    const writes: Change[] = [];
    for (const ofKind of this.#changes.values())
      for (const write of ofKind.values()) writes.push(write);
    return writes;
  }

  /** Every record that ends up different. */
  changes(): Change[] {
    return this.writes().filter(({ before, after }) => !deepEqual(before, after));
  }

  /** Takes over the writes of a transaction that was made on top of this one. */
  absorb(part: Transaction): void {
    for (const write of part.writes()) {
      const earlier = this.#changes.get(write.kind)?.get(write.id);
      this.#record(earlier ? { ...write, before: earlier.before } : write);
    }
  }

  /** Changes are filed under their kind's name, which is what makes this cast true. */
  #of<R extends Row>(kind: Kind<string, R, Row>): ReadonlyMap<string, Change<R>> | undefined {
    return this.#changes.get(kind.name) as Map<string, Change<R>> | undefined;
  }

  #searchable(): Rows {
    if (this.#written) return this.#written;
    this.#written = new Rows();
    for (const { kind, id, after } of this.writes()) this.#written.set(kind, id, after);
    return this.#written;
  }

  #write(kind: Kind, id: string, after: Row | null): void {
    this.#record({ kind: kind.name, id, before: this.before.get(kind, id) ?? null, after });
  }

  #record(change: Change): void {
    const ofKind = this.#changes.get(change.kind) ?? new Map<string, Change>();
    this.#changes.set(change.kind, ofKind.set(change.id, change));
    this.#written?.set(change.kind, change.id, change.after);
  }
}
