import type { Views } from '../../../engine/kind.ts';
import { Actor, type ActorId } from '../../core/actors/actor.ts';
import type { Rulebook } from '../../core/table/system.ts';
import { tokenOf, tokensIn } from '../../map/tokens/token.ts';
import { unitOf } from '../../map/units.ts';
import { actingCombatant, fightOf } from '../fight/fight.ts';
import { fullness, Health } from '../health/health.ts';
import type { Action, Aim } from './action.ts';
import { gimmickActions } from './gimmick.ts';
import { holdActions } from './holds.ts';
import { smashAction } from './smash.ts';

export interface Target extends Aim {
  readonly id: ActorId;
}

/** An action as plain data, for a button. */
export type Offer = Omit<Action, 'aim' | 'cells' | 'perform'> & {
  readonly targeted: boolean;
  readonly atCell: boolean;
};

/** The game's actions, what can be done to the props and bystanders in reach, and the actor's gimmicks. */
function actionsOf(rules: Rulebook, views: Views, actor: ActorId): Action[] {
  const own = rules.actions(views, actor);
  const smash = smashAction(views, actor, own);
  return [
    ...own,
    ...(smash ? [smash] : []),
    ...gimmickActions(views, actor, unitOf(rules, views)),
    ...holdActions(views, actor),
  ];
}

export function offersFor(rules: Rulebook, views: Views, actor: ActorId): Offer[] {
  return actionsOf(rules, views, actor).map(
    ({ id, label, icon, hint, cost, objection, aim, cells }) => ({
      id,
      label,
      icon,
      hint,
      cost,
      objection,
      targeted: aim !== undefined || cells !== undefined,
      atCell: cells !== undefined,
    }),
  );
}

export const actionOf = (rules: Rulebook, views: Views, actor: ActorId, id: string) =>
  rules.actions(views, actor).find((action) => action.id === id) ??
  actionsOf(rules, views, actor).find((action) => action.id === id);

/** Everyone on the actor's map that an action can be aimed at, in range or not. */
export function targetsOf(views: Views, actor: ActorId, action: Action | undefined): Target[] {
  const scene = tokenOf(views, actor)?.scene;
  if (!scene || !action?.aim) return [];
  return views.find(tokensIn, scene).flatMap(({ id }) => {
    const aim = action.aim(id);
    return aim ? [{ id, ...aim }] : [];
  });
}

export interface Choice {
  readonly action: string;
  readonly target: ActorId;
  readonly damage: number;
}

/**
 * Picks an attack that is in range. The party goes for whoever it can hurt most, the wounded first.
 * Foes spread their attacks around, as a GM would.
 */
export function bestAttack(
  views: Views,
  attacker: ActorId,
  actions: readonly Action[],
  targets: readonly ActorId[],
): Choice | undefined {
  const choices = targets.flatMap((target) => hardestOn(actions, target) ?? []);
  const actor = views.get(Actor, attacker);
  if (actor?.side === 'foes') {
    const rotation =
      (fightOf(views)?.round ?? 0) + (actingCombatant(views)?.taken ?? 0) + (actor.number ?? 0);
    return choices[rotation % choices.length];
  }
  const worth = ({ target, damage }: Choice) => {
    const health = views.get(Health, target);
    return damage * (2 - (health ? fullness(health) : 1));
  };
  return choices.reduce<Choice | undefined>(
    (best, one) => (best && worth(best) >= worth(one) ? best : one),
    undefined,
  );
}

function hardestOn(actions: readonly Action[], target: ActorId): Choice | undefined {
  let best: Choice | undefined;
  for (const action of actions) {
    const { damage, objection } = action.aim?.(target) ?? {};
    if (damage === undefined || objection || (best && damage <= best.damage)) continue;
    best = { action: action.id, target, damage };
  }
  return best;
}
