import type { Id } from '../../../engine/id.ts';
import type { Kind } from '../../../engine/kind.ts';
import { isIn, type SeatId } from '../../../engine/viewer.ts';
import { Actor, type ActorId, knows } from '../../core/actors/actor.ts';
import { Seat } from '../../core/seats/seat.ts';
import type { Play } from '../../core/table/system.ts';
import type { Stunt } from './stunt.ts';

/** A player's stunt that waits for the GM. Nobody else sees it until it happens. */
export interface Proposal extends Stunt {
  readonly id: Id<'proposal'>;
  readonly seat: SeatId;
  readonly actor: ActorId;
  readonly target: ActorId | null;
  readonly cost: number;
}

export const Proposal: Kind<'stunt-proposal', Proposal> = {
  name: 'stunt-proposal',
  view({ id, seat, actor, target, words, dice, effect, condition, cost }, viewer, world) {
    if (!isIn(['gm', seat], viewer) || !knows(world, viewer, actor)) return undefined;
    const known = target && knows(world, viewer, target) ? target : null;
    return { id, seat, actor, target: known, words, dice, effect, condition, cost };
  },
  personal: true,
};

/** A proposal goes with its player or its actor, and outlives its target. */
export function reconcileProposals({ tx }: Play): void {
  for (const { id, seat, actor, target } of tx.all(Proposal)) {
    if (!tx.get(Seat, seat) || !tx.get(Actor, actor)) tx.remove(Proposal, id);
    else if (target && !tx.get(Actor, target)) tx.update(Proposal, id, { target: null });
  }
}
