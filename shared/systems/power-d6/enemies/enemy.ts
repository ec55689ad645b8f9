import type { Kind } from '../../../engine/kind.ts';
import { type ActorId, knows, seesAttacks } from '../../../table/core/actors/actor.ts';

export const RANKS = ['soldier', 'elite', 'monster', 'giant'] as const;
export type Rank = (typeof RANKS)[number];

/** `times` × (`dice` d6) + `bonus` */
export interface EnemyRoll {
  readonly dice: number;
  readonly bonus: number;
  readonly times: number;
}

/** Dodge and Defense are final scores. */
export interface Stats {
  readonly hp: number;
  readonly dodge: number;
  readonly defense: number;
  readonly hit: EnemyRoll;
  readonly damage: EnemyRoll;
  readonly lightDamage?: EnemyRoll;
  readonly turns: number;
}

export interface Kit {
  readonly melee: string;
  /** The name of its ranged attack, if it has one. */
  readonly ranged: string | null;
  readonly hit: EnemyRoll;
  readonly damage: EnemyRoll;
  /** A giant's `damage` is for a Megazord, and this is for anything else. */
  readonly lightDamage?: EnemyRoll;
}

export interface Enemy {
  readonly id: ActorId;
  readonly rank: Rank;
  readonly art: string;
  readonly dodge: number;
  readonly defense: number;
  readonly speed: number;
  readonly turns: number;
  readonly kit: Kit;
}

/** Players see the scores that their odds depend on. Its attacks are for whoever plays it. */
export interface EnemyView extends Omit<Enemy, 'kit'> {
  readonly kit: Kit | null;
}

export const Enemy: Kind<'enemy', Enemy, EnemyView> = {
  name: 'enemy',
  view({ id, rank, art, dodge, defense, speed, turns, kit }, viewer, world) {
    if (!knows(world, viewer, id)) return undefined;
    return {
      id,
      rank,
      art,
      dodge,
      defense,
      speed,
      turns,
      kit: seesAttacks(world, viewer, id) ? kit : null,
    };
  },
};
