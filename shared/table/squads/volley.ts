import type { Views } from '../../engine/kind.ts';
import { type Refusal, refuse, ruleAgainst } from '../../engine/result.ts';
import { EVERYONE } from '../../engine/viewer.ts';
import { bestAttack } from '../actions/best-attack.ts';
import { Actor, type ActorId, headCount } from '../actors/actor.ts';
import { opponentsOf } from '../actors/opponents.ts';
import { isDown } from '../health/health.ts';
import type { Play } from '../system.ts';
import { gapBetween } from '../tokens/range.ts';
import { tokenOf } from '../tokens/token.ts';

/** Each actor attacks the target if they can reach it, and otherwise whoever they can. */
export function volley(
  play: Play,
  actors: readonly ActorId[],
  named: ActorId | undefined,
  waive: boolean,
): Refusal | undefined {
  const { seen, rules, posts } = play;
  const start = posts.length;
  const target = named ?? mostBeset(seen, actors);
  let barred: string | undefined;
  for (const actor of actors) {
    const token = tokenOf(seen, actor);
    if (!token || isDown(seen, actor)) continue;
    const actions = rules.actions(seen, actor).filter((action) => action.aim);
    const allowed = actions.filter(({ objection }) => waive || !objection);
    if (allowed.length === 0) barred ??= actions[0]?.objection;
    const opponents = opponentsOf(seen, token).map(({ id }) => id);
    const choice =
      bestAttack(
        seen,
        actor,
        allowed,
        opponents.filter((id) => id === target),
      ) ?? bestAttack(seen, actor, allowed, opponents);
    if (choice)
      play.include({
        type: 'actor.act',
        actor,
        action: choice.action,
        target: choice.target,
        waive,
      });
  }
  if (posts.length === start) {
    return barred
      ? ruleAgainst(barred)
      : refuse('Nobody is in their reach. Drag them onto a ranger first.');
  }
  return void sumUp(play, start);
}

/** The opponent who has the most of these actors beside them: the one they were sent at. */
function mostBeset(views: Views, actors: readonly ActorId[]): ActorId | undefined {
  const lead = actors[0] && tokenOf(views, actors[0]);
  const besiegers = (id: ActorId) =>
    actors.filter((one) => gapBetween(views, one, id)?.adjacent).length;
  return (lead ? opponentsOf(views, lead) : [])
    .map(({ id }) => ({ id, count: besiegers(id) }))
    .filter(({ count }) => count > 1)
    .sort((a, b) => b.count - a.count)[0]?.id;
}

/** Folds the public attacks since `start` into one entry. A hidden attacker's stay as they are. */
function sumUp(play: Play, start: number): void {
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
  play.post(EVERYONE, {
    type: 'squad.attacked',
    text: `${headCount(attackers)} attack: ${hits} of ${entries.length} hit.`,
    actor: first.actor,
    target: first.target,
    colour: first.colour,
    lines: entries.map(({ id, text, lines }) => ({ text, details: lines, entry: id })),
    impacts: entries.flatMap(({ impacts }) => impacts ?? []),
  });
  play.posts.push(...told.filter((post) => !attacks.includes(post)));
}
