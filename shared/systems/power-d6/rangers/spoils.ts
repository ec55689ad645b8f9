import { sum } from '../../../dice/die.ts';
import type { Views } from '../../../engine/kind.ts';
import type { Transaction } from '../../../engine/transaction.ts';
import { Actor, type ActorId, actorsOnSide } from '../../../table/actors/actor.ts';
import { Combatant, Fight } from '../../../table/fight/fight.ts';
import { isDown } from '../../../table/health/health.ts';
import type { Play } from '../../../table/system.ts';
import { addToTally, Tally, tallyOf } from '../../../table/tallies/tally.ts';
import { Enemy, RANKS, type Rank } from '../enemies/enemy.ts';
import { rulingsOf } from '../house-rules.ts';

/** The party's tally of the enemies of a rank that it has beaten today, and had no XP for. */
const beaten = (rank: Rank) => `beaten-${rank}`;

/** The XP that the house rules suggest for those enemies. Soldiers and elites count once in all. */
export function spoilsOf(views: Views): { xp: number; label: string }[] {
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

export const xpOwed = (views: Views): number => sum(spoilsOf(views).map(({ xp }) => xp));

export function clearSpoils(tx: Transaction): void {
  for (const rank of RANKS) tx.remove(Tally, `party/${beaten(rank)}`);
}

/** The players see the tally, so it leaves out an enemy whom they do not know of. */
export function noteBeaten(tx: Transaction, id: ActorId): void {
  const rank = tx.get(Enemy, id)?.rank;
  if (rank && tx.get(Actor, id)?.known) addToTally(tx, 'party', beaten(rank), 'day');
}

/** Counts the fallen as a fight ends. A monster is counted sooner, when its fate is chosen. */
export function settleSpoils({ tx, truth }: Play): void {
  if (!tx.changesTo(Fight).some(({ after }) => after === null)) return;
  const over = tx.before.all(Combatant).filter(({ members }) => members.length === 0);
  const emptied = new Set<string>(over.map(({ id }) => id));
  for (const { id, squad } of tx.find(actorsOnSide, 'foes')) {
    if (emptied.has(squad ?? id) && isDown(truth, id) && tx.get(Enemy, id)?.rank !== 'monster')
      noteBeaten(tx, id);
  }
}
