import type { Views } from '../../engine/kind.ts';
import type { ActorId } from '../core/actors/actor.ts';
import type { Scene } from './scenes/scene.ts';
import type { Unit } from './units.ts';

/** How far an actor may move, and how often. */
export interface Pace {
  /** Infinite in a game that has no speeds. */
  readonly feet: number;
  readonly per: 'turn' | 'round';
  /** Whether it goes over or under the enemies in its way. */
  readonly passesFoes?: boolean;
  readonly crossesWater?: boolean;
  /** Whether it walks through the props that have HP, and smashes them. */
  readonly flattens?: boolean;
}

/** For a game that has no speeds. */
export const FREE_PACE: Pace = {
  feet: Number.POSITIVE_INFINITY,
  per: 'turn',
  passesFoes: true,
  crossesWater: true,
};

declare module '../core/table/system.ts' {
  interface Rulebook {
    pace(views: Views, actor: ActorId): Pace;
    /** How distances are shown, if not in feet. */
    unit?(views: Views): Unit;
    /** How many feet an actor sees in the dark. */
    nightVision?(views: Views, actor: ActorId): number;
    /** Whether a foe makes an entrance when players first see them. */
    isVillain?(views: Views, actor: ActorId): boolean;
  }
  interface System {
    readonly firstMap: Omit<Scene, 'id'>;
  }
}
