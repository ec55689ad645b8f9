import { deepEqual } from 'fast-equals';
import type { Views } from '../../../engine/kind.ts';
import type { Diagonals } from '../../../grid/square-grid.ts';
import { tableOf } from '../table/table.ts';

/** A named choice in one of the table's lists. `amount` is in the effect's own unit. */
export interface Perk<Effect extends string = string> {
  readonly name: string;
  readonly effect: Effect;
  readonly amount: number;
}

/**
 * A list's entry as it is sent. `was` is its saved name if it is being renamed, and null if it is new.
 * Without `was`, a new name in the place of a dropped one counts as a renaming.
 */
export interface NamedEntry {
  readonly name: string;
  readonly was?: string | null | undefined;
}

export type ListEntry = string | NamedEntry | (Perk & NamedEntry);
export type Value = number | string | readonly ListEntry[];

/** New names by old ones, for each list that has any. */
export type Renames = Readonly<Record<string, Readonly<Record<string, string>>>>;

export type Values = Readonly<Record<string, Value>>;

interface Labelled<Kind extends string> {
  readonly kind: Kind;
  readonly label: string;
  readonly group: string;
}

export interface NumberRuling extends Labelled<'number'> {
  readonly min: number;
  readonly max: number;
}

export interface ChoiceRuling<Option extends string = string> extends Labelled<'choice'> {
  /** Each option's label. */
  readonly options: Readonly<Record<Option, string>>;
}

export interface TextRuling extends Labelled<'text'> {
  readonly longest: number;
  /** What is wrong with a text, if anything. */
  objection(text: string): string | undefined;
}

export interface NamesRuling extends Labelled<'names'> {
  readonly least: number;
  /** The rules compute with these, so they cannot be removed. */
  readonly fixed: readonly string[];
}

export interface PerksRuling<Effect extends string = string> extends Labelled<'perks'> {
  readonly least: number;
  /** An effect with no `most` takes no amount. */
  readonly effects: Readonly<Record<Effect, { readonly label: string; readonly most?: number }>>;
}

export type Ruling = NumberRuling | ChoiceRuling | TextRuling | NamesRuling | PerksRuling;

/** A description for each of a game's rulings, of the kind that its type calls for. */
export type Described<Rulings> = {
  readonly [Key in keyof Rulings]: [Rulings[Key]] extends [number]
    ? NumberRuling
    : [Rulings[Key]] extends [infer Option extends string]
      ? string extends Option
        ? TextRuling
        : ChoiceRuling<Option>
      : Rulings[Key] extends readonly Perk<infer Effect>[]
        ? PerksRuling<Effect>
        : NamesRuling;
};

/** What the GM may change. The form, the server's checks and the log entry all come from it. */
export interface RulingsForm {
  readonly rulings: Readonly<Record<string, Ruling>>;
  readonly ours: Values;
  current(views: Views): Values;
}

/** A table's own copy of its game's rulings. */
export interface HouseRules<Rulings> {
  readonly id: 'house-rules';
  readonly rulings: Rulings;
}

export const DIAGONAL_RULING: ChoiceRuling<Diagonals> = {
  kind: 'choice',
  label: 'Diagonal steps',
  group: 'Movement and range',
  options: {
    one: 'One cell each',
    alternating: 'One cell, then two, by turns',
    exact: 'Their true length',
    none: 'Not allowed',
  },
};

export const OUR_DIAGONALS: Diagonals = 'one';

/** A game's form, with the rulings that every table has. */
export const withTableRulings = (game: RulingsForm): RulingsForm => ({
  rulings: { ...game.rulings, diagonals: DIAGONAL_RULING },
  ours: { ...game.ours, diagonals: OUR_DIAGONALS },
  current: (views) => ({ ...game.current(views), diagonals: tableOf(views).diagonals }),
});

export const entriesOf = (value: Value | undefined) => (typeof value === 'object' ? value : []);

export const nameIn = (entry: ListEntry) => (typeof entry === 'string' ? entry : entry.name);

export const renamedIn = (renamed: Renames[string] | undefined, name: string): string =>
  (renamed && Object.hasOwn(renamed, name) && renamed[name]) || name;

export const isPerk = (entry: ListEntry): entry is Perk =>
  typeof entry !== 'string' && 'effect' in entry;

/** Those of `next` that differ from `values`. */
export const differing = (values: Values, next: Values): Values =>
  Object.fromEntries(Object.entries(next).filter(([key, value]) => !deepEqual(value, values[key])));
