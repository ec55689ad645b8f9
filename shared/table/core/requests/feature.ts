import { z } from 'zod';
import { isRefusal, type Refusal, refuse } from '../../../engine/result.ts';
import { EVERYONE } from '../../../engine/viewer.ts';
import { type ActorId, nameOf } from '../actors/actor.ts';
import { namesNobodyHidden } from '../actors/narrate.ts';
import { removeOrphans } from '../actors/removal.ts';
import { checkControl } from '../seats/permission.ts';
import { senderName } from '../seats/seat.ts';
import { actorField, command, SEATED } from '../table/command.ts';
import type { Feature } from '../table/feature.ts';
import type { Play } from '../table/system.ts';
import { listed } from '../table/wording.ts';
import { type AskedRoll, MOST_ASKED_ROLLS, RollRequest } from './request.ts';

/** Names an asked roll by its actor and its `key`. With no key, it is the actor's oldest. */
export const answerField = z.object({ actor: actorField, key: z.string().max(64).optional() });

/** Asks each actor for a roll, and tells the table. `purpose` follows "to", and is public. */
export function askFor(
  play: Play,
  actors: readonly ActorId[],
  roll: Omit<AskedRoll, 'key'>,
  purpose: string,
): Refusal | undefined {
  if (!actors.every((actor) => namesNobodyHidden(play, { actor })))
    return refuse('Only someone whom the players can see can be asked.', 'actors');
  const key = play.newId();
  for (const id of actors) {
    const rolls = [...rollsAskedOf(play, id), { key, ...roll }];
    if (rolls.length > MOST_ASKED_ROLLS) {
      const name = nameOf(play.truth, id);
      return refuse(`${name} has ${MOST_ASKED_ROLLS} rolls waiting. Make or dismiss one first.`);
    }
    play.tx.put(RollRequest, { id, rolls });
  }
  const names = listed(actors.map((id) => nameOf(play.truth, id)));
  const text = `${senderName(play)} asks ${names} to ${purpose}.`;
  return void play.post(EVERYONE, { type: 'check.asked', text });
}

/** Removes a roll from an actor's list and returns it, for the game to roll. */
export function takeRequest(
  play: Play,
  { actor, key }: z.output<typeof answerField>,
): AskedRoll | Refusal {
  const refusal = checkControl(play, actor);
  if (refusal) return refusal;
  const asked = rollsAskedOf(play, actor);
  const taken = asked.find((roll) => key === undefined || roll.key === key);
  const rolls = asked.filter((roll) => roll !== taken);
  if (rolls.length > 0) play.tx.put(RollRequest, { id: actor, rolls });
  else play.tx.remove(RollRequest, actor);
  return taken ?? refuse('That roll has already been made or dismissed.');
}

const rollsAskedOf = ({ tx }: Play, actor: ActorId) => tx.get(RollRequest, actor)?.rolls ?? [];

export const requestsFeature = {
  kinds: [RollRequest],
  commands: [
    command({
      type: 'request.dismiss',
      input: answerField,
      roles: SEATED,
      undo: 'dismissing a roll',
      run(play, answer) {
        const request = takeRequest(play, answer);
        return isRefusal(request) ? request : undefined;
      },
    }),
  ],
  reconcile: (play) => removeOrphans(play, RollRequest),
} as const satisfies Feature;
