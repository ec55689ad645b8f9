import type { Kind } from '../../../engine/kind.ts';
import type { ColourName } from '../../../rangers/colours.ts';
import { type ActorId, knows, seesSheet } from '../../../table/core/actors/actor.ts';
import type { Result } from '../result.ts';

export const ATTRIBUTES = [
  'Combatives',
  'Motor Skill',
  'Strength',
  'Conditioning',
  'Reasoning',
  'Instincts',
  'Willpower',
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const MOST_RATING = 12;
export const MOST_BONUS = 5;
export const LONGEST_TALENT_NOTE = 200;

export const LOOKS = ['marshal', 'pilot', 'engineer', 'scout'] as const;
export type Look = (typeof LOOKS)[number];

export const LOOK_COLOURS: Readonly<Record<Look, ColourName>> = {
  marshal: 'gold',
  pilot: 'blue',
  engineer: 'orange',
  scout: 'teal',
};

export const artOf = (name: string): string => `/art/high-point/${name}.svg`;

export interface Talent {
  readonly name: string;
  readonly bonus: number;
  /** What it adds to each result. */
  readonly notes: Readonly<Partial<Record<Result, string>>>;
}

export interface Ranger {
  readonly id: ActorId;
  /** It sets their colour. */
  readonly look: Look;
  /** The URL of a face that they wear instead of their look's own. */
  readonly portrait?: string | null | undefined;
  /** In the order of `ATTRIBUTES`. */
  readonly ratings: readonly number[];
  readonly talents: readonly Talent[];
}

export const Ranger: Kind<'high-point-ranger', Ranger> = {
  name: 'high-point-ranger',
  view({ id, look, portrait = null, ratings, talents }, viewer, world) {
    if (!knows(world, viewer, id)) return undefined;
    const sheet = seesSheet(world, viewer, id)
      ? { ratings, talents }
      : { ratings: [], talents: [] };
    return { id, look, portrait, ...sheet };
  },
};

export const portraitOf = ({ look, portrait }: Pick<Ranger, 'look' | 'portrait'>): string =>
  portrait ?? artOf(look);

export interface Design extends Omit<Ranger, 'id'> {
  readonly name: string;
  readonly description: string;
}
