import type { Views } from '#shared/engine/kind.ts';
import type { Viewer } from '#shared/engine/viewer.ts';
import { actionOf, offersFor, targetsOf } from '#shared/table/combat/actions/offers.ts';
import { activePilot, isActing } from '#shared/table/combat/fight/fight.ts';
import { currentActor } from '#shared/table/combat/sides/side.ts';
import { type ActorId, bodyOf } from '#shared/table/core/actors/actor.ts';
import { playedBy } from '#shared/table/core/seats/seat.ts';
import type { Rulebook } from '#shared/table/core/table/system.ts';

/** Every action of an actor's, with no target yet. */
const ownChoices = (rules: Rulebook, views: Views, actor: ActorId) =>
  offersFor(rules, views, actor).map((offer) => ({ actor, offer, target: undefined }));

const choicesAgainst = (rules: Rulebook, views: Views, actor: ActorId, token: ActorId) =>
  offersFor(rules, views, actor).flatMap((offer) =>
    targetsOf(views, actor, actionOf(rules, views, actor, offer.id))
      .filter(({ id }) => id === token)
      .map((target) => ({ actor, offer, target })),
  );

/**
 * A player gets their own token's actions, or what they can do to another. The GM gets what the
 * selected actor can do to the token on their turn, or else the token's own actions.
 */
export function choicesAt(
  rules: Rulebook,
  views: Views,
  viewer: Viewer,
  token: ActorId,
  selected: ActorId | undefined,
) {
  if (viewer.role !== 'gm') {
    const own = playedBy(views, viewer).find((id) => bodyOf(views, id) === token);
    if (own) return ownChoices(rules, views, own);
    const actor = currentActor(views, viewer, selected ? [selected] : []);
    return actor ? choicesAgainst(rules, views, actor, token) : [];
  }
  const other = selected && selected !== token && activePilot(views, selected);
  const against = other && isActing(views, other) ? choicesAgainst(rules, views, other, token) : [];
  const usable = against.filter(({ offer, target }) => !offer.objection && !target.objection);
  return usable.length > 0 ? usable : ownChoices(rules, views, activePilot(views, token));
}
