import type { Pool } from '../../../dice/pool.ts';
import type { Views } from '../../../engine/kind.ts';
import { diceOf } from '../combat/fighter.ts';
import { type Ranger, skillOf } from '../rangers/ranger.ts';

/** The dice of the ranger's present form, plus the skill. */
export const checkPool = (_views: Views, ranger: Ranger, skill: string): Pool => ({
  dice: diceOf(ranger),
  parts: [skillOf(ranger, skill)],
});
