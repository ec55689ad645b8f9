import { valueName } from '../../dice/formula/formula.ts';
import { isMistake, readFormula } from '../../dice/formula/index.ts';
import { type Kind, sure } from '../../engine/kind.ts';
import type { Transaction } from '../../engine/transaction.ts';
import { clamp } from '../../geometry/box.ts';
import type { EditableStat, StatValue } from '../../table/combat/editing/editable-stat.ts';
import { type ActorId, knows, seesSheet } from '../../table/core/actors/actor.ts';
import { FACES, PORTRAITS } from '../../table/core/portraits/built-in-art.ts';
import type { FigureBar } from '../../table/core/table/system.ts';

export const MOST_BARS = 4;
export const MOST_VALUES = 40;
export const MOST_NUMBER = 99_999;
export const LONGEST_LABEL = 24;

export const PICTURES = [...PORTRAITS, ...FACES.map(({ art }) => art)];
export const COLOURS = [
  '#5aa7ff',
  '#f2994a',
  '#56c271',
  '#e86fa8',
  '#f2d04a',
  '#ef5b5b',
  '#b08cff',
  '#e6e9ef',
];

/** A number that a roll can use as `@name`. */
export interface NamedValue {
  readonly name: string;
  readonly value: number;
}

/** A value from 0 to `max`. Nothing happens when it runs out. */
export interface Bar extends NamedValue {
  readonly max: number;
}

/** Every actor has one, on any side. */
export interface Sheet {
  readonly id: ActorId;
  /** The URL of a built-in picture. */
  readonly art: string;
  readonly colour: string;
  readonly bars: readonly Bar[];
  readonly values: readonly NamedValue[];
}

export const Sheet: Kind<'free-sheet', Sheet> = {
  name: 'free-sheet',
  view({ id, art, colour, bars, values }, viewer, world) {
    if (!knows(world, viewer, id)) return undefined;
    const numbers = seesSheet(world, viewer, id) ? { bars, values } : { bars: [], values: [] };
    return { id, art, colour, ...numbers };
  },
};

const BAR_COLOURS = ['#62dd92', '#5aa7ff', '#facc15', '#f472b6'];

/** A bar has the colour of its place, on the sheet, the card and the token. */
export const colouredBars = ({ bars }: Sheet): FigureBar[] =>
  bars.map((bar, place) => ({ ...bar, colour: sure(BAR_COLOURS[place]) }));

/** What `@name` means. A bar called HP gives `@hp` and `@maxhp`. */
export const rollValuesOf = ({ bars, values }: Sheet): Record<string, number> =>
  Object.fromEntries([
    ...bars.map(({ name, max }) => [`max${valueName(name)}`, max] as const),
    ...[...bars, ...values].map(({ name, value }) => [valueName(name), value] as const),
  ]);

/** For a formula that is rolled for several people. A value that a sheet lacks counts as 0. */
export function valuesOrZero(sheet: Sheet): (name: string) => number {
  const values = new Map(Object.entries(rollValuesOf(sheet)));
  return (name) => values.get(name) ?? 0;
}

/** Adds `@name` to a formula's sum, which ends before a label or a word such as `adv`. */
export function withValue(formula: string, name: string): string {
  const read = readFormula(formula, () => 1);
  const end = isMistake(read) ? formula.length : read.term.to;
  const sum = formula.slice(0, end).trim().replace(/ *\+$/, '');
  return `${sum && `${sum} + `}@${valueName(name)}${formula.slice(end)}`;
}

export const clamped = ({ name, value, max }: Bar): Bar => ({
  name,
  value: clamp(value, 0, max),
  max,
});

export function changeBar(tx: Transaction, id: ActorId, name: string, to: Partial<Bar>): void {
  const { bars } = sure(tx.get(Sheet, id));
  tx.update(Sheet, id, {
    bars: bars.map((bar) => (bar.name === name ? clamped({ ...bar, ...to }) : bar)),
  });
}

export const maximumStat = (name: string, value: number): StatValue => ({
  id: `max:${valueName(name)}`,
  label: `Maximum ${name}`,
  group: 'Bars',
  value,
  min: 1,
  max: MOST_NUMBER,
});

export function statsOf({ id, bars, values }: Sheet): EditableStat[] {
  const stat = ({ name, value }: NamedValue) => ({
    id: `value:${valueName(name)}`,
    label: name,
    value,
    max: MOST_NUMBER,
  });
  return [
    ...bars.flatMap((bar): EditableStat[] => [
      {
        ...maximumStat(bar.name, bar.max),
        set: (tx, max) => changeBar(tx, id, bar.name, { max }),
      },
      {
        ...stat(bar),
        group: 'Bars',
        min: 0,
        set: (tx, value) => changeBar(tx, id, bar.name, { value }),
      },
    ]),
    ...values.map(
      (one, n): EditableStat => ({
        ...stat(one),
        group: 'Values',
        min: -MOST_NUMBER,
        set: (tx, value) =>
          tx.update(Sheet, id, {
            values: sure(tx.get(Sheet, id)).values.with(n, { ...one, value }),
          }),
      }),
    ),
  ];
}
