import { sum } from '../../../dice/die.ts';
import { dice, type Pool } from '../../../dice/pool.ts';
import type { Views } from '../../../engine/kind.ts';
import type { Pace } from '../../../table/map/rules.ts';
import type { Attack } from '../attack.ts';
import { rulingsOf } from '../house-rules.ts';
import {
  type AttackNames,
  attackNames,
  colourOf,
  type PowerWeapon,
  type Ranger,
  skillOf,
} from '../rangers/ranger.ts';
import { isWrittenIn, mainWeaponOf } from '../rangers/vote.ts';
import { crewOf, isMegazord, type Machine } from './machine.ts';
import { bonusFor, traitFor, traitsOf } from './traits.ts';

const ZORD_DICE = 3;
const ZORD_PLATING = 5;
const MEGAZORD_FEET = 60;

/** Its best pilot's Dodging, and the sum of its zords' Defense skills. */
export function machineSkills(views: Views, machine: Machine) {
  const crew = crewOf(views, machine);
  const plating = sum(crew.map((pilot) => skillOf(pilot, 'Defense').value + ZORD_PLATING));
  return {
    dodging: Math.max(...crew.map((pilot) => skillOf(pilot, 'Dodging').value)),
    defense: plating + bonusFor(traitsOf(views, machine), 'defense').value,
  };
}

export function machinePace(views: Views, machine: Machine): Pace {
  const traits = traitsOf(views, machine);
  const combined = isMegazord(machine);
  const flies = traitFor(traits, 'flight') !== undefined;
  return {
    feet: (combined ? MEGAZORD_FEET : rulingsOf(views).zordFeet) + bonusFor(traits, 'speed').value,
    per: combined ? 'round' : 'turn',
    passesFoes: flies || traitFor(traits, 'burrowing') !== undefined,
    crossesWater: flies || traitFor(traits, 'aquatic') !== undefined,
    flattens: true,
  };
}

/** A zord rolls three dice, and a Megazord one for each pilot. */
export const machineDice = (views: Views, machine: Machine): Pool['dice'] =>
  crewOf(views, machine).flatMap((pilot) =>
    dice(isMegazord(machine) ? 1 : ZORD_DICE, 6, colourOf(pilot)),
  );

/** Strike, and Blast if it has something to shoot with. */
export function machineAttacks(
  views: Views,
  machine: Machine,
  pilot: Ranger,
): [strike: Attack, ...blast: Attack[]] {
  const traits = traitsOf(views, machine);
  const main = isMegazord(machine) ? mainWeaponOf(views) : undefined;
  const pool = machineDice(views, machine);
  const piloting = skillOf(pilot, 'Piloting');
  const rolls = {
    hit: { dice: pool, parts: [piloting, bonusFor(traits, 'accuracy')] },
    damage: { dice: pool, parts: [piloting, bonusFor(traits, 'damage')] },
  };
  const blade = main?.reach === 'melee' ? main.name : 'Steel and speed';
  const gun = main?.reach === 'ranged' ? main : traitFor(traits, 'cannons');
  const names = main ? undefined : attackNames(pilot.zord);
  const ownMain = isWrittenIn(views, 'weapon') ? main : undefined;
  const labelFor = (id: keyof AttackNames, reach: PowerWeapon['reach']) =>
    (ownMain?.reach === reach ? ownMain.name : names?.[id]) || undefined;
  const strike: Attack = {
    id: 'strike',
    weapon: blade,
    label: labelFor('strike', 'melee'),
    range: 'adjacent',
    ...rolls,
  };
  if (!gun) return [strike];
  const range = rulingsOf(views).zordRangedFeet;
  return [
    strike,
    { ...strike, id: 'blast', weapon: gun.name, label: labelFor('blast', 'ranged'), range },
  ];
}
