import type { Views } from '../../engine/kind.ts';
import type { ActorId } from '../actors/actor.ts';
import { fullness, Health } from '../health/health.ts';
import type { Action } from './action.ts';

export interface Choice {
  readonly action: string;
  readonly target: ActorId;
  readonly worth: number;
}

/** The attack in range that should do the most harm, the wounded counting for more. */
export function bestAttack(
  views: Views,
  actions: readonly Action[],
  targets: readonly ActorId[],
): Choice | undefined {
  let best: Choice | undefined;
  for (const target of targets) {
    const health = views.get(Health, target);
    for (const action of actions) {
      const aim = action.aim?.(target);
      if (aim?.damage === undefined || aim.objection) continue;
      const worth = aim.damage * (2 - (health ? fullness(health) : 1));
      if (!best || worth > best.worth) best = { action: action.id, target, worth };
    }
  }
  return best;
}
