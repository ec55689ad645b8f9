import type { Pool } from '../../../dice/pool.ts';
import type { Views } from '../../../engine/kind.ts';
import { diceOf } from '../combat/fighter.ts';
import { type Ranger, skillOf } from '../rangers/ranger.ts';
import { machineOf } from '../zords/machine.ts';
import { machineDice } from '../zords/piloting.ts';

/** The dice of the ranger's present form, plus the skill. */
export function checkPool(views: Views, ranger: Ranger, skill: string): Pool {
  const machine = machineOf(views, ranger.id);
  return {
    dice: machine ? machineDice(views, machine) : diceOf(ranger),
    parts: [skillOf(ranger, skill)],
  };
}
