import { z } from 'zod';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { Actor, type ActorId, nameOf } from '../../core/actors/actor.ts';
import { checkControl, checkRule } from '../../core/seats/permission.ts';
import {
  actorField,
  command,
  GM,
  idField,
  lineField,
  MOST_AT_ONCE,
  SEATED,
  waiveField,
} from '../../core/table/command.ts';
import type { Feature } from '../../core/table/feature.ts';
import type { Play } from '../../core/table/system.ts';
import { objectsField } from '../../map/objects/feature.ts';
import { NO_SUCH_TOKEN } from '../../map/tokens/token.ts';
import { conditionField } from '../conditions/feature.ts';
import { spendableStatOf } from '../editing/editable-stat.ts';
import { MOST_HP } from '../health/health.ts';
import { Proposal, reconcileProposals } from './proposal.ts';
import { changeHp, checkStunt, EFFECTS, performStunt, type Stunt } from './stunt.ts';
import { countOf, type Targets, targetsAmong, withHp } from './targets.ts';

export const stuntFields = {
  words: lineField(300),
  dice: z
    .string()
    .trim()
    .max(60)
    .overwrite((dice) => dice.replace(/^none$/i, ''))
    .default(''),
  effect: z.enum(EFFECTS).default('none'),
  condition: conditionField.nullable().default(null),
};

export function checkTargets(targets: Targets): Refusal | undefined {
  if (countOf(targets) === 0) return refuse('Nobody is there for it to happen to.', 'objects');
  return countOf(targets) > MOST_AT_ONCE
    ? refuse(`Choose at most ${MOST_AT_ONCE} targets at once.`, 'objects')
    : undefined;
}

const costField = z.int().min(0, 'A cost cannot be negative. Use 0 for a free stunt.').default(0);
const proposalField = idField<'proposal'>();
const NOT_WAITING = refuse('That stunt is no longer waiting for an answer.');
const NO_TARGET = refuse('Say who it happens to.', 'target');

const needsTarget = ({ effect, condition }: Stunt) => effect !== 'none' || condition !== null;

/** What an actor pays for a stunt with, or a refusal if they cannot afford it. */
function priceOf(play: Play, actor: ActorId, cost: number, waive: boolean) {
  const name = nameOf(play.seen, actor);
  const resource = spendableStatOf(play.rules, play.seen, actor);
  if (!resource) return refuse(`${name} has nothing to pay with. Use 0.`, 'cost');
  const unit = resource.label.toLowerCase();
  const short = `${name} has ${resource.value} ${unit}; that takes ${cost}.`;
  const refusal = checkRule(play, cost > resource.value ? short : undefined, waive);
  return refusal ? { ...refusal, field: 'cost' } : ({ ok: true, resource, unit } as const);
}

const proposalCommands = [
  command({
    type: 'stunt.propose',
    input: z.object({
      actor: actorField,
      target: actorField.optional(),
      ...stuntFields,
      cost: costField,
    }),
    roles: SEATED,
    undo: 'proposing a stunt',
    run(play, { actor, target = null, cost, ...stunt }) {
      const { seen, viewer } = play;
      const refusal = checkControl(play, actor) ?? checkStunt(play.rules, stunt, 'dice');
      if (refusal) return refusal;
      if (!viewer.seat) return refuse('Take a seat first.');
      if (seen.all(Proposal).some(({ seat }) => seat === viewer.seat))
        return refuse('You have a stunt waiting. Withdraw it to propose another.');
      if (target && !seen.get(Actor, target)) return NO_SUCH_TOKEN;
      if (!target && needsTarget(stunt)) return NO_TARGET;
      const price = cost > 0 ? priceOf(play, actor, cost, false) : undefined;
      if (price && !price.ok) return price;
      const id: Proposal['id'] = play.newId();
      return void play.tx.put(Proposal, { id, seat: viewer.seat, actor, target, cost, ...stunt });
    },
  }),

  command({
    type: 'stunt.withdraw',
    input: z.object({ proposal: proposalField }),
    roles: SEATED,
    undo: 'withdrawing a stunt',
    run: ({ seen, tx }, { proposal }) =>
      seen.get(Proposal, proposal) ? void tx.remove(Proposal, proposal) : NOT_WAITING,
  }),

  command({
    type: 'stunt.decline',
    input: z.object({ proposal: proposalField }),
    roles: GM,
    undo: 'declining a stunt',
    run(play, { proposal }) {
      const { seat, words } = play.seen.get(Proposal, proposal) ?? {};
      if (!seat) return NOT_WAITING;
      play.tx.remove(Proposal, proposal);
      const text = `The GM declines the stunt “${words}”.`;
      return void play.post(['gm', seat], { type: 'stunt.declined', text });
    },
  }),
] as const;

export const stuntsFeature = {
  kinds: [Proposal],
  reconcile: reconcileProposals,
  commands: [
    ...proposalCommands,

    command({
      type: 'stunt.resolve',
      input: z.object({
        actor: actorField,
        target: actorField.optional(),
        /** More targets: tokens, props, and templates for all that is under them. */
        objects: objectsField.optional(),
        ...stuntFields,
        cost: costField,
        /** The proposal that this accepts, as it was or altered. */
        proposal: proposalField.optional(),
        waive: waiveField,
      }),
      roles: GM,
      undo: 'a stunt',
      run(play, { actor, target, objects, cost, proposal, waive, ...stunt }) {
        const { seen, rules } = play;
        if (proposal && !seen.get(Proposal, proposal)) return NOT_WAITING;
        if (!seen.get(Actor, actor) || (target && !seen.get(Actor, target))) return NO_SUCH_TOKEN;
        const unfit = checkStunt(rules, stunt, 'dice');
        if (unfit) return unfit;
        const among = targetsAmong(seen, objects ?? []);
        const targets = { ...among, actors: [...new Set([target ?? [], among.actors].flat())] };
        const none = objects && checkTargets(targets);
        if (none) return none;
        if (!target && !objects && needsTarget(stunt)) return NO_TARGET;
        if (proposal) play.tx.remove(Proposal, proposal);
        const notes = [];
        if (cost > 0) {
          const price = priceOf(play, actor, cost, waive);
          if (!price.ok) return price;
          const { resource, unit } = price;
          const paid = Math.min(cost, resource.value);
          resource.set(play.tx, resource.value - paid);
          notes.push({ text: `It costs ${paid} ${unit}.` });
        }
        return void performStunt(play, stunt, actor, targets, notes);
      },
    }),

    command({
      type: 'hp.change',
      input: z.object({
        objects: objectsField,
        /** Damage is negative. */
        by: z.int().min(-MOST_HP).max(MOST_HP),
      }),
      roles: GM,
      undo: 'a change of HP',
      run(play, { objects, by }) {
        if (by === 0) return refuse('Type -5 for damage, or +3 to heal.', 'by');
        const targets = withHp(play.seen, targetsAmong(play.seen, objects));
        if (countOf(targets) === 0) return refuse('None of those has HP.', 'objects');
        return checkTargets(targets) ?? void changeHp(play, targets, by);
      },
    }),
  ],
} as const satisfies Feature;
