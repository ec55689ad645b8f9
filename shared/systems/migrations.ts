import type { Entry, Moment } from '../engine/entry.ts';
import { decoder, type Migration } from '../engine/migration.ts';
import { addDamageAmounts, listHpEvents } from '../table/combat/hits/migrations.ts';
import { listAskedRolls } from '../table/core/requests/request.ts';
import { makeHandoutsPages } from '../table/story/handouts/handout.ts';
import { addInvisibilityTarget } from './osr/house-rules.ts';

const FORMAT_1_MOMENTS: Readonly<Record<string, Moment>> = {
  'episode.began': 'opening',
  'ranger.morphed': 'morph',
  'monster.grew': 'growth',
  'zord.summoned': 'summon',
  'megazord.formed': 'combine',
  'finisher.unleashed': 'finisher',
  'team-weapon.fired': 'finisher',
  'cannon.fired': 'finisher',
};

/** Format 1 did not mark big moments. Its entries do not tell of an entrance or a victory. */
const markMoments: Migration<Entry, Entry> = {
  to: 2,
  kind: 'entry',
  upgrade(entry) {
    const moment = FORMAT_1_MOMENTS[entry.type];
    return moment ? { ...entry, moment } : entry;
  },
};

/** Every change to a stored record since format 1, oldest first. */
export const MIGRATIONS: readonly Migration[] = [
  listAskedRolls,
  addInvisibilityTarget,
  listHpEvents,
  addDamageAmounts,
  makeHandoutsPages,
  markMoments,
];

/** The one way to read a stored or imported commit or snapshot. Throws `NewerFormatError`. */
export const decode = decoder(MIGRATIONS);
