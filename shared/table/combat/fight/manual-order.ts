import { sure } from '../../../engine/kind.ts';
import type { Play } from '../../core/table/system.ts';
import { Combatant, type CombatantId } from './fight.ts';

/** Gives combatants the initiatives that put them in this order. */
export function rank({ tx }: Play, order: readonly Combatant[]): void {
  for (const [n, { id }] of order.entries())
    tx.update(Combatant, id, { initiative: order.length - n });
}

/** The party first, and each side by name. */
export const partyFirst = (a: Combatant, b: Combatant): number =>
  b.side.localeCompare(a.side) || a.name.localeCompare(b.name);

/** Opens a list that nobody rolls for. */
export function openByName(play: Play, combatants: readonly Combatant[]): CombatantId {
  const order = combatants.toSorted(partyFirst);
  rank(play, order);
  return sure(order[0]).id;
}
