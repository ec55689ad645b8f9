import { z } from 'zod';
import { sure } from '../../../engine/kind.ts';
import { refuse } from '../../../engine/result.ts';
import { answerCheckCommand, type CheckRules, rollCheck } from '../../../rangers/checks.ts';
import { checkRangers, withRanger } from '../../../rangers/permission.ts';
import { askFor } from '../../../table/core/requests/feature.ts';
import { actorField, actorsField, command, GM, SEATED } from '../../../table/core/table/command.ts';
import { ATTRIBUTES, Ranger } from './ranger.ts';
import { abilityRoll, attributeRoll, MOST_TARGET, targetFor } from './rolls.ts';

const attributeField = z.enum(ATTRIBUTES);

const passes = (total: number, target: number) => total >= target;

const verdict = (total: number, target: number): string =>
  `${passes(total, target) ? 'meets' : 'falls short of'} ${target}`;

const CHECKS: CheckRules = {
  poolOf: (views, actor, test) =>
    attributeRoll(sure(views.get(Ranger, actor)), attributeField.parse(test)),
  passes,
  describe: ({ name, test, total }, target) =>
    `${name} rolls ${total} for ${test}${target === undefined ? '' : `, which ${verdict(total, target)}`}.`,
  describeSecret: ({ name, total }, target) => `${name}’s ${total} ${verdict(total, target)}.`,
};

export const checkCommands = [
  command({
    type: 'attribute.roll',
    input: z.object({ actor: actorField, attribute: attributeField }),
    roles: SEATED,
    undo: 'a check',
    run: (play, { actor, attribute }) =>
      checkRangers(play, Ranger, [actor]) ?? rollCheck(play, CHECKS, actor, { test: attribute }),
  }),

  command({
    type: 'ability.roll',
    input: z.object({ actor: actorField, ability: z.int().min(0).max(1) }),
    roles: SEATED,
    undo: 'a check',
    run: (play, { actor, ability: nth }) =>
      withRanger(play, Ranger, actor, (ranger) => {
        const ability = ranger.abilities[nth];
        if (!ability) return refuse('Only a Special Ranger has a second ability.');
        const check = { test: ability.name, target: targetFor(play.seen, ability) };
        return rollCheck(play, CHECKS, actor, check, abilityRoll(ranger, ability));
      }),
  }),

  command({
    type: 'check.ask',
    input: z.object({
      actors: actorsField,
      attribute: attributeField,
      target: z.int().min(1).max(MOST_TARGET),
      secret: z.boolean().default(false),
    }),
    roles: GM,
    undo: 'asking for a check',
    run(play, { actors, attribute: test, target, secret }) {
      if (!actors.every((actor) => play.seen.get(Ranger, actor)))
        return refuse('Only a ranger can be asked.', 'actors');
      const deed = `roll ${test}${secret ? '' : ` against ${target}`}`;
      return askFor(play, actors, { test, target, secret }, deed);
    },
  }),

  answerCheckCommand(CHECKS),
] as const;
