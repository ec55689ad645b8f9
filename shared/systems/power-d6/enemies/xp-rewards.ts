import { sum } from '../../../dice/die.ts';
import type { Views } from '../../../engine/kind.ts';
import type { Transaction } from '../../../engine/transaction.ts';
import { Combatant, fightEnded } from '../../../table/combat/fight/fight.ts';
import { Health } from '../../../table/combat/health/health.ts';
import { Actor, type ActorId, actorsOnSide } from '../../../table/core/actors/actor.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { addToTally, Tally, tallyOf } from '../../../table/core/tallies/tally.ts';
import { rulingsOf } from '../house-rules.ts';
import { Defeat } from './defeat.ts';
import { Enemy, RANKS, type Rank } from './enemy.ts';

/** Names the tally of a rank's enemies that were beaten today and not yet awarded XP for. */
const beaten = (rank: Rank) => `beaten-${rank}`;

/** The XP that the house rules suggest for those enemies. Soldiers and elites count once in all. */
export function xpRewardsOf(views: Views): { xp: number; label: string }[] {
  const { xpForSoldiers, xpForMonster, xpForGiant } = rulingsOf(views);
  const count = (rank: Rank) => tallyOf(views, 'party', beaten(rank));
  const each = (rank: Rank, xp: number) => ({
    xp: xp * count(rank),
    label: count(rank) === 1 ? `a ${rank}` : `${count(rank)} ${rank}s`,
  });
  return [
    { xp: count('soldier') + count('elite') > 0 ? xpForSoldiers : 0, label: 'soldiers' },
    each('monster', xpForMonster),
    each('giant', xpForGiant),
  ].filter(({ xp }) => xp > 0);
}

export const xpOwed = (views: Views): number => sum(xpRewardsOf(views).map(({ xp }) => xp));

export function clearXpRewards(tx: Transaction): void {
  for (const rank of RANKS) tx.remove(Tally, `party/${beaten(rank)}`);
}

/** The players see the tally, so it leaves out an enemy whom they do not know of. */
export function noteBeaten(tx: Transaction, id: ActorId): void {
  const rank = tx.before.get(Enemy, id)?.rank;
  const actor = tx.before.get(Actor, id);
  if (rank && actor?.known && actor.side === 'foes') addToTally(tx, 'party', beaten(rank), 'day');
}

/**
 * Counts a wiped-out squad's members when the fight ends, or earlier if the GM removes them.
 * A monster is counted when its fate is chosen, or when it is removed instead.
 */
export function countBeatenEnemies({ tx }: Play): void {
  const leaving = fightEnded(tx)
    ? tx.before.find(actorsOnSide, 'foes')
    : tx.changesTo(Actor).flatMap(({ before, after }) => (before && !after ? before : []));
  const stands = (id: ActorId) => (tx.get(Health, id)?.hp ?? 0) > 0;
  for (const { id, squad } of leaving) {
    if (tx.before.get(Defeat, id)) {
      if (!tx.get(Actor, id)) noteBeaten(tx, id);
      continue;
    }
    const fell =
      tx.before.get(Health, id)?.hp === 0 && tx.before.get(Enemy, id)?.rank !== 'monster';
    const wipedOut = tx.before.get(Combatant, squad ?? id)?.members.some(stands) === false;
    if (fell && wipedOut) noteBeaten(tx, id);
  }
}
