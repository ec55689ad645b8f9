import type { EntryId } from '../../../engine/entry.ts';
import type { Views } from '../../../engine/kind.ts';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { Transaction } from '../../../engine/transaction.ts';
import { ALL_BUT_GM, ANY, EVERYONE, GM_ONLY } from '../../../engine/viewer.ts';
import { clamp } from '../../../geometry/box.ts';
import { Actor, type ActorId, knows, nameOf } from '../../core/actors/actor.ts';
import { senderName } from '../../core/seats/seat.ts';
import type { Play } from '../../core/table/system.ts';
import { listed } from '../../core/table/wording.ts';
import { Health, isDown } from '../health/health.ts';
import { hitText, impactOf, recordHit, wound } from './hit.ts';
import {
  attackersOf,
  eventsUpTo,
  type Hit,
  Hits,
  type HpEvent,
  healHp,
  hitsIn,
  hitsWith,
  minus,
  type Points,
  pointsOf,
  recordHpEvent,
  setPoints,
} from './hp-history.ts';

/** The rules of a game that an amendment has to run backwards, or again. */
export interface AmendRules {
  isTransformed(views: Views, actor: ActorId): boolean;
  /** Changes form with no cost, healing or log entry. */
  changeForm(play: Play, actor: ActorId, transformed: boolean): void;
  /** Does what the game's trigger does to someone at 0 HP, where that outlasts being healed. */
  knockOut(play: Play, actor: ActorId): void;
  /** Takes back all that a knock-out did besides a change of form. False if it is too late for that. */
  undoKnockOut(play: Play, actor: ActorId): boolean;
  /** Brings back the actor of a `removed` history. Undefined if it is too late for that. */
  restore?(play: Play, id: ActorId): ActorId | undefined;
}

/** An event that was taken back, and the health that it had started from. */
type Undone = readonly [event: HpEvent, from: Points];

/**
 * Rewinds the target's HP to just before a hit, deals the hit as amended, and replays what came
 * after it by the rules. `lead` opens the new log entry.
 */
export function amend(
  play: Play,
  id: EntryId,
  newTarget: ActorId | undefined,
  damage: number | null,
  lead = 'Amended:',
): Refusal | undefined {
  const { tx, truth, rules } = play;
  const [hits] = tx.find(hitsWith, id);
  const hit = hits && hitsIn(hits.list).find((one) => one.id === id);
  if (!hit) return refuse('That result is too old to amend. Edit their HP instead.', 'blow');
  const first = hits.removed ? rules.amending?.restore?.(play, hits.id) : hits.id;
  if (!first) return refuse('Too much has happened since. Undo it instead.');
  const name = nameOf(truth, first);
  const tooLate = refuse(
    `Too much has happened to ${name} since. Undo it, or edit their HP instead.`,
  );
  if (hit.fromFormat1 && hasUnrecordedMax(play, first, id)) return tooLate;

  tx.remove(Hits, hits.id);
  const undone = rewind(play, { ...hits, id: first }, hits.list.indexOf(hit));
  if (!undone) return tooLate;
  const target = newTarget ?? first;
  if (!tx.get(Actor, target)) return refuse('They have left the game.', 'target');
  const dealt = { ...hit, usual: damage ?? hit.usual, ...wound(tx, target, damage) };
  recordHit(play, target, { ...dealt, ...logAmendment(play, dealt, first, target, lead) });

  for (const [event, from] of undone.slice(1)) {
    if (isDown(truth, first)) rules.amending?.knockOut(play, first);
    if (!replay(play, first, event, from)) return tooLate;
  }
  // Version 0.1 recorded no healing, so rewinding its hits can pass the maximum.
  const { hp, max } = pointsOf(tx, first);
  if (hp > max) setPoints(tx, first, { hp: max });
  return undefined;
}

