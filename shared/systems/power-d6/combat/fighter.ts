import { dice, type Part, type Pool } from '../../../dice/pool.ts';
import { sure, type Views } from '../../../engine/kind.ts';
import { FOE_COLOUR } from '../../../rangers/colours.ts';
import { namedAttacks } from '../../../table/combat/bestiary/attacks.ts';
import type { ActorId } from '../../../table/core/actors/actor.ts';
import { publicPool } from '../../../table/core/actors/narrate.ts';
import type { Attack, Guard } from '../attack.ts';
import { Enemy, type EnemyRoll, type Kit } from '../enemies/enemy.ts';
import { rulingsOf } from '../house-rules.ts';
import { colourOf, Ranger, skillOf, upgradeBonus, WEAPON_LEVEL } from '../rangers/ranger.ts';
import { Machine, machineOf } from '../zords/machine.ts';
import { machineAttacks, machineSkills } from '../zords/piloting.ts';
import { isShielded } from '../zords/trait-actions.ts';

const BASE_SCORE = 3;
export const WEAPON_BONUS = 2;

export function guardOf(views: Views, actor: ActorId): Guard {
  const machine = views.get(Machine, actor);
  if (machine) {
    const { dodging, defense } = machineSkills(views, machine);
    const shield = isShielded(views, machine);
    return { dodge: BASE_SCORE + dodging, defense: BASE_SCORE + defense, shield };
  }
  const ranger = views.get(Ranger, actor);
  if (!ranger) return sure(views.get(Enemy, actor));
  return {
    dodge: BASE_SCORE + skillOf(ranger, 'Dodging').value,
    defense: BASE_SCORE + skillOf(ranger, 'Defense').value,
  };
}

/** A civilian rolls one die, and a morphed ranger two. */
export const diceOf = (ranger: Ranger): Pool['dice'] =>
  dice(ranger.morphed ? 2 : 1, 6, colourOf(ranger));

/** Strike and Blast. The Power Weapon replaces the one that matches its reach. */
export function rangerAttacks(views: Views, ranger: Ranger): [strike: Attack, blast: Attack] {
  const rollWith = (...parts: Part[]) =>
    publicPool(views, ranger.id, { dice: diceOf(ranger), parts });
  const hit = rollWith(skillOf(ranger, 'Accuracy'));
  const armed = (reach: 'melee' | 'ranged', skill: string, otherwise: string) => {
    const powered = ranger.morphed && ranger.level >= WEAPON_LEVEL && ranger.weapon.reach === reach;
    const bonus = {
      label: 'Power Weapon',
      value: powered ? WEAPON_BONUS + upgradeBonus(ranger, 'weapon') : 0,
    };
    const damage = rollWith(skillOf(ranger, skill), bonus);
    return { weapon: powered ? ranger.weapon.name : otherwise, hit, damage };
  };
  const range = rulingsOf(views).rangedFeet;
  return [
    { id: 'strike', range: 'adjacent', ...armed('melee', 'Martial Arts', 'Fists and feet') },
    { id: 'blast', range, ...armed('ranged', 'Accuracy', 'Ranger pistol') },
  ];
}

/** A ranger's attacks now: those of the machine that they pilot, or else their own. */
export function attacksOf(views: Views, ranger: Ranger): [strike: Attack, ...blast: Attack[]] {
  const machine = machineOf(views, ranger.id);
  return machine ? machineAttacks(views, machine, ranger) : rangerAttacks(views, ranger);
}

export function enemyAttacks(views: Views, actor: ActorId, kit: Kit): Attack[] {
  const rolls = {
    hit: poolOf(kit.hit),
    damage: poolOf(kit.damage),
    lightDamage: kit.lightDamage && poolOf(kit.lightDamage),
  };
  const named = namedAttacks(views, actor, rolls);
  if (named) return named.map((one) => ({ ...one, weapon: one.label }));
  const strike: Attack = { id: 'strike', weapon: kit.melee, range: 'adjacent', ...rolls };
  if (kit.ranged === null) return [strike];
  const range = rulingsOf(views).rangedFeet;
  return [strike, { ...strike, id: 'blast', weapon: kit.ranged, range }];
}

const poolOf = (roll: EnemyRoll): Pool => ({
  dice: dice(roll.dice, 6, FOE_COLOUR),
  times: roll.times,
  parts: [{ label: 'bonus', value: roll.bonus }],
});
