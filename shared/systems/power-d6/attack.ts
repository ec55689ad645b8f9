import type { Roller } from '../../dice/die.ts';
import { chanceAbove, meanOf } from '../../dice/odds.ts';
import { type Pool, rollPool } from '../../dice/pool.ts';
import type { EntryLine } from '../../engine/entry.ts';
import type { NamedAttackId } from '../../table/combat/bestiary/attacks.ts';
import type { Range } from '../../table/map/tokens/range.ts';

export interface Attack {
  readonly id: 'strike' | 'blast' | NamedAttackId;
  readonly weapon: string;
  /** Its own name, if it has one, which its button shows. A pilot calls it out too. */
  readonly label?: string | undefined;
  readonly range: Range;
  readonly hit: Pool;
  readonly damage: Pool;
  /** What a giant rolls in place of `damage` against anything but a Megazord. */
  readonly lightDamage?: Pool | undefined;
  /** The team has already paid its energy, so the attack cost is not charged. */
  readonly prepaid?: boolean;
}

/** The target's defensive scores. */
export interface Guard {
  readonly dodge: number;
  readonly defense: number;
  /** Halves what gets past Defense, rounding down. */
  readonly shield?: boolean;
}

const afterDefense = (total: number, { defense, shield }: Guard) =>
  Math.floor(Math.max(0, total - defense) / (shield ? 2 : 1));

/** The exact chance to hit, and mean damage with misses included. */
export function oddsOf(attack: Attack, guard: Guard): { chance: number; damage: number } {
  const chance = chanceAbove(attack.hit, guard.dodge);
  return { chance, damage: chance * meanOf(attack.damage, (total) => afterDefense(total, guard)) };
}

/** The mean damage of a hit, to the nearest point. */
export const usualDamage = (attack: Attack, guard: Guard): number =>
  Math.round(meanOf(attack.damage, (total) => afterDefense(total, guard)));

export interface Outcome {
  readonly toHit: number;
  /** Null for a miss. */
  readonly damage: number | null;
  readonly lines: readonly EntryLine[];
}

export function rollAttack(attack: Attack, guard: Guard, roll: Roller): Outcome {
  const hit = rollPool(attack.hit, roll);
  if (hit.total <= guard.dodge) {
    const text = `${hit.working} does not beat Dodge ${guard.dodge}.`;
    return { toHit: hit.total, damage: null, lines: [{ dice: hit.dice, text }] };
  }
  const harm = rollPool(attack.damage, roll);
  const damage = afterDefense(harm.total, guard);
  const working = harm.working === `${harm.total}` ? '' : `${harm.working}. `;
  return {
    toHit: hit.total,
    damage,
    lines: [
      { dice: hit.dice, text: `${hit.working} beats Dodge ${guard.dodge}.` },
      {
        dice: harm.dice,
        text: `${working}${harm.total} − ${guard.defense} Defense${guard.shield ? ', halved by Shield' : ''} = ${damage} damage.`,
      },
    ],
  };
}
