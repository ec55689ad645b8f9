import type { EntryId, Impact, NewEntry } from '../../../engine/entry.ts';
import type { Views } from '../../../engine/kind.ts';
import type { Transaction } from '../../../engine/transaction.ts';
import { Actor, type ActorId, nameOf } from '../../core/actors/actor.ts';
import { namesNobodyHidden, narrate } from '../../core/actors/narrate.ts';
import type { Play } from '../../core/table/system.ts';
import type { Range } from '../../map/tokens/range.ts';
import { isDown } from '../health/health.ts';
import { type Hit, type Points, pointsOf, recordHpEvent, setPoints } from './hp-history.ts';

/** Deals damage, or a miss for `null`. Pass the result to `recordHit` once it is logged. */
export function wound(tx: Transaction, target: ActorId, damage: number | null) {
  const hp = Math.max(0, pointsOf(tx, target).hp - (damage ?? 0));
  return { damage, made: setPoints(tx, target, damage ? { hp } : {}) };
}

/** Keeps a new hit for amending, and lets the game react to it. */
export function recordHit(play: Play, target: ActorId, hit: Hit & { made: Points }): void {
  recordHpEvent(play.tx, target, { ...hit, type: 'hit' });
  play.rules.struck?.(play, target, hit);
}

export function impactOf(on: ActorId, damage: number | null): Impact {
  if (damage === null) return { on, type: 'miss', text: 'Miss' };
  return { on, type: 'damage', text: damage > 0 ? `−${damage}` : 'Blocked', amount: damage };
}

/** "hits Rafa for 5.", once the damage is dealt. `many` is for several attackers. */
export function hitText(
  views: Views,
  target: ActorId,
  damage: number | null,
  many = false,
): string {
  const victim = nameOf(views, target);
  if (damage === null) return `${many ? 'miss' : 'misses'} ${victim}.`;
  const fall = isDown(views, target) ? ` ${victim} is knocked out!` : '';
  return `${many ? 'hit' : 'hits'} ${victim} for ${damage}.${fall}`;
}

interface RolledAttack extends Pick<NewEntry, 'roll' | 'lines' | 'helpers' | 'moment'> {
  readonly actor: ActorId;
  readonly target: ActorId;
  /** Null for a miss. */
  readonly damage: number | null;
  /** What it would do as a hit. */
  readonly usual: number;
  /** The words before "hits", and whether they name several attackers. */
  readonly subject: string;
  readonly many?: boolean;
  /** The entry's type, if this is not an ordinary attack. */
  readonly type?: string;
  /** It is a shot, unless this is 'adjacent'. */
  readonly range?: Range;
}

/** The impact of an attack whose attacker is named. `lines` begin with its first roll. */
export function attackImpact({
  actor,
  target,
  damage,
  range,
  lines,
}: Pick<RolledAttack, 'actor' | 'target' | 'damage' | 'range' | 'lines'>): Impact {
  const dice = lines?.[0]?.dice ?? [];
  const perfect = dice.length > 0 && dice.every(({ value, sides }) => value === sides);
  return {
    ...impactOf(target, damage),
    attack: { by: actor, ranged: range !== 'adjacent', perfect },
  };
}

/** Deals an attack's damage, logs it, and keeps the hit for amending. */
export function landAttack(play: Play, attack: RolledAttack): EntryId {
  const { tx, truth } = play;
  const { actor, target, damage, usual, subject, many, roll, lines, helpers, moment } = attack;
  const dealt = wound(tx, target, damage);
  const outcome = hitText(truth, target, damage, many);
  const common = {
    type: attack.type ?? (damage === null ? 'attack.missed' : 'attack.landed'),
    target,
  };
  const unseen = {
    ...common,
    text: `Something unseen ${outcome}`,
    impacts: [impactOf(target, damage)],
  };
  const impacts = [attackImpact(attack)];
  const id = narrate(
    play,
    { ...common, actor, text: `${subject} ${outcome}`, roll, lines, helpers, moment, impacts },
    truth.get(Actor, target)?.known ? unseen : undefined,
  );
  const open = namesNobodyHidden(play, { actor, target, helpers });
  recordHit(play, target, { id, attacker: actor, helpers: helpers ?? [], usual, open, ...dealt });
  return id;
}
