import { z } from 'zod';
import { type Refusal, refuse } from '../../engine/result.ts';
import type { ActorId } from '../actors/actor.ts';
import { actorField, command, SEATED } from '../command.ts';
import { checkControl } from '../permission.ts';
import type { Play } from '../system.ts';
import { RollRequest } from './request.ts';

/** Closes an actor's request and hands it over, for the game to roll. */
export function takeRequest(play: Play, actor: ActorId): RollRequest | Refusal {
  const refusal = checkControl(play, actor);
  if (refusal) return refusal;
  const request = play.tx.get(RollRequest, actor);
  play.tx.remove(RollRequest, actor);
  return request ?? refuse('That roll has already been made or dismissed.');
}

export const requestCommands = [
  command({
    type: 'request.dismiss',
    input: z.object({ actor: actorField }),
    roles: SEATED,
    undo: 'dismissing a roll',
    run(play, { actor }) {
      const request = takeRequest(play, actor);
      return 'reason' in request ? request : undefined;
    },
  }),
] as const;
