import { z } from 'zod';
import { refuse } from '../../engine/result.ts';
import { Actor, actorsAboard } from '../actors/actor.ts';
import { actorField, command, idField, SEATED } from '../command.ts';
import { playerOf, Seat } from './seat.ts';
import { takeActor } from './seating.ts';

export const seatCommands = [
  command({
    type: 'seat.claim',
    input: z.object({ actor: actorField }),
    roles: ['player'],
    undo: false,
    run(play, { actor: id }) {
      const { seen } = play;
      const actor = seen.get(Actor, id);
      if (actor?.side !== 'party' || seen.find(actorsAboard, id).length > 0) {
        return refuse('Pick one of the team.', 'actor');
      }
      const player = playerOf(seen, id);
      if (player?.id === play.viewer.seat) return undefined;
      if (player) return refuse(`${player.name} already plays ${actor.name}.`, 'actor');
      return void takeActor(play, id);
    },
  }),

  command({
    type: 'seat.release',
    input: z.object({ seat: idField<'seat'>() }),
    roles: SEATED,
    undo: false,
    run({ tx, viewer }, { seat }) {
      if (viewer.role !== 'gm' && viewer.seat !== seat) return refuse('That is not your seat.');
      if (!tx.get(Seat, seat)) return refuse('Nobody has that seat.', 'seat');
      return void tx.update(Seat, seat, { actor: null });
    },
  }),
] as const;