/** Whether a step since a hit changed the target's maximum HP without adding to their HP history. */
function hasUnrecordedMax({ steps, tx }: Play, target: ActorId, hit: EntryId): boolean {
  const holdsHit = (hits: Hits | null) => hitsIn(hits?.list ?? []).some(({ id }) => id === hit);
  let isUnrecorded = false;
  for (const { changes } of steps) {
    const made = new Transaction(tx.before, changes);
    const [hits] = made.changesTo(Hits).filter(({ id }) => id === target);
    const [health] = made.changesTo(Health).filter(({ id }) => id === target);
    if (!hits) isUnrecorded ||= health?.before?.max !== health?.after?.max;
    else if (!holdsHit(hits.before)) isUnrecorded = false;
  }
  return isUnrecorded;
}

/** Takes back every event from `start` on, and gives them oldest first. Undefined if it cannot. */
function rewind(play: Play, hits: Hits, start: number): Undone[] | undefined {
  const { tx, truth } = play;
  const { id } = hits;
  const game = play.rules.amending;
  let points = pointsOf(tx, id);
  const undone: Undone[] = [];
  for (const event of eventsUpTo(hits, points).slice(start).reverse()) {
    const felled = event.type === 'hit' && event.made.hp < 0 && points.hp === 0;
    if (felled && game?.undoKnockOut(play, id) === false) return undefined;
    if (event.type === 'form') {
      if (game?.isTransformed(truth, id) !== event.transformed) return undefined;
      game.changeForm(play, id, !event.transformed);
    }
    points = minus(points, event.made);
    setPoints(tx, id, points);
    undone.unshift([event, points]);
  }
  if (start > 0) tx.put(Hits, { id, list: hits.list.slice(0, start), latest: points });
  else tx.remove(Hits, id);
  return undone;
}

/** Applies an event again, to the actor's current health. False if it no longer makes sense. */
function replay(play: Play, id: ActorId, event: HpEvent, from: Points): boolean {
  const { tx } = play;
  const { hp, max } = pointsOf(tx, id);
  switch (event.type) {
    case 'hit':
      recordHpEvent(tx, id, { ...event, ...wound(tx, id, event.damage) });
      return true;
    case 'heal':
      healHp(tx, id, event.amount, event.only);
      return true;
    case 'form': {
      // The knocked out cannot transform, and a form lost to a knock-out is kept without it.
      const happens = event.transformed ? hp > 0 : from.hp > 0 || hp === 0;
      if (happens) play.rules.amending?.changeForm(play, id, event.transformed);
      return true;
    }
    case 'edit': {
      // Numbers that were meant for one form say nothing about the other.
      if (max !== from.max) return false;
      const newMax = max + event.made.max;
      const newHp = hp === 0 && from.hp > 0 ? 0 : hp + event.made.hp;
      setPoints(tx, id, { hp: clamp(newHp, 0, newMax), max: newMax });
      return true;
    }
  }
}

/** Players are told only as much of the attackers and the target as they may know. */
function logAmendment(
  play: Play,
  hit: Hit,
  first: ActorId,
  target: ActorId,
  lead: string,
): Pick<Hit, 'id' | 'open'> {
  const { tx, truth, rules } = play;
  const { attacker, helpers, damage } = hit;
  const known = (id: ActorId) => knows(tx, ANY.player, id);
  const attackers = attackersOf(hit);
  const type = 'blow.amended';
  const outcome = { type, target, impacts: [impactOf(target, damage)] };
  const open = hit.open && [target, ...attackers].every(known);
  if (!open && (known(first) || known(target))) {
    const unseen = known(target)
      ? { ...outcome, text: `${lead} something unseen ${hitText(truth, target, damage)}` }
      : { type, text: `${senderName(play)} amended a result.` };
    play.post(ALL_BUT_GM, hit.open ? { ...unseen, amends: hit.id } : unseen);
  }
  const subject = listed(attackers.map((id) => nameOf(truth, id))) || 'it';
  const id = play.post(open ? EVERYONE : GM_ONLY, {
    ...outcome,
    text: `${lead} ${subject} ${hitText(truth, target, damage, attackers.length > 1)}`,
    ...(attacker && { actor: attacker, colour: rules.figure(truth, attacker).colour }),
    ...(helpers.length > 0 && { helpers }),
    amends: hit.id,
  });
  return { id, open };
}
