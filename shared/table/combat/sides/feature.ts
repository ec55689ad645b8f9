import { z } from 'zod';
import { asId } from '../../../engine/id.ts';
import { sure } from '../../../engine/kind.ts';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { EVERYONE, type SeatId } from '../../../engine/viewer.ts';
import {
  Actor,
  type ActorId,
  actorsAboard,
  actorsOnSide,
  fullName,
  NO_SUCH_ACTOR,
  nameOf,
  SIDES,
  type Side,
} from '../../core/actors/actor.ts';
import { narrate } from '../../core/actors/narrate.ts';
import { MOST_IN_A_TEAM } from '../../core/characters/joining.ts';
import { playerOf, Seat } from '../../core/seats/seat.ts';
import { actorField, actorsField, command, GM, seatField } from '../../core/table/command.ts';
import type { Feature } from '../../core/table/feature.ts';
import type { Play } from '../../core/table/system.ts';
import { isStage } from '../../map/scenes/scene.ts';
import { Token } from '../../map/tokens/token.ts';
import { Hold, reconcileHolds, updateHolds } from './hold.ts';
import { changeSide } from './side.ts';

const ANNOUNCEMENTS = {
  party: 'joins the team!',
  bystanders: 'is now a bystander.',
  foes: 'is now an enemy!',
};

function whyNoSideChange({ tx }: Play, actor: Actor, side: Side): string | undefined {
  const name = fullName(actor);
  if (actor.aboard) return `${name} must leave their vehicle first.`;
  if (tx.find(actorsAboard, actor.id).length > 0) return `${name} is on the side of its crew.`;
  if (side !== 'party') return undefined;
  const token = tx.get(Token, actor.id);
  if (token && !isStage(tx, token.scene))
    return `Friends stay with the team, and ${name} is in another scene. Make them a bystander until the team gets there.`;
  return tx.find(actorsOnSide, 'party').length < MOST_IN_A_TEAM
    ? undefined
    : `A team holds at most ${MOST_IN_A_TEAM}, counting its allies.`;
}

function setSides(
  play: Play,
  ids: readonly ActorId[],
  side: Side,
  seat?: SeatId,
): Refusal | undefined {
  for (const id of ids) {
    const actor = play.tx.get(Actor, id);
    if (!actor) return NO_SUCH_ACTOR;
    if (actor.side === side) continue;
    const reason = whyNoSideChange(play, actor, side);
    if (reason) return refuse(reason, 'side');
    changeSide(play, id, side);
    narrate(play, {
      type: 'side.changed',
      text: `${fullName(actor)} ${ANNOUNCEMENTS[side]}`,
      actor: id,
    });
    const refusal = seat && handOver(play, id, seat);
    if (refusal) return refusal;
  }
  return undefined;
}

function handOver(play: Play, id: ActorId, to: SeatId | null): Refusal | undefined {
  const { tx, truth } = play;
  const actor = tx.get(Actor, id);
  if (!actor) return NO_SUCH_ACTOR;
  const name = nameOf(truth, id);
  const seat = to && tx.get(Seat, to);
  if (to && seat?.role !== 'player') return refuse('Pick one of the players.', 'seat');
  if ((actor.handedTo ?? null) === to) return undefined;
  if (actor.side !== 'party') return refuse(`Make ${name} a friend first.`, 'actor');
  if (tx.find(actorsAboard, id).length > 0)
    return refuse(`${name} is played by its crew.`, 'actor');
  const player = playerOf(truth, id);
  if (to && player?.actor === id)
    return refuse(`${name} is ${player.name}’s own character.`, 'actor');
  tx.update(Actor, id, { handedTo: to });
  const text = seat ? `${seat.name} now plays ${name} too.` : `The GM takes ${name} back.`;
  return void play.post(EVERYONE, { type: 'actor.handed', text, actor: id });
}

export const sidesFeature = {
  kinds: [Hold],
  commands: [
    command({
      type: 'actor.side',
      input: z.object({
        actor: actorsField,
        side: z.enum(SIDES),
        /** The player who takes a new friend. */
        seat: seatField.optional(),
      }),
      roles: GM,
      undo: 'a change of side',
      run: (play, { actor, side, seat }) => setSides(play, actor, side, seat),
    }),

    command({
      type: 'actor.hand',
      input: z.object({ actor: actorField, seat: seatField.nullable() }),
      roles: GM,
      undo: 'handing over an ally',
      run: (play, { actor, seat }) => handOver(play, actor, seat),
    }),
  ],
  trigger: updateHolds,
  reconcile(play) {
    const { tx } = play;
    reconcileHolds(play);
    for (const { id, handedTo } of tx.find(actorsOnSide, 'party'))
      if (handedTo && !tx.get(Seat, handedTo)) tx.update(Actor, id, { handedTo: null });
  },
  // A copy is held only if its holder is copied with it.
  copyActor({ tx }, actor, ids) {
    const hold = tx.get(Hold, actor);
    if (hold && !ids.has(hold.by)) tx.remove(Hold, asId(sure(ids.get(actor))));
  },
} as const satisfies Feature;
