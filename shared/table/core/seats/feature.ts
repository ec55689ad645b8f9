import { z } from 'zod';
import { sure } from '../../../engine/kind.ts';
import { viewsOf } from '../../../engine/projection.ts';
import { refuse } from '../../../engine/result.ts';
import { ANY, EVERYONE, GM_ONLY, ROLES } from '../../../engine/viewer.ts';
import { actorField, command, GM, idField, keyField, SEATED, seatField } from '../table/command.ts';
import type { Feature } from '../table/feature.ts';
import { Claim, claimsTo, declineClaim } from './claim.ts';
import { HANDOVER_MINUTES, Handover } from './handover.ts';
import { Link, randomSecret } from './link.ts';
import { isOwner, NO_SUCH_SEAT, OWNER_ONLY, ownActor, playable, playerOf, Seat } from './seat.ts';
import { giveActor, moveSeat, takeActor } from './seating.ts';

const claimInput = z.object({ claim: idField<'claim'>() });

const NOT_WAITING = refuse('That request has been answered or cancelled.', 'claim');
const OWNER_STAYS = refuse('That seat belongs to the GM link.', 'seat');
const LINK_NAMES = { gm: 'GM', player: 'player', spectator: 'spectator' };

/** Access to the table. The server drops a connection as soon as it loses access. */
const accessCommands = [
  command({
    type: 'seat.remove',
    input: z.object({ seat: seatField }),
    roles: GM,
    undo: false,
    run(play, { seat: id }) {
      const { tx, viewer } = play;
      const seat = tx.get(Seat, id);
      if (!seat) return NO_SUCH_SEAT;
      if (seat.owner) return OWNER_STAYS;
      if (seat.role === 'gm' && !isOwner(tx, viewer)) return OWNER_ONLY;
      // The seat itself, and every feature's record that takes its id.
      for (const kind of play.game.kinds) tx.remove(kind, id);
      for (const claim of claimsTo(tx, id)) tx.remove(Claim, claim.id);
      const text = `${seat.name} has left the table.`;
      return void play.post(EVERYONE, { type: 'seat.removed', text });
    },
  }),

  command({
    type: 'seat.promote',
    input: z.object({ seat: seatField, role: z.enum(SEATED) }),
    roles: GM,
    undo: false,
    run(play, { seat: id, role }) {
      const seat = play.tx.get(Seat, id);
      if (!isOwner(play.tx, play.viewer)) return OWNER_ONLY;
      if (!seat) return NO_SUCH_SEAT;
      if (seat.owner) return OWNER_STAYS;
      if (seat.role === role) return undefined;
      play.tx.update(Seat, id, { role });
      // A link or a claim made for a player's seat must not open a co-GM's.
      play.tx.remove(Handover, id);
      for (const claim of claimsTo(play.tx, id)) declineClaim(play, claim);
      const text = `${seat.name} is ${role === 'gm' ? 'now a co-GM' : 'a player again'}.`;
      return void play.post(EVERYONE, { type: 'seat.promoted', text });
    },
  }),

  command({
    type: 'seat.offer',
    input: z.object({ seat: seatField }),
    roles: SEATED,
    undo: false,
    run({ tx, viewer, secureRoll, now }, { seat: id }) {
      if (viewer.seat !== id && !isOwner(tx, viewer)) return refuse('That is not your seat.');
      const seat = tx.get(Seat, id);
      if (!seat) return NO_SUCH_SEAT;
      if (seat.owner) return OWNER_STAYS;
      const until = now + HANDOVER_MINUTES * 60_000;
      return void tx.put(Handover, { id, secret: randomSecret(secureRoll), until });
    },
  }),

  command({
    type: 'claim.approve',
    input: claimInput,
    roles: GM,
    undo: false,
    run(play, { claim: id }) {
      const { tx, viewer } = play;
      if (!isOwner(tx, viewer)) return OWNER_ONLY;
      const claim = tx.get(Claim, id);
      if (claim?.state !== 'waiting') return NOT_WAITING;
      moveSeat(play, claim.seat, claim.key);
      // The old device may have made a link that would take the seat back.
      tx.remove(Handover, claim.seat);
      const text = `${sure(tx.get(Seat, claim.seat)).name} is back, on another device.`;
      return void play.post(EVERYONE, { type: 'claim.approved', text });
    },
  }),

  command({
    type: 'claim.decline',
    input: claimInput,
    roles: GM,
    undo: false,
    run(play, { claim: id }) {
      if (!isOwner(play.tx, play.viewer)) return OWNER_ONLY;
      const claim = play.tx.get(Claim, id);
      return claim?.state === 'waiting' ? declineClaim(play, claim) : NOT_WAITING;
    },
  }),

  command({
    type: 'table.lock',
    input: z.object({ locked: z.boolean() }),
    roles: GM,
    undo: false,
    run: ({ tx }, { locked }) => void tx.update(Link, 'player', { locked }),
  }),

  command({
    type: 'link.replace',
    /** `key` is the sender's own `seat.key`: the one device that keeps the GM's seat. */
    input: z.object({ role: z.enum(ROLES), key: keyField.optional() }),
    roles: GM,
    undo: false,
    run(play, { role, key }) {
      const { tx, viewer } = play;
      if (role === 'gm') {
        if (!isOwner(tx, viewer)) return OWNER_ONLY;
        if (!key) return refuse('Send your own seat’s “key” too, so that you stay in.', 'key');
        tx.update(Seat, sure(viewer.seat ?? undefined), { key });
        // Whoever had the old link could read these.
        for (const { id } of tx.all(Handover)) tx.remove(Handover, id);
      }
      if (role === 'player') for (const { id } of tx.all(Claim)) tx.remove(Claim, id);
      tx.update(Link, role, { secret: randomSecret(play.secureRoll) });
      const text = `The ${LINK_NAMES[role]} link was replaced.`;
      return void play.post(GM_ONLY, { type: 'link.replaced', text });
    },
  }),
] as const;

