import type { Kind, Views } from '../../../engine/kind.ts';
import type { EditableStat } from '../../../table/combat/editing/editable-stat.ts';
import { isDown } from '../../../table/combat/health/health.ts';
import { Actor, type ActorId, knows, seesAttacks } from '../../../table/core/actors/actor.ts';
import { tableOf } from '../../../table/core/table/table.ts';
import { Token } from '../../../table/map/tokens/token.ts';

export interface Enemy {
  readonly id: ActorId;
  readonly rank: 'minion' | 'monster';
  readonly art: string;
  readonly defense: number;
  readonly speed: number;
  /** A monster's hit dice. */
  readonly toHit: number;
  readonly damageDice: number;
  readonly shoots: boolean;
}

/** Players see what their own odds depend on. */
export interface EnemyView extends Pick<Enemy, 'id' | 'rank' | 'art' | 'defense' | 'speed'> {
  readonly arms: Pick<Enemy, 'toHit' | 'damageDice' | 'shoots'> | null;
}

export const Enemy: Kind<'osr-enemy', Enemy, EnemyView> = {
  name: 'osr-enemy',
  view({ id, rank, art, defense, speed, toHit, damageDice, shoots }, viewer, world) {
    if (!knows(world, viewer, id)) return undefined;
    const arms = seesAttacks(world, viewer, id) ? { toHit, damageDice, shoots } : null;
    return { id, rank, art, defense, speed, arms };
  },
};

/** The monsters still standing, on the stage or met earlier. One prepared on another map does not count. */
export function monstersAtLarge(views: Views): ActorId[] {
  // A foe is given its number when the players first see it.
  const isInStory = (id: ActorId) =>
    views.get(Token, id)?.scene === tableOf(views).stage || views.get(Actor, id)?.number;
  return views
    .all(Enemy)
    .filter(({ id, rank }) => rank === 'monster' && !isDown(views, id) && isInStory(id))
    .filter(({ id }) => views.get(Actor, id)?.side === 'foes')
    .map(({ id }) => id);
}

const NUMBERS = [
  { id: 'defense', label: 'Defense', group: 'Scores', min: 0, max: 99 },
  { id: 'toHit', label: 'To hit', group: 'Attack', min: -20, max: 99 },
  { id: 'damageDice', label: 'Damage dice', group: 'Attack', min: 1, max: 30 },
  { id: 'speed', label: 'Speed in feet', group: 'Scores', min: 0, max: 300 },
] as const;

export const enemyStatValues = (sheet: Pick<Enemy, (typeof NUMBERS)[number]['id']>) =>
  NUMBERS.map((number) => ({ ...number, value: sheet[number.id] }));

export function enemyStats(views: Views, id: ActorId): EditableStat[] {
  const enemy = views.get(Enemy, id);
  if (!enemy?.arms) return [];
  return enemyStatValues({ ...enemy, ...enemy.arms }).map((stat) => ({
    ...stat,
    set: (tx, value) => tx.update(Enemy, id, { [stat.id]: value }),
  }));
}
