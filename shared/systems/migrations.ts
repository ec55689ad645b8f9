import { decoder, type Migration } from '../engine/migration.ts';
import { addDamageAmounts, listHpEvents } from '../table/combat/hits/migrations.ts';
import { listAskedRolls } from '../table/core/requests/request.ts';
import { makeHandoutsPages } from '../table/story/handouts/handout.ts';
import { addInvisibilityTarget } from './osr/house-rules.ts';

/** Every change to a stored record since format 1, oldest first. */
export const MIGRATIONS: readonly Migration[] = [
  listAskedRolls,
  addInvisibilityTarget,
  listHpEvents,
  addDamageAmounts,
  makeHandoutsPages,
];

/** The one way to read a stored or imported commit or snapshot. Throws `NewerFormatError`. */
export const decode = decoder(MIGRATIONS);
