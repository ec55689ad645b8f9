import type { ColourName } from '../../../table/actors/colours.ts';
import type { Ability, Flaw, Scores } from './ranger.ts';

/** A ranger before the level's dice are rolled. */
export interface Design {
  readonly name: string;
  readonly colour: ColourName;
  readonly portrait: string;
  readonly description: string;
  readonly civilianScores: Scores;
  readonly rangerScores: Scores;
  readonly abilities: readonly Ability[];
  readonly flaw: Omit<Flaw, 'count'> | null;
  readonly weapon: string;
}
