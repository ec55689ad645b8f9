import { z } from 'zod';
import { sum } from '../../../dice/die.ts';
import type { Impact } from '../../../engine/entry.ts';
import type { Index, Views } from '../../../engine/kind.ts';
import { type Refusal, refuse, ruleAgainst } from '../../../engine/result.ts';
import { EVERYONE, GM_ONLY } from '../../../engine/viewer.ts';
import { type Cell, sameCell } from '../../../grid/grid.ts';
import { route, walk } from '../../../grid/walk.ts';
import { Actor, type ActorId, headCount, mayAttack, nameOf } from '../../core/actors/actor.ts';
import { removedActors } from '../../core/actors/removal.ts';
import { actorField, actorsField, command, GM, waiveField } from '../../core/table/command.ts';
import type { Feature } from '../../core/table/feature.ts';
import type { Play } from '../../core/table/system.ts';
import { listed } from '../../core/table/wording.ts';
import { gridOf } from '../../map/scenes/scene.ts';
import { gapBetween } from '../../map/tokens/range.ts';
import { NO_SUCH_TOKEN, Token, type TokenView, tokenOf } from '../../map/tokens/token.ts';
import { groundOf } from '../../map/zones/ground.ts';
import { bestAttack } from '../actions/offers.ts';
import { fightEnded } from '../fight/fight.ts';
import { isDown } from '../health/health.ts';
import { attackableBy, opponentsOf } from '../health/opponents.ts';
import { advance, approach } from '../movement/approach.ts';
import { moveToken } from '../movement/feature.ts';
import { Charge, occupant, terrainFor } from '../movement/movement.ts';
import { chargeTargetOf } from './squad.ts';

/** How many tokens fit around a target two cells across. */
const FRONT_RANK = 12;

/**
 * Moves a squad, nearest first, at a target. The front rank each search for a place beside it.
 * The rest share one search for the free cells around their leader, which is much faster.
 */
function charge(play: Play, squad: readonly TokenView[], target: TokenView): void {
  const { seen, rules } = play;
  const grid = gridOf(seen, target.scene);
  let freeCells: Iterator<Cell, undefined> | undefined;

  function* around(leader: TokenView): Generator<Cell, undefined> {
    const ground = groundOf(seen, grid, leader.scene);
    for (const { cell } of walk(grid, leader, terrainFor(rules, seen, grid, leader, ground))) {
      if (sameCell(cell, leader.cell) || ground.has('hazard', { ...leader, cell })) continue;
      if (!occupant(seen, grid, leader, cell)) yield cell;
    }
  }

  /** Undefined if there is no way to the leader. */
  function follow(token: TokenView): Cell | undefined {
    const cell = freeCells?.next().value;
    if (!cell || grid.distance(token, target) <= grid.distance({ ...token, cell }, target))
      return token.cell;
    const way = route(grid, token, cell, terrainFor(rules, seen, grid, token));
    return way && advance(rules, seen, token, way);
  }

  for (const [n, token] of squad.entries()) {
    const behind = n < FRONT_RANK ? undefined : follow(token);
    const cell = behind ?? approach(rules, seen, token, target, 'adjacent');
    if (!sameCell(cell, token.cell)) moveToken(play, token.id, cell);
    play.tx.put(Charge, { id: token.id, target: target.id });
    if (n === 0 || (n >= FRONT_RANK && !behind)) freeCells = around({ ...token, cell });
  }
}

const chargesAt: Index<Charge> = { kind: Charge, keys: ({ target }) => [target] };

/** A charge ends when either of its actors leaves the game. */
function reconcileCharges(play: Play): void {
  const { tx } = play;
  const atRemoved = removedActors(play).flatMap((id) => tx.find(chargesAt, id));
  for (const id of [...play.touched(Charge), ...atRemoved.map((charge) => charge.id)]) {
    const target = tx.get(Charge, id)?.target;
    if (target && !(tx.get(Actor, id) && tx.get(Actor, target))) tx.remove(Charge, id);
  }
}

export const squadsFeature = {
  kinds: [Charge],
  changeSide: ({ tx }, actor) => tx.remove(Charge, actor),
  trigger({ tx }) {
    if (fightEnded(tx)) for (const { id } of tx.all(Charge)) tx.remove(Charge, id);
  },
  reconcile: reconcileCharges,
  commands: [
    command({
      type: 'squad.charge',
      input: z.object({ tokens: actorsField, target: actorField }),
      roles: GM,
      undo: 'a squad’s move',
      run(play, { tokens: ids, target: id }) {
        const { seen } = play;
        const target = seen.get(Token, id);
        if (!target) return NO_SUCH_TOKEN;
        const grid = gridOf(seen, target.scene);
        const squad = ids
          .flatMap((one) => seen.get(Token, one) ?? [])
          .filter(
            (one) =>
              one.scene === target.scene && mayAttack(seen, one.id, id) && !isDown(seen, one.id),
          )
          .sort((a, b) => grid.distance(a, target) - grid.distance(b, target));
        if (squad.length === 0) return refuse(`None of them can go after ${target.name}.`);
        return void charge(play, squad, target);
      },
    }),

    command({
      type: 'squad.attack',
      input: z.object({ actors: actorsField, target: actorField.nullish(), waive: waiveField }),
      roles: GM,
      undo: 'a squad’s attacks',
      run: (play, { actors, target, waive }) => squadAttack(play, actors, target, waive),
    }),
  ],
} as const satisfies Feature;

