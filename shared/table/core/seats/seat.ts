import type { Kind, Views, World } from '../../../engine/kind.ts';
import { refuse } from '../../../engine/result.ts';
import type { SeatId, Viewer } from '../../../engine/viewer.ts';
import {
  Actor,
  type ActorId,
  actorsAboard,
  actorsOnSide,
  isInParty,
  withCrew,
} from '../actors/actor.ts';
import type { Rulebook } from '../table/system.ts';

export interface SeatView {
  readonly id: SeatId;
  readonly name: string;
  readonly role: 'gm' | 'player';
  /** The seat that the GM's link opens. Any other GM is a co-GM. */
  readonly owner: boolean;
  /** Who they play. It stays set if that actor is removed, since an undo may restore the actor. */
  readonly actor: ActorId | null;
}

export interface Seat extends SeatView {
  /**
   * The secret with which a device gets this seat again, even after the link is replaced.
   * Without one, a seat other than the owner's is vacant until a claim or a handover fills it.
   */
  readonly key: string | null;
}

export const Seat: Kind<'seat', Seat, SeatView> = {
  name: 'seat',
  view: ({ id, name, role, owner, actor }) => ({ id, name, role, owner, actor }),
  outsideUndo: true,
};

export const NO_SUCH_SEAT = refuse('Nobody has that seat.', 'seat');
export const OWNER_ONLY = refuse('Only the GM who has the GM link can do that.');

export const isOwner = (world: World, { seat }: Viewer): boolean =>
  seat !== null && world.get(Seat, seat)?.owner === true;

export const OWNER_NAME = 'GM';

/** Drops case, spaces and the invisible characters that come with pasted text. */
const comparable = (name: string) =>
  name
    .normalize('NFKC')
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase();

export const isSameName = (a: string, b: string): boolean => comparable(a) === comparable(b);

/** The one of these names that was meant. An older table may have both "Jo Ann" and "JoAnn". */
export const findName = (names: readonly string[], typed: string): string | undefined =>
  names.includes(typed) ? typed : names.find((name) => isSameName(name, typed));

/** The sender's name for the start of a sentence. The owner is "The GM". */
export function senderName({ seen, viewer }: { seen: Views; viewer: Viewer }): string {
  const seat = viewer.seat && seen.get(Seat, viewer.seat);
  return seat && !seat.owner ? seat.name : 'The GM';
}

/** A viewer's own character, if they have one. The GM plays one who has left the party, until they return. */
export function ownActor(views: Views, { seat }: Viewer): ActorId | undefined {
  const actor = seat && views.get(Seat, seat)?.actor;
  return actor && isInParty(views, actor) ? actor : undefined;
}

/** The actor, if it is one that a player can take as their own character. An ally without a sheet is not. */
export function playable(rules: Rulebook, views: Views, id: ActorId) {
  const isCharacter =
    isInParty(views, id) && views.find(actorsAboard, id).length === 0 && rules.sheet(views, id);
  return isCharacter ? views.get(Actor, id) : undefined;
}

/** The seat whose own character this is, or else the seat that it was handed to. */
export function playerOf(views: Views, id: ActorId): SeatView | undefined {
  const actor = views.get(Actor, id);
  if (actor?.side !== 'party') return undefined;
  const handed = actor.handedTo ? views.get(Seat, actor.handedTo) : undefined;
  return views.all(Seat).find((seat) => seat.actor === id) ?? handed;
}

const plays = (views: Views, { seat }: Viewer, actor: ActorId): boolean =>
  playerOf(views, actor)?.id === seat;

/** A player's own character, and then the allies that they were handed. */
export function playedBy(views: Views, viewer: Viewer): ActorId[] {
  const own = ownActor(views, viewer);
  const party = views.find(actorsOnSide, 'party').map(({ id }) => id);
  const allies = party.filter((id) => id !== own && plays(views, viewer, id));
  return own ? [own, ...allies] : allies;
}

/** The GM controls everyone; a player, those whom they play and whatever those are aboard. */
export const controls = (views: Views, viewer: Viewer, actor: ActorId): boolean =>
  viewer.role === 'gm' || withCrew(views, actor).some((id) => plays(views, viewer, id));
