import { type Refusal, refuse } from '../../engine/result.ts';
import { EVERYONE } from '../../engine/viewer.ts';
import { type ActorId, nameOf } from '../actors/actor.ts';
import type { Play } from '../system.ts';
import { freeName } from '../wording.ts';
import { Link } from './link.ts';
import { playerOf, Seat } from './seat.ts';

export const MOST_SEATS = 200;

/** Gives a new player a seat, unless this key has one already. */
export function seatPlayer(play: Play, wanted: string, key: string): Refusal | undefined {
  const seats = play.tx.all(Seat);
  if (seats.some((seat) => seat.key === key)) return undefined;
  if (play.tx.get(Link, 'player')?.locked)
    return refuse('The GM has locked this table. Ask them to unlock it, and try again.');
  const vacant = seats.find(
    (seat) => !seat.owner && !seat.key && seat.name.toLowerCase() === wanted.toLowerCase(),
  );
  // A name is too little to show for a co-GM's powers.
  if (vacant) return void play.tx.update(Seat, vacant.id, { key, role: 'player' });
  if (seats.length >= MOST_SEATS) return refuse(`This table is full: it has ${MOST_SEATS} seats.`);
  const inUse = new Set(seats.map((seat) => seat.name.toLowerCase()));
  const name = freeName(wanted, (one) => inUse.has(one.toLowerCase()));
  play.tx.put(Seat, {
    id: play.newId<'seat'>(),
    name,
    role: 'player',
    owner: false,
    actor: null,
    key,
  });
  return undefined;
}

/** Makes an actor the sender's own. The GM plays everyone, and so takes nobody. */
export function takeActor(play: Play, actor: ActorId): void {
  const seat = play.viewer.seat && play.tx.get(Seat, play.viewer.seat);
  if (seat?.role === 'player') giveActor(play, seat, actor);
}

/** Whoever played the actor until now is left without one. */
export function giveActor(play: Play, seat: Seat, actor: ActorId): undefined {
  const previous = playerOf(play.truth, actor);
  if (previous) play.tx.update(Seat, previous.id, { actor: null });
  play.tx.update(Seat, seat.id, { actor });
  const text = `${seat.name} plays ${nameOf(play.truth, actor)}.`;
  play.post(EVERYONE, { type: 'seat.claimed', text, actor });
}