/**
 * Each actor attacks the named target, or else the one it was sent at, and keeps its action if it
 * cannot. One with no target attacks whoever it can reach, as they all do if `named` is null.
 */
function squadAttack(
  play: Play,
  actors: readonly ActorId[],
  named: ActorId | null | undefined,
  waive: boolean,
): Refusal | undefined {
  const { seen, rules, posts } = play;
  if (named && !seen.get(Token, named)) return NO_SUCH_TOKEN;
  const start = posts.length;
  // Targets are chosen up front, so that a knock-out does not redirect the remaining attacks.
  const targets = new Map(
    actors.map((actor) => [actor, named === undefined ? chargeTargetOf(seen, actor) : named]),
  );
  const surrounded = mostSurrounded(seen, actors);
  const held = new Map<ActorId, ActorId[]>();
  let barred: string | undefined;
  for (const [actor, target] of targets) {
    const token = tokenOf(seen, actor);
    if (!token || isDown(seen, actor)) continue;
    const actions = rules.actions(seen, actor).filter((action) => action.aim);
    const allowed = actions.filter(({ objection }) => waive || !objection);
    if (allowed.length === 0) {
      barred ??= actions[0]?.objection;
      continue;
    }
    const opponents = opponentsOf(seen, token).map(({ id }) => id);
    const preferred = attackableBy(seen, token)
      .map(({ id }) => id)
      .filter((id) => id === (target ?? surrounded));
    const choice =
      bestAttack(seen, actor, allowed, preferred) ??
      (target ? undefined : bestAttack(seen, actor, allowed, opponents));
    if (choice) {
      const { action } = choice;
      play.include({ type: 'actor.act', actor, action, target: choice.target, waive });
    } else if (target) held.set(target, [...(held.get(target) ?? []), actor]);
  }

  const reasons = [...held].map(([target, ids]) => whyHeld(seen, ids, target)).join(' ');
  if (posts.length === start) {
    if (reasons) return refuse(`${reasons} Pick another target, or move them.`);
    return barred
      ? ruleAgainst(barred)
      : refuse('Nobody is in their reach. Drag them onto an opponent first.');
  }
  mergeAttackEntries(play, start);
  if (reasons) play.post(GM_ONLY, { type: 'squad.held', text: reasons });
  return undefined;
}

function whyHeld(views: Views, actors: readonly ActorId[], target: ActorId): string {
  const who = headCount(actors.flatMap((id) => views.get(Actor, id) ?? []));
  const name = views.get(Token, target)?.name;
  return name && !isDown(views, target)
    ? `${who} cannot reach ${name}.`
    : `${who} did not attack, because ${name ?? 'the target'} is knocked out.`;
}

/** The opponent who has the most of these actors beside them. */
function mostSurrounded(views: Views, actors: readonly ActorId[]): ActorId | undefined {
  const lead = actors[0] && tokenOf(views, actors[0]);
  const adjacentCount = (id: ActorId) =>
    actors.filter((one) => gapBetween(views, one, id)?.adjacent).length;
  return (lead ? opponentsOf(views, lead) : [])
    .map(({ id }) => ({ id, count: adjacentCount(id) }))
    .filter(({ count }) => count > 1)
    .sort((a, b) => b.count - a.count)[0]?.id;
}

/** "Rafa takes 9 and Mina takes 4. Mina is knocked out!", once the damage is dealt. */
function outcomeText(views: Views, impacts: readonly Impact[]): string {
  const targetsOf = (some: readonly Impact[]) => [...new Set(some.map(({ on }) => on))];
  const names = (ids: readonly ActorId[]) => listed(ids.map((id) => nameOf(views, id)));
  const hits = impacts.filter(({ type }) => type === 'damage');
  if (hits.length === 0) return `They miss ${names(targetsOf(impacts))}.`;
  const victims = targetsOf(hits);
  const losses = victims.map((id) => {
    const damage = sum(hits.filter(({ on }) => on === id).map(({ amount = 0 }) => amount));
    return `${nameOf(views, id)} takes ${damage > 0 ? damage : 'no damage'}`;
  });
  const fallen = victims.filter((id) => isDown(views, id));
  const fall = ` ${names(fallen)} ${fallen.length > 1 ? 'are' : 'is'} knocked out!`;
  return `${listed(losses)}.${fallen.length > 0 ? fall : ''}`;
}

/** Folds the public attacks since `start` into one entry. A hidden attacker's stay as they are. */
function mergeAttackEntries(play: Play, start: number): void {
  const told = play.posts.slice(start);
  const attacks = told.filter(
    ({ audience, entry }) => audience === EVERYONE && entry.type.startsWith('attack.'),
  );
  const entries = attacks.map(({ entry }) => entry);
  const [first, second] = entries;
  if (!first || !second) return;
  play.posts.length = start;
  const attackers = entries.flatMap(({ actor }) => (actor && play.truth.get(Actor, actor)) ?? []);
  const hits = entries.filter(({ type }) => type === 'attack.landed').length;
  const impacts = entries.flatMap((entry) => entry.impacts ?? []);
  play.post(EVERYONE, {
    type: 'squad.attacked',
    text: `${headCount(attackers)} attack: ${hits} of ${entries.length} hit. ${outcomeText(play.truth, impacts)}`,
    actor: first.actor,
    target: first.target,
    colour: first.colour,
    lines: entries.map(({ id, text, lines }) => ({ text, details: lines, entry: id })),
    impacts,
  });
  play.posts.push(...told.filter((post) => !attacks.includes(post)));
}
