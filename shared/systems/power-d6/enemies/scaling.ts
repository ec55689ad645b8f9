import { sum } from '../../../dice/die.ts';
import type { Views } from '../../../engine/kind.ts';
import { partySheets } from '../../../table/core/actors/actor.ts';
import { Ranger } from '../rangers/ranger.ts';
import type { EnemyRoll, Rank, Stats } from './enemy.ts';

export interface Party {
  readonly level: number;
  readonly size: number;
}

/** The party that enemies are scaled to. An empty party counts as five level-1 rangers. */
export function partyOf(views: Views): Party {
  const levels = partySheets(views, Ranger).map(({ level }) => level);
  if (levels.length === 0) return { level: 1, size: 5 };
  return { level: Math.round(sum(levels) / levels.length), size: levels.length };
}

export const GIANT_FEET = 60;

const d6 = (dice: number, bonus: number, times = 1): EnemyRoll => ({ dice, bonus, times });

/** What we suggest for an enemy of this rank against this party. */
export function statsFor(rank: Rank, { level, size }: Party): Stats {
  const edge = 1 + Math.floor(level / 2);
  const byLevel = (first: number, later: number) => (level === 1 ? first : later);
  switch (rank) {
    case 'soldier':
      return {
        hp: byLevel(8, 11),
        dodge: 2 + edge,
        defense: 1,
        hit: d6(1, edge),
        damage: d6(1, 1 + edge),
        turns: 1,
      };
    case 'elite':
      return {
        hp: byLevel(24, 33),
        dodge: 3 + edge,
        defense: 2,
        hit: d6(2, edge),
        damage: d6(2, 1 + level),
        turns: 1,
      };
    case 'monster':
      return {
        hp: byLevel(17, 25) * size,
        dodge: 5 + edge,
        defense: 4,
        hit: d6(2, edge),
        damage: d6(3, level),
        turns: Math.ceil(size / 2),
      };
    case 'giant':
      // The formulas assume a Megazord, which needs two rangers. With one they fall below a soldier's.
      if (size < 2) return statsFor(rank, { level, size: 2 });
      return {
        hp: size * (9 * size + 2 * edge - 7),
        dodge: 3 * size - 1,
        defense: size + 3,
        hit: d6(2, edge - 1),
        damage: d6(size, Math.floor((size * (3 * level - 7)) / 2), 5),
        lightDamage: d6(3, 10 + 2 * level),
        turns: 2,
      };
  }
}
