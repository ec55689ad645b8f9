import { Actor, type ActorId, newActor, type SquadId } from '../actors/actor.ts';
import type { Play } from '../system.ts';
import { place, type Spot } from '../tokens/placement.ts';
import type { Foe } from './foe.ts';

/** Brings `foe.count` of a foe onto a map. */
export function deploy(play: Play, foe: Foe, spot: Omit<Spot, 'size'>): ActorId[] {
  const squad: SquadId | null = foe.squad ? play.newId() : null;
  const ids = Array.from({ length: foe.count }, (): ActorId => play.newId());
  for (const id of ids) play.tx.put(Actor, newActor(id, foe.name, 'foes', squad));
  play.rules.enlist(play, foe, ids);
  place(play, ids, { ...spot, size: foe.size });
  return ids;
}
