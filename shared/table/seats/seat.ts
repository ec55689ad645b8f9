import type { Kind, Views } from '../../engine/kind.ts';
import type { SeatId, Viewer } from '../../engine/viewer.ts';
import { Actor, type ActorId, withCrew } from '../actors/actor.ts';

export interface SeatView {
  readonly id: SeatId;
  readonly name: string;
  readonly role: 'gm' | 'player';
  /** Who they play. It outlives that actor's removal, so that an undo gives them back. */
  readonly actor: ActorId | null;
}

export interface Seat extends SeatView {
  /**
   * What a player's device shows to get this seat again. The GM's link is enough for the GM.
   * A player's seat without a key is vacant, and goes to the next to join under its name.
   */
  readonly key: string | null;
}

export const Seat: Kind<'seat', Seat, SeatView> = {
  name: 'seat',
  view: ({ id, name, role, actor }) => ({ id, name, role, actor }),
  lasting: true,
};

/** The actor that a viewer plays, if they have one. */
export function ownActor(views: Views, { seat }: Viewer): ActorId | undefined {
  const actor = seat && views.get(Seat, seat)?.actor;
  return actor ? views.get(Actor, actor)?.id : undefined;
}

export const playerOf = (views: Views, actor: ActorId): SeatView | undefined =>
  views.all(Seat).find((seat) => seat.actor === actor);

/** The GM controls everyone; a player, their own actor and whatever it is aboard. */
export function controls(views: Views, viewer: Viewer, actor: ActorId): boolean {
  if (viewer.role === 'gm') return true;
  const own = ownActor(views, viewer);
  return own !== undefined && withCrew(views, actor).includes(own);
}
