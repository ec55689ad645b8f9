import type { Pool } from '../../../dice/pool.ts';
import type { Kind, Views } from '../../../engine/kind.ts';
import { type ActorId, seesAttacks } from '../../core/actors/actor.ts';
import type { Range } from '../../map/tokens/range.ts';

export const MOST_ATTACKS = 6;

/** A variation on an actor's usual attack, so that it works in any game and scales with the party. */
export interface NamedAttack {
  readonly name: string;
  /** How far it reaches. 0 is the next cell. */
  readonly feet: number;
  readonly hitBonus: number;
  /** More damage dice, of the kind that the actor usually rolls. */
  readonly extraDice: number;
  readonly damageBonus: number;
}

export interface ActorAttacks {
  readonly id: ActorId;
  readonly attacks: readonly NamedAttack[];
}

export const ActorAttacks: Kind<'attacks', ActorAttacks> = {
  name: 'attacks',
  view: ({ id, attacks }, viewer, world) =>
    seesAttacks(world, viewer, id) ? { id, attacks } : undefined,
};

export type NamedAttackId = `attack-${number}`;

interface Rolls {
  readonly hit: Pool;
  readonly damage: Pool;
  /** A second damage roll, in a game that has one for some targets. */
  readonly lightDamage?: Pool | undefined;
}

interface ReadyAttack extends Rolls {
  readonly id: NamedAttackId;
  readonly label: string;
  readonly range: Range;
}

/** An actor's named attacks, built on their usual rolls. Undefined if they have none. */
export function namedAttacks(
  views: Views,
  actor: ActorId,
  usual: Rolls,
): ReadyAttack[] | undefined {
  return views.get(ActorAttacks, actor)?.attacks.map((attack, n) => {
    const { name: label, feet, hitBonus, extraDice, damageBonus } = attack;
    const raised = (pool: Pool, count: number, value: number): Pool => ({
      ...pool,
      dice: [...pool.dice, ...Array.from({ length: count }, () => pool.dice.slice(0, 1)).flat()],
      parts: [...pool.parts, { label, value }],
    });
    return {
      id: `attack-${n + 1}`,
      label,
      range: feet || 'adjacent',
      hit: raised(usual.hit, 0, hitBonus),
      damage: raised(usual.damage, extraDice, damageBonus),
      lightDamage: usual.lightDamage && raised(usual.lightDamage, extraDice, damageBonus),
    };
  });
}
