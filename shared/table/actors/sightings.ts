import { EVERYONE } from '../../engine/viewer.ts';
import { isStage, stageChanged } from '../scenes/scene.ts';
import type { Play } from '../system.ts';
import { Token } from '../tokens/token.ts';
import { Actor, type ActorId, actorsOnSide, headCount } from './actor.ts';

/** The one place that decides which foes the players know of. */
export function noteSightings(play: Play): void {
  const { tx } = play;
  const suspects = stageChanged(tx) ? tx.find(actorsOnSide, 'foes') : tx.changesTo(Token);
  const found: Actor[] = [];
  for (const { id } of suspects) {
    const actor = tx.get(Actor, id);
    if (actor?.side !== 'foes' || actor.known === isInView(play, id)) continue;
    if (actor.known) tx.update(Actor, id, { known: false });
    else found.push(actor);
  }
  if (found.length > 0) introduce(play, found);
}

function isInView({ tx }: Play, id: ActorId): boolean {
  const token = tx.get(Token, id);
  return token !== undefined && !token.hidden && isStage(tx, token.scene);
}

function introduce(play: Play, found: readonly Actor[]): void {
  const inUse = new Map<string, Set<number>>();
  const numbersOf = (name: string) => inUse.get(name) ?? new Set<number>();
  for (const { name, number, known } of play.tx.find(actorsOnSide, 'foes')) {
    if (known && number) inUse.set(name, numbersOf(name).add(number));
  }
  const arrivals = found.map((actor): Actor => {
    const taken = numbersOf(actor.name);
    let number = actor.number ?? 1;
    while (taken.has(number)) number++;
    inUse.set(actor.name, taken.add(number));
    return { ...actor, number, known: true };
  });
  for (const actor of arrivals) play.tx.put(Actor, actor);

  const [first] = arrivals;
  play.post(EVERYONE, {
    type: 'foe.appeared',
    text: `${headCount(arrivals)} ${arrivals.length === 1 ? 'appears' : 'appear'}!`,
    actor: first?.id,
  });
}
