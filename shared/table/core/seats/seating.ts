import { type Refusal, refuse } from '../../../engine/result.ts';
import { EVERYONE, type SeatId } from '../../../engine/viewer.ts';
import { type ActorId, nameOf } from '../actors/actor.ts';
import type { Play } from '../table/system.ts';
import { freeName } from '../table/wording.ts';
import { claimsTo, declineClaim, withdrawClaim } from './claim.ts';
import { isLocked } from './link.ts';
import { isSameName, Seat } from './seat.ts';

export const MOST_SEATS = 200;

/** Creates a player's seat, unless this key has one. A matching name never grants an existing seat. */
export function seatPlayer(play: Play, wanted: string, key: string): Refusal | undefined {
  const seats = play.tx.all(Seat);
  if (seats.some((seat) => seat.key === key)) return undefined;
  if (isLocked(play.tx))
    return refuse('The GM has locked this table. Ask them to unlock it, and try again.');
  if (seats.length >= MOST_SEATS) return refuse(`This table is full: it has ${MOST_SEATS} seats.`);
  const name = freeName(wanted, (one) => seats.some((seat) => isSameName(seat.name, one)));
  withdrawClaim(play, key);
  const id = play.newId<'seat'>();
  return void play.tx.put(Seat, { id, name, role: 'player', owner: false, actor: null, key });
}

/** Gives a seat to the device with this key. Its old device and its other claimants lose it. */
export function moveSeat(play: Play, id: SeatId, key: string): undefined {
  const { tx } = play;
  // A device has one seat at a table, so any that it had is left vacant.
  for (const seat of tx.all(Seat)) if (seat.key === key) tx.update(Seat, seat.id, { key: null });
  tx.update(Seat, id, { key });
  withdrawClaim(play, key);
  for (const claim of claimsTo(tx, id)) declineClaim(play, claim);
}

/** Gives an actor to the sender. It does nothing for a GM, who controls everyone. */
export function takeActor(play: Play, actor: ActorId): void {
  const seat = play.viewer.seat && play.tx.get(Seat, play.viewer.seat);
  if (seat?.role === 'player') giveActor(play, seat, actor);
}

/** Gives an actor to a seat, taking it from any previous player. */
export function giveActor(play: Play, seat: Seat, actor: ActorId): undefined {
  const previous = play.tx.all(Seat).find((one) => one.actor === actor);
  if (previous) play.tx.update(Seat, previous.id, { actor: null });
  play.tx.update(Seat, seat.id, { actor });
  const text = `${seat.name} plays ${nameOf(play.truth, actor)}.`;
  play.post(EVERYONE, { type: 'seat.claimed', text, actor });
}
