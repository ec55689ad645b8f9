import type { Sent } from '../../../engine/game.ts';
import type { Views } from '../../../engine/kind.ts';
import { sameCell } from '../../../grid/grid.ts';
import type { ActorId } from '../../core/actors/actor.ts';
import type { Rulebook, System } from '../../core/table/system.ts';
import { gridOf } from '../../map/scenes/scene.ts';
import { tokenOf } from '../../map/tokens/token.ts';
import type { Action } from '../actions/action.ts';
import { gimmickAction, gimmickOf, gimmicksOf } from '../actions/gimmick.ts';
import { bestAttack, type Choice, targetsOf } from '../actions/offers.ts';
import { actingCombatant, Combatant, fightOf, isActing } from '../fight/fight.ts';
import type { Pass } from '../fight/turn-order.ts';
import { Health } from '../health/health.ts';
import { opponentsOf } from '../health/opponents.ts';
import { approach, harmsStaying } from '../movement/approach.ts';
import { chargeTargetOf } from '../squads/squad.ts';
import { goForBystander } from './bystanders.ts';

/**
 * How a game's bots play. They yield the same commands that a person would send.
 * Each command takes effect in `views` before the next is requested.
 */
export interface Tactics {
  /** An actor's turn, up to passing it on. `allies` are the others that bots play. */
  turn(views: Views, actor: ActorId, allies: readonly ActorId[]): Iterable<Sent>;
  /** These actors' answers to any open prompts. */
  answers?(views: Views, actors: readonly ActorId[]): Iterable<Sent>;
}

export const act = (actor: ActorId, action: string, target?: ActorId): Sent => ({
  type: 'actor.act',
  actor,
  action,
  target,
});

/** Moves toward the nearest opponent unless one is in reach from safe ground, and gives the best of these attacks. */
export function* closeIn(
  rules: Rulebook,
  views: Views,
  actor: ActorId,
  attacks: readonly Action[],
): Generator<Sent, Choice | undefined> {
  const token = tokenOf(views, actor);
  if (!token) return undefined;
  const grid = gridOf(views, token.scene);
  const opponents = opponentsOf(views, token).sort(
    (a, b) => grid.distance(token, a) - grid.distance(token, b),
  );
  const targets = opponents.slice(0, MOST_TARGETS).map(({ id }) => id);
  const chosen = chargeTargetOf(views, actor);
  const ready =
    (chosen && bestAttack(views, actor, attacks, [chosen])) ??
    bestAttack(views, actor, attacks, targets);
  const [nearest] = opponents;
  if (!nearest || (ready && !harmsStaying(views, grid, token)(token.cell))) return ready;

  const feet = Math.max(
    0,
    ...attacks.map((one) => (one.aim && one.range !== 'adjacent' ? one.range : 0)),
  );
  const to = approach(rules, views, token, nearest, feet || 'adjacent');
  if (sameCell(to, token.cell)) return ready;
  yield { type: 'token.move', token: token.id, to };
  // A hazard on the way may have ended its turn.
  if (!isActing(views, actor)) return undefined;
  return bestAttack(views, actor, attacks, targets);
}

/** A bot weighs only the nearest few opponents, as a person would. */
const MOST_TARGETS = 5;

/** Gimmicks never miss, so a bot uses them only in rounds 2, 5, 8… */
const isGimmickRound = (round: number) => round % 3 === 2;

/** Uses one of a bot's gimmicks if one is due, taking them in turn. In a squad, only the first member does. */
function gimmickMove(views: Views, actor: ActorId): Sent | undefined {
  const [fight, acting] = [fightOf(views), actingCombatant(views)];
  if (!fight || !isGimmickRound(fight.round) || fight.turn === 'bonus') return undefined;
  if (acting?.taken !== 1 || acting.members[0] !== actor) return undefined;
  const first = Math.floor(fight.round / 3);
  return gimmicksOf(views, actor)
    .map((_, n, { length }) => usefulGimmick(views, actor, (first + n) % length))
    .find((move) => move !== undefined);
}

/** The command for a gimmick, if it would have an effect. */
function usefulGimmick(views: Views, actor: ActorId, n: number): Sent | undefined {
  const [gimmick, action] = [gimmickOf(views, actor, n), gimmickAction(views, actor, n)];
  if (!gimmick || !action || action.objection) return undefined;

  const { effect, condition } = gimmick;
  if (effect === 'none' && !condition) return undefined;
  if (effect === 'heal' && views.get(Health, actor)?.band === 'unhurt') return undefined;
  if (!action.aim) return act(actor, action.id);
  // Bystanders take no turns, so most gimmicks would be wasted on them.
  const target = targetsOf(views, actor, action).find(
    ({ id, objection }) => !objection && tokenOf(views, id)?.side !== 'bystanders',
  );
  return target && act(actor, action.id, target.id);
}

/** What bots would do now for these actors: answer what is asked, and play the turn if it is theirs. */
export function* botMoves(
  system: System,
  views: Views,
  actors: readonly ActorId[],
): Generator<Sent> {
  const { tactics, turns } = system;
  if (!tactics) return;
  yield* tactics.answers?.(views, actors) ?? [];
  const acting = actingCombatant(views);
  if (acting && !acting.members.every((id) => actors.includes(id))) return;

  for (const actor of acting?.members ?? []) {
    if (!isActing(views, actor)) continue;
    const gimmick = gimmickMove(views, actor);
    if (gimmick) {
      yield gimmick;
      continue;
    }
    const choice = yield* goForBystander(system, views, actor);
    // A hazard on the way may have ended its turn.
    if (!isActing(views, actor)) continue;
    yield* choice ? [act(actor, choice.action, choice.target)] : tactics.turn(views, actor, actors);
  }
  // A bot keeps the turn on its own side when that costs nothing.
  const appeal = ({ to, warning }: Pass) =>
    warning ? -1 : Number(views.get(Combatant, to)?.side === acting?.side);
  const [pass] = turns.passes(views).toSorted((a, b) => appeal(b) - appeal(a));
  if (pass) yield { type: 'turn.pass', to: pass.to };
}
