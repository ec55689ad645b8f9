import type { Index, Kind } from '../../../engine/kind.ts';
import { ANY, EVERYONE } from '../../../engine/viewer.ts';
import { Actor, type ActorId, headCount } from '../../core/actors/actor.ts';
import type { Play } from '../../core/table/system.ts';
import { tableOf } from '../../core/table/table.ts';
import { Explored } from '../fog/explored.ts';
import { sightBlockersChanged } from '../props/blocking.ts';
import {
  darknessHides,
  gridOf,
  MOST_SIGHT_CELLS,
  Scene,
  stageChanged,
  stageOf,
} from '../scenes/scene.ts';
import { Token, tokensAround, tokensIn } from '../tokens/token.ts';
import { Walls } from '../walls/wall.ts';
import { activeLights } from './illumination.ts';
import { Sight } from './sight.ts';
import { visibilityIn } from './visibility.ts';

/** Sets `known` on the foes and bystanders whom players can see, and clears it on the rest. */
export function reconcileKnownActors(play: Play): void {
  const { tx, truth } = play;
  const sees = visibilityIn(truth, ANY.player, tableOf(truth).stage);
  const found: Actor[] = [];
  for (const id of new Set(actorsToCheck(play))) {
    const [actor, token] = [tx.get(Actor, id), tx.get(Token, id)];
    if (!actor || actor.side === 'party') continue;
    if (actor.known === Boolean(token && sees?.token(token))) continue;
    if (actor.known) tx.update(Actor, id, { known: false });
    else found.push(actor);
  }
  introduce(play, found);
}

/** The actors who may have come into view or left it. After a move, only those nearby. */
function actorsToCheck(play: Play): ActorId[] {
  const { tx, truth } = play;
  if (play.fullPass || stageChanged(tx)) return tx.all(Actor).map(({ id }) => id);
  const stage = stageOf(truth);
  const mapKinds: Kind[] = [Scene, stage.fog === 'sight' ? Walls : Explored];
  const sights = tx
    .changesTo(Sight)
    .flatMap(({ before, after }) => [before, after])
    .flatMap((sight) => (sight?.scene === stage.id ? [sight] : []));
  const mapChanged =
    mapKinds.some((kind) => tx.changesTo(kind).length > 0) || sightBlockersChanged(tx);
  const tokens = mapChanged
    ? tx.find(tokensIn, stage.id)
    : sights.flatMap((sight) =>
        'eye' in sight
          ? tokensAround(tx, gridOf(truth, stage.id), stage.id, sight.eye, MOST_SIGHT_CELLS)
          : tx.find(tokensIn, stage.id),
      );
  const relit = mapChanged || !darknessHides(stage) ? [] : tokensRelit(play, stage);
  return [
    ...play.touched(Token),
    ...play.touched(Actor),
    ...[...tokens, ...relit].map(({ id }) => id),
  ];
}

/** The tokens around each light that was switched, moved or changed. */
function tokensRelit({ tx, truth }: Play, { id }: Scene): Token[] {
  const [before, after] = [new Set(activeLights(tx.before, id)), new Set(activeLights(tx, id))];
  return [...before, ...after]
    .filter((light) => before.has(light) !== after.has(light))
    .flatMap(({ at, dim }) => tokensAround(tx, gridOf(truth, id), id, at, dim));
}

const knownByName: Index<Actor> = {
  kind: Actor,
  keys: ({ known, name }) => (known ? [name] : []),
};

/** Numbers those who have come into view, and announces those who are new. */
function introduce(play: Play, found: readonly Actor[]): void {
  const inUse = new Map<string, Set<number | null>>();
  const numbersOf = (name: string) =>
    inUse.get(name) ?? new Set(play.tx.find(knownByName, name).map(({ number }) => number));
  const arrivals = found.map((actor): Actor => {
    const taken = numbersOf(actor.name);
    let number = actor.number ?? 1;
    while (taken.has(number)) number++;
    inUse.set(actor.name, taken.add(number));
    return { ...actor, number, known: true };
  });
  for (const actor of arrivals) play.tx.put(Actor, actor);

  // A foe who only steps back into view is not announced again.
  const newcomers = arrivals.filter(
    ({ id }) => !play.tx.before.get(Actor, id)?.number || play.tx.before.get(Token, id)?.hidden,
  );
  const [first] = newcomers;
  if (!first) return;
  const villain = newcomers.find(
    ({ id, side }) =>
      side === 'foes' &&
      !play.tx.before.get(Actor, id)?.number &&
      play.rules.isVillain?.(play.truth, id),
  );
  play.post(EVERYONE, {
    type: 'foe.appeared',
    text: `${headCount(newcomers)} ${newcomers.length === 1 ? 'appears' : 'appear'}!`,
    actor: (villain ?? first).id,
    ...(villain && { moment: 'entrance' }),
  });
}
