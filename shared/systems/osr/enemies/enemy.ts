import type { Kind } from '../../../engine/kind.ts';
import { type ActorId, foundOrLost, knows } from '../../../table/actors/actor.ts';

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
    const arms = viewer.role === 'gm' ? { toHit, damageDice, shoots } : null;
    return { id, rank, art, defense, speed, arms };
  },
  stirredBy: foundOrLost,
};