const NOT_OF_THE_TEAM = refuse('Pick one of the team.', 'actor');

const seatCommands = [
  command({
    type: 'seat.claim',
    input: z.object({ actor: actorField }),
    roles: ['player'],
    undo: false,
    run(play, { actor: id }) {
      const actor = playable(play.rules, play.seen, id);
      if (!actor) return NOT_OF_THE_TEAM;
      const player = playerOf(play.seen, id);
      if (ownActor(play.seen, play.viewer) === id) return undefined;
      if (player && player.id !== play.viewer.seat)
        return refuse(`${player.name} already plays ${actor.name}.`, 'actor');
      return void takeActor(play, id);
    },
  }),

  command({
    type: 'seat.assign',
    input: z.object({ seat: seatField, actor: actorField }),
    roles: GM,
    undo: false,
    run(play, { seat: id, actor }) {
      const seat = play.tx.get(Seat, id);
      if (seat?.role !== 'player') return refuse('Pick one of the players.', 'seat');
      // The log names the actor, so it must be one that the players know of.
      if (!playable(play.rules, viewsOf(play.tx, ANY.player), actor)) return NOT_OF_THE_TEAM;
      return seat.actor === actor ? undefined : giveActor(play, seat, actor);
    },
  }),

  command({
    type: 'seat.release',
    input: z.object({ seat: seatField }),
    roles: SEATED,
    undo: false,
    run(play, { seat: id }) {
      const { tx, viewer } = play;
      if (viewer.role !== 'gm' && viewer.seat !== id) return refuse('That is not your seat.');
      const seat = tx.get(Seat, id);
      if (!seat) return NO_SUCH_SEAT;
      tx.update(Seat, id, { actor: null });
      const actor = seat.actor && playable(play.rules, viewsOf(tx, ANY.player), seat.actor);
      if (!actor) return undefined;
      const text = `${seat.name} no longer plays ${actor.name}.`;
      return void play.post(EVERYONE, { type: 'seat.released', text, actor: actor.id });
    },
  }),
] as const;

export const seatsFeature = {
  kinds: [Link, Seat, Handover, Claim],
  commands: [...seatCommands, ...accessCommands],
} as const satisfies Feature;
