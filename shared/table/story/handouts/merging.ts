import { ChangeSet } from '@codemirror/state';
import type { Splice, Splices } from './splices.ts';

/** Merging needs no text, only room for every position. */
const ANY_LENGTH = 2 ** 28;

const changeSetOf = (splices: Splices, length = ANY_LENGTH) =>
  ChangeSet.of(
    splices.map(([from, to, insert]) => ({ from, to, insert })),
    length,
    '\n',
  );

function splicesOf(changes: ChangeSet): Splices {
  const splices: Splice[] = [];
  changes.iterChanges((from, to, _newFrom, _newTo, insert) => {
    if (to > from || insert.length > 0) splices.push([from, to, insert.toString()]);
  });
  return splices;
}

/**
 * Moves a change past another that was made to the same text. Where both insert at one place,
 * `side` says where this one's text goes.
 */
export const rebase = (change: Splices, other: Splices, side: 'before' | 'after'): Splices =>
  splicesOf(changeSetOf(change).map(changeSetOf(other), side === 'before'));

/** Successive changes as one. Text that a later one deletes is not in it. */
export const compose = (changes: readonly Splices[]): Splices =>
  splicesOf(
    changes.reduce((all, next) => all.compose(changeSetOf(next, all.newLength)), changeSetOf([])),
  );

export const movePosition = (position: number, change: Splices): number =>
  changeSetOf(change).mapPos(position);
