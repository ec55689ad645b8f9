import type { Sent } from '../../../engine/game.ts';
import { sure, type Views } from '../../../engine/kind.ts';
import { sameCell } from '../../../grid/grid.ts';
import { Actor, type ActorId } from '../../core/actors/actor.ts';
import type { Rulebook } from '../../core/table/system.ts';
import { gridOf } from '../../map/scenes/scene.ts';
import { isNear, isWithin, measureIn } from '../../map/tokens/range.ts';
import { Token, type TokenView } from '../../map/tokens/token.ts';
import { whyNoAction } from '../actions/action.ts';
import { bestAttack } from '../actions/offers.ts';
import { actingCombatant, fightOf } from '../fight/fight.ts';
import { isDown } from '../health/health.ts';
import { bystandersAround, opponentsOf } from '../health/opponents.ts';
import { approach } from '../movement/approach.ts';
import { Hold, holdOf } from '../sides/hold.ts';
import { chargeTargetOf } from '../squads/squad.ts';

/** Walks up to the nearest of these bystanders, if it can get there this turn. Returns their id. */
function* walkToNearest(
  rules: Rulebook,
  views: Views,
  token: TokenView,
  bystanders: readonly TokenView[],
): Generator<Sent, ActorId | undefined> {
  const grid = gridOf(views, token.scene);
  const [nearest] = bystanders.toSorted(
    (a, b) => grid.distance(token, a) - grid.distance(token, b),
  );
  if (!nearest) return undefined;
  const to = approach(rules, views, token, nearest, 'adjacent');
  const gap = measureIn(views, token.scene)({ cell: to, size: token.size }, nearest);
  if (!isWithin(gap, 'adjacent')) return undefined;
  if (!sameCell(to, token.cell)) yield { type: 'token.move', token: token.id, to };
  return nearest.id;
}

/** A foe goes for a bystander on its first turn of every other round. Squadmates alternate. */
function prefersBystander(views: Views, actor: ActorId): boolean {
  const turn = (fightOf(views)?.round ?? 0) + (views.get(Actor, actor)?.number ?? 1);
  return turn % 2 === 0 && actingCombatant(views)?.taken === 1 && !chargeTargetOf(views, actor);
}

/** The action that a bot takes on a bystander. It moves next to them first. */
export function* goForBystander(
  rules: Rulebook,
  views: Views,
  actor: ActorId,
): Generator<Sent, { action: string; target: ActorId } | undefined> {
  const token = views.get(Token, actor);
  const all = token ? bystandersAround(views, token) : [];
  if (!token || all.length === 0 || whyNoAction(views, actor)) return undefined;
  const exposed = all.filter(({ id }) => !views.get(Hold, id) && !isDown(views, id));

  if (token.side === 'foes') {
    const target = prefersBystander(views, actor)
      ? yield* walkToNearest(rules, views, token, exposed)
      : undefined;
    if (!target) return undefined;
    // A squad's leader takes one captive, and the rest attack.
    const leads = sure(actingCombatant(views)).members[0] === actor;
    return leads && !holdOf(views, actor)
      ? { action: 'seize', target }
      : bestAttack(views, actor, rules.actions(views, actor), [target]);
  }

  if (holdOf(views, actor)) return undefined;
  const seized = all.filter(({ id }) => views.get(Hold, id)?.state === 'seized');
  const captive = yield* walkToNearest(rules, views, token, seized);
  if (captive) return { action: 'free', target: captive };
  const foes = opponentsOf(views, token);
  const threatened = exposed.filter(({ id }) =>
    foes.some((foe) => isNear(views, foe.id, id, 'adjacent')),
  );
  const target = yield* walkToNearest(rules, views, token, threatened);
  return target && { action: 'protect', target };
}
