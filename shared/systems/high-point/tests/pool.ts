import { sure, type Views } from '../../../engine/kind.ts';
import type { ActorId } from '../../../table/core/actors/actor.ts';
import { quantity } from '../../../table/core/table/wording.ts';
import { ATTRIBUTES, type Attribute, Ranger, type Talent } from '../crew/ranger.ts';
import { Extra } from '../scene/extras.ts';

export const STANDARD_DIFFICULTY = 3;
export const MOST_DIFFICULTY = 20;
export const DIFFICULTIES = '1 is easy, 3 standard, 5 hard and 7 extreme.';

/** How someone goes about a test. A figure has one rating, whatever the attribute. */
export interface Approach {
  readonly actor: ActorId;
  readonly attribute: Attribute;
  readonly talent?: string | undefined;
}

export interface TestPool {
  /** How many standard dice go with the null die. */
  readonly count: number;
  readonly talent: Talent | undefined;
  /** "3 + 4 Reasoning − 5 difficulty = 2 standard dice" */
  readonly working: string;
}

export function poolOf(views: Views, approach: Approach, difficulty: number): TestPool {
  const { actor, attribute } = approach;
  const ranger = views.get(Ranger, actor);
  const rating = sure(
    ranger?.ratings[ATTRIBUTES.indexOf(attribute)] ?? views.get(Extra, actor)?.rating ?? undefined,
  );
  const talent = ranger?.talents.find(({ name }) => name === approach.talent);
  const total = 3 + rating + (talent?.bonus ?? 0) - difficulty;
  const count = Math.max(0, total);
  const added = talent ? ` + ${talent.bonus} ${talent.name}` : '';
  const left = `3 + ${rating} ${ranger ? attribute : 'rating'}${added} − ${difficulty} difficulty`;
  const right = count
    ? `= ${quantity(count, 'standard die', 'standard dice')}`
    : 'leaves only the null die';
  return { count, talent, working: `${left} ${right}` };
}
