import type { Kind } from '../../engine/kind.ts';
import { type ActorId, foundOrLost, knows } from '../actors/actor.ts';

/** A roll that the GM has asked of an actor. It blocks nothing, and a newer one replaces it. */
export interface RollRequest {
  readonly id: ActorId;
  /** What to roll, in the game's words: "Perception". */
  readonly test: string;
  readonly target: number;
  readonly secret: boolean;
}

export interface RollRequestView extends Omit<RollRequest, 'target'> {
  /** Null where it is a secret from the viewer. */
  readonly target: number | null;
}

export const RollRequest: Kind<'roll-request', RollRequest, RollRequestView> = {
  name: 'roll-request',
  view({ id, test, target, secret }, viewer, world) {
    if (!knows(world, viewer, id)) return undefined;
    return { id, test, secret, target: secret && viewer.role !== 'gm' ? null : target };
  },
  stirredBy: foundOrLost,
};
