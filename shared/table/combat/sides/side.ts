import { sure, type Views } from '../../../engine/kind.ts';
import type { Viewer } from '../../../engine/viewer.ts';
import { Actor, type ActorId, isInParty, type Side } from '../../core/actors/actor.ts';
import { controls, ownActor } from '../../core/seats/seat.ts';
import type { Figure, Play } from '../../core/table/system.ts';
import { Token } from '../../map/tokens/token.ts';
import { actingCombatant, activePilot } from '../fight/fight.ts';
import { Health } from '../health/health.ts';

declare module '../../core/table/feature.ts' {
  interface Feature {
    /** Runs just before an actor changes side, and so leaves their squad. */
    changeSide?(play: Play, actor: ActorId, side: Side): void;
  }
}

/** Moves an actor to a side, without logging it. One who joins the party is revealed. */
export function changeSide(play: Play, id: ActorId, side: Side): void {
  const { tx } = play;
  if (sure(tx.get(Actor, id)).side === side) return;
  for (const feature of play.game.features) feature.changeSide?.(play, id, side);
  const joins = side === 'party';
  tx.update(Actor, id, { side, squad: null, handedTo: null, ...(joins && { known: true }) });
  if (tx.get(Health, id)) tx.update(Health, id, { disclosed: joins });
  if (joins && tx.get(Token, id)) tx.update(Token, id, { hidden: false });
}

export const FOE_COLOUR = '#8d7f9e';

const LOOKS = {
  party: { colour: '#4fd1c5', form: 'Ally' },
  bystanders: { colour: '#d9c3a0', form: 'Bystander' },
  foes: {},
};

/** How an actor who is not one of the players' characters looks, given how they would look as a foe. */
export const figureOnSide = (views: Views, actor: ActorId, asFoe: Figure): Figure => ({
  ...asFoe,
  ...LOOKS[views.get(Actor, actor)?.side ?? 'foes'],
});

/** How a character with a sheet looks. Outside the party they keep their art, and lose their colours. */
export function characterOnSide(views: Views, actor: ActorId, own: Figure, colour: string): Figure {
  if (isInParty(views, actor)) return own;
  return figureOnSide(views, actor, { ...own, colour, emblem: null, form: 'Evil' });
}

/** Which of a player's actors they are playing now: the selected one, the acting one, or their own. */
export function currentActor(
  views: Views,
  viewer: Viewer,
  selected: readonly ActorId[],
): ActorId | undefined {
  const own = ownActor(views, viewer);
  const body = [...selected, ...(actingCombatant(views)?.members ?? [])].find((id) =>
    controls(views, viewer, id),
  );
  if (!body || (own && views.get(Actor, own)?.aboard === body)) return own;
  return activePilot(views, body);
}
