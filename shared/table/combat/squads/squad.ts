import type { Views } from '../../../engine/kind.ts';
import { Actor, type ActorId, bodyOf } from '../../core/actors/actor.ts';
import { Token, tokenOf } from '../../map/tokens/token.ts';
import { actorsInSquad } from '../fight/fight.ts';
import { isDown } from '../health/health.ts';
import { attackableBy } from '../health/opponents.ts';
import { Charge } from '../movement/movement.ts';

/** The standing members of an actor's squad who are as hidden as the actor is, by number. */
function squadOf(views: Views, actor: ActorId): ActorId[] {
  const squad = views.get(Actor, actor)?.squad;
  if (!squad) return [actor];
  const hidden = views.get(Token, actor)?.hidden;
  return views
    .find(actorsInSquad, squad)
    .filter(({ id }) => !isDown(views, id) && views.get(Token, id)?.hidden === hidden)
    .sort((a, b) => (a.number ?? 0) - (b.number ?? 0))
    .map(({ id }) => id);
}

/** The foes that a squad command applies to: those selected, or a single selected foe's squad. */
export function groupOf(views: Views, picked: readonly ActorId[]): readonly ActorId[] {
  const foes = picked.filter((id) => views.get(Actor, id)?.side === 'foes');
  const [only, other] = foes;
  return only && !other ? squadOf(views, only) : foes;
}

/** The opponent that an actor was sent at, while that opponent is standing on the same map. */
export function chargeTargetOf(views: Views, actor: ActorId): ActorId | undefined {
  const [charge, token] = [views.get(Charge, actor), tokenOf(views, actor)];
  if (!charge || !token) return undefined;
  const target = bodyOf(views, charge.target);
  return attackableBy(views, token).find(({ id }) => id === target)?.id;
}
