import type { Die } from '../dice/die.ts';
import type { Id } from './id.ts';
import { type Audience, isIn, type Viewer } from './viewer.ts';

export type EntryId = Id<'entry'>;

/** One step of the working: the dice that fell, and what they came to in words. */
export interface EntryLine {
  readonly text: string;
  readonly dice?: readonly Die[];
  /** Whose dice they are, where their colour does not say. */
  readonly roller?: Id<'actor'>;
  /** What a typed roll was taken to mean. */
  readonly reading?: string;
  /** The working behind a line that only sums up. */
  readonly details?: readonly EntryLine[];
  /** Set on a line that is a result of its own, so that it can be amended alone. */
  readonly entry?: EntryId;
}

/** What an entry did to someone, short enough to float over their token. */
export interface Impact {
  readonly on: Id<'actor'>;
  readonly type: 'damage' | 'heal' | 'miss' | 'note';
  readonly text: string;
  /** The HP of damage. */
  readonly amount?: number;
  /** Set on an attack's result, unless its readers may not know who attacked. */
  readonly attack?: {
    readonly by: Id<'actor'>;
    readonly ranged: boolean;
    /** Every die of its first roll showed its highest face. */
    readonly perfect: boolean;
  };
}

/** The big moments of a story, which cut-ins, music and recaps follow. */
export type Moment =
  'opening' | 'entrance' | 'morph' | 'growth' | 'summon' | 'combine' | 'finisher' | 'victory';

/** Something that happened. It holds the outcome, so a change of rules never rewrites it. */
export interface Entry {
  readonly id: EntryId;
  readonly at: number;
  /** In the past tense: `attack.landed`. */
  readonly type: string;
  readonly text: string;
  /** Set when `text` is a person's own words. */
  readonly speaker?: string;
  /** Tells the readers of a private entry who else has it. */
  readonly privacy?: string;
  readonly actor?: Id<'actor'>;
  readonly target?: Id<'actor'>;
  /** Those who assisted the actor. */
  readonly helpers?: readonly Id<'actor'>[];
  readonly colour?: string;
  readonly roll?: { readonly total: number };
  /** Whether a check or test succeeded, where its readers may know. */
  readonly passed?: boolean | undefined;
  readonly lines?: readonly EntryLine[];
  readonly impacts?: readonly Impact[];
  /** Set if it is a big moment. `actor` is whose moment it is. */
  readonly moment?: Moment | undefined;
  /** Puts its moment on the timeline of whoever may read it. */
  readonly mark?: Mark['type'];
  /** The time that a rewind went back to. */
  readonly backTo?: number;
  /** Earlier entries that this one takes back. */
  readonly retracts?: readonly EntryId[];
  /** Set on an undo that hides nothing, such as a player's of their own move. Replays keep it. */
  readonly ownMove?: true;
  /** The earlier entry, or line, whose result this one replaces. */
  readonly amends?: EntryId;
  /** The entry that a redo repeats here. */
  readonly repeats?: EntryId;
}

/** The id under which an entry's result is stored and amended. A redo keeps the original's. */
export const resultIdOf = ({ id, repeats }: Entry): EntryId => repeats ?? id;

/** A named moment in a table's history. */
export interface Mark {
  readonly type: 'episode' | 'fight' | 'round' | 'point' | 'rewind';
  readonly at: number;
  readonly text: string;
}

export type NewEntry = Omit<Entry, 'id' | 'at'>;

/** An entry and its audience, which is fixed when it is written. */
export interface Post {
  readonly audience: Audience;
  readonly entry: Entry;
}

export const entriesTo = (viewer: Viewer, posts: readonly Post[]): Entry[] =>
  posts.filter(({ audience }) => isIn(audience, viewer)).map(({ entry }) => entry);
