import type { Kind } from '../../../engine/kind.ts';
import type { Foe } from '../../../table/combat/bestiary/bestiary.ts';
import type { StatValue } from '../../../table/combat/editing/editable-stat.ts';
import { type ActorId, knows, seesAttacks } from '../../../table/core/actors/actor.ts';
import { artOf, MOST_RATING } from '../crew/ranger.ts';

/** One of the GM's figures. */
export interface Extra {
  readonly id: ActorId;
  readonly art: string;
  readonly rating: number;
}

export interface ExtraView extends Omit<Extra, 'rating'> {
  /** Null for those who do not play the figure. */
  readonly rating: number | null;
}

export const Extra: Kind<'extra', Extra, ExtraView> = {
  name: 'extra',
  view: ({ id, art, rating }, viewer, world) =>
    knows(world, viewer, id)
      ? { id, art, rating: seesAttacks(world, viewer, id) ? rating : null }
      : undefined,
};

export const ratingStat = (value: number, label = 'Rating'): StatValue => ({
  id: label.toLowerCase(),
  label,
  group: 'Ratings',
  value,
  min: 1,
  max: MOST_RATING,
});

const figure = (id: string, name: string, rating: number): Foe => ({
  id,
  name,
  art: artOf(id),
  group: 'Frontier trouble',
  numbers: [ratingStat(rating)],
  gimmick: null,
  suggested: 1,
  count: 1,
  squad: false,
  size: 1,
});

export const FIGURES = [
  figure('smuggler', 'Smuggler', 4),
  figure('drone', 'Drone', 2),
  figure('alien', 'Stowaway', 5),
];
