import { dice, type Pool } from '../../../dice/pool.ts';
import { sure, type Views } from '../../../engine/kind.ts';
import { FOE_COLOUR } from '../../../rangers/colours.ts';
import { type NamedAttackId, namedAttacks } from '../../../table/combat/bestiary/attacks.ts';
import type { ActorId } from '../../../table/core/actors/actor.ts';
import { publicPool } from '../../../table/core/actors/narrate.ts';
import { tallyOf } from '../../../table/core/tallies/tally.ts';
import type { Range } from '../../../table/map/tokens/range.ts';
import { Enemy } from '../enemies/enemy.ts';
import { rulingsOf } from '../house-rules.ts';
import { type Attribute, modifierOf, Ranger } from '../rangers/ranger.ts';
import { dieOf } from '../rangers/rolls.ts';

const WEAPON_ROUNDS = 3;

export interface Attack {
  readonly id: 'strike' | 'weapon' | 'blast' | NamedAttackId;
  readonly label: string;
  readonly range: Range;
  readonly hit: Pool;
  readonly damage: Pool;
  readonly cost?: string;
  readonly objection?: string | undefined;
}

export function defenseOf(views: Views, actor: ActorId): number {
  const ranger = views.get(Ranger, actor);
  if (!ranger) return sure(views.get(Enemy, actor)).defense;
  const { baseDefense, morphedDefense } = rulingsOf(views);
  return baseDefense + modifierOf(ranger, 'DEX') + (ranger.morphed ? morphedDefense : 0);
}

/** A ranger acts once a round, so each swing is a round. */
const weaponRoundsLeft = (views: Views, ranger: ActorId): number =>
  Math.max(0, WEAPON_ROUNDS - tallyOf(views, ranger, 'weapon'));

const STRIKE = { id: 'strike', label: 'Strike', range: 'adjacent' } as const;
const blast = (views: Views) =>
  ({ id: 'blast', label: 'Blast', range: rulingsOf(views).blasterFeet }) as const;

function rangerAttacks(views: Views, ranger: Ranger): Attack[] {
  const rollWith = (sides: number, label: Attribute) =>
    publicPool(views, ranger.id, dieOf(ranger, sides, { label, value: modifierOf(ranger, label) }));
  const harm = (sides: number) => rollWith(sides, 'STR');
  const hit = rollWith(20, 'STR');
  const left = weaponRoundsLeft(views, ranger.id);
  const spent = left > 0 ? undefined : `${ranger.weapon} is spent for this fight.`;
  const weapon: Attack = {
    id: 'weapon',
    label: ranger.weapon,
    range: 'adjacent',
    hit,
    damage: harm(10),
    cost: `${left} of ${WEAPON_ROUNDS} left`,
    objection: spent,
  };
  return [
    { ...STRIKE, hit, damage: harm(6) },
    { ...blast(views), hit: rollWith(20, 'DEX'), damage: harm(6) },
    ...(ranger.morphed ? [weapon] : []),
  ];
}

export function attacksOf(views: Views, actor: ActorId): Attack[] {
  const ranger = views.get(Ranger, actor);
  if (ranger) return rangerAttacks(views, ranger);
  const arms = views.get(Enemy, actor)?.arms;
  if (!arms) return [];
  const rolls = {
    hit: { dice: dice(1, 20, FOE_COLOUR), parts: [{ label: 'bonus', value: arms.toHit }] },
    damage: { dice: dice(arms.damageDice, 6, FOE_COLOUR), parts: [] },
  };
  return (
    namedAttacks(views, actor, rolls) ??
    [STRIKE, ...(arms.shoots ? [blast(views)] : [])].map((one) => ({ ...one, ...rolls }))
  );
}
