import type { Kind, Row } from '../engine/kind.ts';
import { firstRefusal, type Refusal, refuse } from '../engine/result.ts';
import { type Audience, EVERYONE, GM_ONLY, type Role } from '../engine/viewer.ts';
import type { ActorId } from '../table/core/actors/actor.ts';
import { checkControl } from '../table/core/seats/permission.ts';
import type { Play } from '../table/core/table/system.ts';

/** Runs `step` if `id` is a ranger of the game's `kind` whom the sender may act for. */
export function withRanger<Stored extends Row & { id: ActorId }, Ranger extends Row>(
  play: Play,
  kind: Kind<string, Stored, Ranger>,
  id: ActorId,
  step: (ranger: Ranger) => Refusal | undefined,
): Refusal | undefined {
  const ranger = play.seen.get(kind, id);
  return checkControl(play, id) ?? (ranger ? step(ranger) : refuse('Only a ranger can do that.'));
}

/** Refuses unless all of these are rangers whom the sender may act for. */
export const checkRangers = <Stored extends Row & { id: ActorId }>(
  play: Play,
  kind: Kind<string, Stored, Row>,
  ids: readonly ActorId[],
): Refusal | undefined => firstRefusal(ids, (id) => withRanger(play, kind, id, () => undefined));

/** Who sees the dice that someone rolls for a new ranger. The GM's may be for a secret villain. */
export const audienceOfDice = (roller: Role | undefined): Audience =>
  roller === 'gm' ? GM_ONLY : EVERYONE;
