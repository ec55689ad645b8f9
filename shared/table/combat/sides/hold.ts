import { type Index, type Kind, sure, type Views } from '../../../engine/kind.ts';
import { Actor, type ActorId, knows, nameOf, type Side } from '../../core/actors/actor.ts';
import { narrate } from '../../core/actors/narrate.ts';
import type { Play } from '../../core/table/system.ts';
import { place } from '../../map/tokens/placement.ts';
import { gapBetween, isNear, isWithin } from '../../map/tokens/range.ts';
import { Token } from '../../map/tokens/token.ts';
import { isDown } from '../health/health.ts';

/** A bystander whom someone has seized, is carrying or is shielding. Each holder has only one. */
export interface Hold {
  readonly id: ActorId;
  readonly by: ActorId;
  readonly state: 'seized' | 'carried' | 'shielded';
}

export const Hold: Kind<'hold', Hold> = {
  name: 'hold',
  view: ({ id, by, state }, viewer, world) =>
    knows(world, viewer, id) && knows(world, viewer, by) ? { id, by, state } : undefined,
};

const holdsBy: Index<Hold> = { kind: Hold, keys: ({ by }) => [by] };

export const holdOf = (views: Views, holder: ActorId): Hold | undefined =>
  views.find(holdsBy, holder)[0];

/** Whether a bystander goes wherever this actor goes. */
export function movesWith(views: Views, bystander: ActorId, holder: ActorId): boolean {
  const hold = views.get(Hold, bystander);
  return hold?.by === holder && hold.state !== 'shielded';
}

/** "Dr. Vega is shielded by Rafa." */
export const describeHold = (views: Views, { id, by, state }: Hold): string =>
  `${nameOf(views, id)} is ${state} by ${nameOf(views, by)}.`;

/** Why an attack cannot reach a target, if someone is shielding them. */
export function whyShielded(views: Views, target: ActorId): string | undefined {
  const hold = views.get(Hold, target);
  return hold?.state === 'shielded' ? describeHold(views, hold) : undefined;
}

export function release(play: Play, { id, state }: Hold): void {
  play.tx.remove(Hold, id);
  if (!play.tx.get(Actor, id)) return;
  const text = `${nameOf(play.truth, id)} is no longer ${state}.`;
  narrate(play, { type: 'hold.ended', text, actor: id });
}

/** Whether both are on a map and on the right sides, and the holder is standing. */
function canLast({ tx, truth }: Play, { id, by, state }: Hold): boolean {
  const isOn = (actor: ActorId, side: Side) =>
    tx.get(Actor, actor)?.side === side && tx.get(Token, actor) !== undefined;
  return (
    isOn(id, 'bystanders') && isOn(by, state === 'seized' ? 'foes' : 'party') && !isDown(truth, by)
  );
}

function hasMoved({ tx }: Play, id: ActorId): boolean {
  return tx.before.get(Token, id) !== tx.get(Token, id);
}

/** A holder who has only left for a story scene is judged on their return. */
function areApart({ tx, truth }: Play, { id, by }: Hold): boolean {
  const willReturn = tx.get(Token, by)?.lastPlace?.scene === sure(tx.get(Token, id)).scene;
  return !willReturn && !isNear(truth, by, id, 'adjacent');
}

/** Brings a bystander beside their holder. They hide and reappear together. */
function follow(play: Play, { id, by }: Hold): void {
  const { tx, truth } = play;
  const { scene, cell, hidden } = sure(tx.get(Token, by));
  const gap = gapBetween(truth, by, id);
  if (gap && gap.feet > 0 && isWithin(gap, 'adjacent')) tx.update(Token, id, { hidden });
  else place(play, [id], { scene, near: cell, hidden });
}

/** Moves the seized and the carried with their holders, and ends the holds that a command has broken. */
export function updateHolds(play: Play): void {
  const { tx, truth } = play;
  for (const hold of tx.all(Hold)) {
    const { id, by } = hold;
    if (!canLast(play, hold)) release(play, hold);
    else if (movesWith(truth, id, by) && hasMoved(play, by)) follow(play, hold);
    else if ((hasMoved(play, id) || hasMoved(play, by)) && areApart(play, hold))
      release(play, hold);
  }
}

export function reconcileHolds(play: Play): void {
  for (const hold of play.tx.all(Hold)) if (!canLast(play, hold)) play.tx.remove(Hold, hold.id);
}
