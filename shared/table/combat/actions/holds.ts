import type { Views } from '../../../engine/kind.ts';
import { Actor, type ActorId, nameOf } from '../../core/actors/actor.ts';
import { narrate } from '../../core/actors/narrate.ts';
import type { Play } from '../../core/table/system.ts';
import { isNear } from '../../map/tokens/range.ts';
import { Token } from '../../map/tokens/token.ts';
import { fightOf } from '../fight/fight.ts';
import { bystandersAround } from '../health/opponents.ts';
import { whyImmobile } from '../movement/movement.ts';
import { describeHold, Hold, holdOf, release } from '../sides/hold.ts';
import { type Action, spendAction, whyNoAction } from './action.ts';

/** `from` lists the holds that each can replace. Undefined there means that nobody holds the bystander. */
const WAYS_TO_HOLD = [
  {
    id: 'seize',
    side: 'foes',
    label: 'Seize',
    hint: 'Grab a bystander in the next cell, who then moves along.',
    from: [undefined],
    state: 'seized',
    verb: 'seizes',
  },
  {
    id: 'free',
    side: 'party',
    label: 'Free',
    hint: 'Pull a seized bystander in the next cell loose, and shield them.',
    from: ['seized'],
    state: 'shielded',
    verb: 'frees and shields',
  },
  {
    id: 'protect',
    side: 'party',
    label: 'Shield',
    hint: 'While you stay beside a bystander, nobody can attack or seize them.',
    from: [undefined, 'carried'],
    state: 'shielded',
    verb: 'shields',
  },
  {
    id: 'carry',
    side: 'party',
    label: 'Carry',
    hint: 'Pick up a bystander in the next cell, who then moves along and cannot be seized.',
    from: [undefined, 'shielded'],
    state: 'carried',
    verb: 'picks up',
  },
] as const;

type WayToHold = (typeof WAYS_TO_HOLD)[number];

function whyNoHold(views: Views, actor: ActorId, { from }: WayToHold, target: ActorId) {
  const hold = views.get(Hold, target);
  if (!from.some((state) => state === hold?.state))
    return hold ? describeHold(views, hold) : `Nobody has seized ${nameOf(views, target)}.`;
  return isNear(views, actor, target, 'adjacent')
    ? undefined
    : `${nameOf(views, target)} is not in the next cell.`;
}

function takeHold(play: Play, actor: ActorId, { state, verb }: WayToHold, target: ActorId): void {
  const { tx, truth } = play;
  const earlier = holdOf(truth, actor);
  if (earlier && earlier.id !== target) release(play, earlier);
  spendAction(play, actor);
  tx.put(Hold, { id: target, by: actor, state });
  const text = `${nameOf(truth, actor)} ${verb} ${nameOf(truth, target)}.`;
  narrate(play, { type: `bystander.${state}`, text, actor, target });
}

/** What an actor can do with bystanders. Each action is offered while one is in its reach. */
export function holdActions(views: Views, actor: ActorId): Action[] {
  const token = views.get(Token, actor);
  const bystanders = token ? bystandersAround(views, token).map(({ id }) => id) : [];
  const held = holdOf(views, actor);
  if (!token || (bystanders.length === 0 && !held)) return [];

  const immobile = whyImmobile(views, token);
  const actions = WAYS_TO_HOLD.filter(
    (way) =>
      way.side === views.get(Actor, actor)?.side &&
      bystanders.some((id) => !whyNoHold(views, actor, way, id)),
  ).map(
    (way): Action => ({
      id: way.id,
      label: way.label,
      hint: way.hint,
      icon: 'team',
      cost: 'Action',
      objection: fightOf(views) ? whyNoAction(views, actor) : immobile,
      range: 'adjacent',
      aim: (target) =>
        bystanders.includes(target)
          ? { objection: whyNoHold(views, actor, way, target) }
          : undefined,
      perform: (play: Play, target: ActorId) => takeHold(play, actor, way, target),
    }),
  );
  if (!held || held.state === 'shielded') return actions;
  const letGo: Action = {
    id: 'let-go',
    label: held.state === 'carried' ? 'Put down' : 'Let go',
    hint: `Leave ${nameOf(views, held.id)} here.`,
    icon: 'team',
    objection: immobile,
    perform: (play: Play) => release(play, held),
  };
  return [...actions, letGo];
}
