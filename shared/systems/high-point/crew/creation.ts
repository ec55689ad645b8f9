import { sum } from '../../../dice/die.ts';
import type { Kind, Views } from '../../../engine/kind.ts';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { isIn, type Viewer } from '../../../engine/viewer.ts';
import { audienceOfDice } from '../../../rangers/permission.ts';
import { Seat } from '../../../table/core/seats/seat.ts';
import { type Method, type Rulings, rulingsOf } from '../house-rules.ts';
import { ATTRIBUTES } from './ranger.ts';

export const DICE_ROLLED: Readonly<Record<Method, number>> = {
  points: 0,
  'in-order': 8,
  seven: 7,
  eight: 8,
};

/** The highest rating that points can buy. */
export const MOST_BOUGHT = 6;

/** A seat's dice for one creation method. It is outside undo, so undo gives no second roll. */
export interface CreationRoll {
  readonly id: string;
  readonly dice: readonly number[];
}

export const CreationRoll: Kind<'creation-roll', CreationRoll> = {
  name: 'creation-roll',
  view({ id, dice }, viewer, world) {
    const roller = world.all(Seat).find((seat) => id.startsWith(`${seat.id} `));
    return isIn(audienceOfDice(roller?.role), viewer) ? { id, dice } : undefined;
  },
  outsideUndo: true,
};

export const rollIdOf = (views: Views, { seat }: Viewer): string =>
  `${seat} ${rulingsOf(views).method}`;

/** Undefined while this seat has yet to roll. */
export const creationDice = (views: Views, viewer: Viewer): readonly number[] | undefined =>
  rulingsOf(views).method === 'points'
    ? []
    : views.get(CreationRoll, rollIdOf(views, viewer))?.dice;

const descending = (numbers: readonly number[]) => numbers.toSorted((a, b) => b - a);

/** The ratings before the player makes any choice. */
export function firstRatings({ method, points }: Rulings, dice: readonly number[]): number[] {
  const { length } = ATTRIBUTES;
  if (method === 'points') return ATTRIBUTES.map(() => Math.floor(points / length));
  return (method === 'eight' ? descending(dice) : dice).slice(0, length);
}

/** The points left to spend, for the creation methods that use points. */
export function pointsLeft(rulings: Rulings, dice: readonly number[], ratings: readonly number[]) {
  return (rulings.method === 'points' ? rulings.points : sum(dice)) - sum(ratings);
}

export const assignsDice = (method: Method): boolean => method === 'seven' || method === 'eight';

export function checkRatings(
  rulings: Rulings,
  dice: readonly number[],
  ratings: readonly number[],
): Refusal | undefined {
  const first = firstRatings(rulings, dice);
  if (assignsDice(rulings.method)) {
    return descending(ratings).join() === descending(first).join()
      ? undefined
      : refuse(`Use each of your dice once: ${first.join(', ')}.`, 'ratings');
  }
  if (rulings.method === 'points' && ratings.some((rating) => rating > MOST_BOUGHT)) {
    return refuse(`Each rating must be 1 to ${MOST_BOUGHT}.`, 'ratings');
  }
  if (rulings.method === 'in-order' && ratings.some((rating, n) => rating < (first[n] ?? 0))) {
    return refuse('A rating cannot go below its die.', 'ratings');
  }
  const left = pointsLeft(rulings, dice, ratings);
  if (left === 0) return undefined;
  return refuse(
    left > 0 ? `Spend ${left} more on your ratings.` : `Take ${-left} off your ratings.`,
    'ratings',
  );
}
