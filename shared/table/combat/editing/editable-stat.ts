import { sure, type Views } from '../../../engine/kind.ts';
import { type Refusal, refuse } from '../../../engine/result.ts';
import type { Transaction } from '../../../engine/transaction.ts';
import type { ActorId } from '../../core/actors/actor.ts';
import type { Rulebook } from '../../core/table/system.ts';
import { Health, MOST_HP } from '../health/health.ts';

/** A number that the GM can edit, as a form shows it. */
export interface StatValue {
  readonly id: string;
  readonly label: string;
  /** The heading that it is listed under. */
  readonly group: string;
  /** What else changes with it, or what a special value means. */
  readonly hint?: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  /** A stunt's cost comes out of this one. */
  readonly spendable?: true;
}

/** One of an actor's numbers, and the way to change it. */
export interface EditableStat extends StatValue {
  set(tx: Transaction, value: number): void;
}

export interface Setting {
  /** The id of a stat. */
  readonly dial: string;
  readonly value: number;
}

export const maxHpStat = (value: number): StatValue => ({
  id: 'max-hp',
  label: 'Maximum HP',
  group: 'Health',
  value,
  min: 1,
  max: MOST_HP,
});

/** All of an actor's numbers, in the order that they are set: the maximum before the HP. */
export function editableStatsOf(rules: Rulebook, views: Views, actor: ActorId): EditableStat[] {
  const points = views.get(Health, actor)?.points;
  const own = rules.editableStats?.(views, actor) ?? [];
  if (!points) return [...own];
  return [
    {
      ...maxHpStat(points.max),
      set: (tx, max) =>
        tx.update(Health, actor, { max, hp: Math.min(max, sure(tx.get(Health, actor)).hp) }),
    },
    {
      ...maxHpStat(points.hp),
      id: 'hp',
      label: 'HP',
      min: 0,
      set: (tx, hp) => tx.update(Health, actor, { hp }),
    },
    ...own,
  ];
}

export const spendableStatOf = (rules: Rulebook, views: Views, actor: ActorId) =>
  rules.editableStats?.(views, actor).find(({ spendable }) => spendable);

export const settingOf = (settings: readonly Setting[], id: string): number | undefined =>
  settings.findLast(({ dial }) => dial === id)?.value;

/** A refusal's field is the id of the invalid stat. */
export function checkSettings(
  stats: readonly StatValue[],
  settings: readonly Setting[],
): Refusal | undefined {
  for (const { dial, value } of settings) {
    const stat = stats.find(({ id }) => id === dial);
    if (!stat) return refuse('They have no such number.', 'settings');
    const { label, min, max } = stat;
    if (value < min || value > max) return refuse(`${label} must be ${min} to ${max}.`, dial);
  }
  return undefined;
}
