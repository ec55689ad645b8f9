import type { Roller } from '../dice/die.ts';
import type { Step } from './commit.ts';
import type { EntryId, NewEntry, Post } from './entry.ts';
import { asId, type Id } from './id.ts';
import type { Kind, Views } from './kind.ts';
import { viewsOf } from './projection.ts';
import type { TableState } from './table-state.ts';
import { Transaction } from './transaction.ts';
import { ANY, type Audience, type Viewer } from './viewer.ts';

/** All that is unpredictable, handed in: real in play, scripted in tests. */
export interface Chance {
  readonly roll: Roller;
  id(): string;
  now(): number;
}

/** What a running command reads and writes. `Rules` is whatever its game hands it. */
export class Context<Rules> {
  readonly rules: Rules;
  readonly kinds: readonly Kind[];
  readonly viewer: Viewer;
  readonly tx: Transaction;
  /** What the sender knows. Check a command against this, and no refusal can tell a secret. */
  readonly seen: Views;
  /** What the GM knows. Work out results from this. */
  readonly truth: Views;
  readonly roll: Roller;
  readonly now: number;
  readonly steps: readonly Step[];
  readonly posts: Post[] = [];
  /** Set by commands that are parts of one action, which undo then takes back whole. */
  action: string | undefined;
  /** The steps that this command has taken back. */
  undone: readonly Step[] = [];
  readonly #chance: Chance;

  constructor(
    game: { readonly rules: Rules; readonly kinds: readonly Kind[] },
    state: TableState,
    viewer: Viewer,
    chance: Chance,
  ) {
    this.rules = game.rules;
    this.kinds = game.kinds;
    this.viewer = viewer;
    this.tx = new Transaction(state.records);
    this.seen = viewsOf(this.tx, viewer);
    this.truth = viewsOf(this.tx, ANY.gm);
    this.roll = chance.roll;
    this.now = chance.now();
    this.steps = state.steps;
    this.#chance = chance;
  }

  newId<Of extends string>(): Id<Of> {
    return asId(this.#chance.id());
  }

  post(audience: Audience, entry: NewEntry): EntryId {
    const id: EntryId = this.newId();
    this.posts.push({ audience, entry: { id, at: this.now, ...entry } });
    return id;
  }
}
