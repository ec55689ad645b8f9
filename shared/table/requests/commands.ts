import { z } from 'zod';
import { isRefusal, type Refusal, refuse } from '../../engine/result.ts';
import { EVERYONE } from '../../engine/viewer.ts';
import { type ActorId, nameOf } from '../actors/actor.ts';
import { actorField, command, SEATED } from '../command.ts';
import { checkControl } from '../permission.ts';
import { senderOf } from '../seats/seat.ts';
import type { Play } from '../system.ts';
import { listed } from '../wording.ts';
import { RollRequest } from './request.ts';

/** Asks each actor for a roll, and tells the table. `deed` follows "to", and must keep any secret. */
export function askFor(
  play: Play,
  actors: readonly ActorId[],
  request: Omit<RollRequest, 'id'>,
  deed: string,
): undefined {
  for (const id of actors) play.tx.put(RollRequest, { id, ...request });
  const names = listed(actors.map((id) => nameOf(play.truth, id)));
  play.post(EVERYONE, { type: 'check.asked', text: `${senderOf(play)} asks ${names} to ${deed}.` });
}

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
      return isRefusal(request) ? request : undefined;
    },
  }),
] as const;
