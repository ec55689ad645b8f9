import { z } from 'zod';
import type { EntryLine, NewEntry } from '../../../engine/entry.ts';
import { isRefusal, type Refusal, refuse } from '../../../engine/result.ts';
import { ALL_BUT_GM, GM_ONLY } from '../../../engine/viewer.ts';
import { RANGER_COLOURS } from '../../../rangers/colours.ts';
import { checkRangers } from '../../../rangers/permission.ts';
import { isInParty, nameOf } from '../../../table/core/actors/actor.ts';
import { namesNobodyHidden, narrate } from '../../../table/core/actors/narrate.ts';
import { answerField, askFor, takeRequest } from '../../../table/core/requests/feature.ts';
import { checkControl } from '../../../table/core/seats/permission.ts';
import {
  actorField,
  actorsField,
  command,
  GM,
  nameField,
  SEATED,
} from '../../../table/core/table/command.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { ATTRIBUTES, Ranger } from '../crew/ranger.ts';
import { RESULT_COLOURS, rollTest, verdictOf } from '../result.ts';
import { type Approach, MOST_DIFFICULTY, poolOf, STANDARD_DIFFICULTY } from './pool.ts';

const attribute = z.enum(ATTRIBUTES);
const difficulty = z.int().min(0).max(MOST_DIFFICULTY);
const approachField = z.object({ actor: actorField, attribute, talent: nameField.optional() });

export const testCommands = [
  command({
    type: 'test.roll',
    input: approachField.extend({ difficulty }),
    roles: SEATED,
    undo: 'a test',
    run(play, test) {
      const refusal = checkApproach(play, test);
      if (refusal) return refusal;
      const { entry, shown } = attempt(play, test, test.difficulty);
      return report(play, entry, shown);
    },
  }),

  command({
    type: 'test.ask',
    input: z.object({
      actors: actorsField,
      attribute,
      difficulty,
      secret: z.boolean().default(false),
    }),
    roles: GM,
    undo: 'asking for a test',
    run(play, { actors, attribute: test, difficulty: target, secret }) {
      const deed = `test ${test} ${secret ? 'in secret' : `at difficulty ${target}`}`;
      return (
        checkRangers(play, Ranger, actors) ?? askFor(play, actors, { test, target, secret }, deed)
      );
    },
  }),

  command({
    type: 'test.answer',
    input: answerField.extend({ talent: nameField.optional() }),
    roles: SEATED,
    undo: 'a test',
    run(play, { actor, key, talent }) {
      const request = takeRequest(play, { actor, key });
      if (isRefusal(request)) return request;
      const approach = { actor, talent, attribute: attribute.parse(request.test) };
      const refusal = checkApproach(play, approach);
      if (refusal) return refusal;
      const { entry } = attempt(play, approach, request.target);
      if (!request.secret) return void narrate(play, entry);
      // The number of dice would give away the difficulty, so the players see none of them.
      const text = `${nameOf(play.truth, actor)} tests ${request.test}. Only the GM sees the result.`;
      play.post(ALL_BUT_GM, { type: 'test.veiled', text, actor });
      return void play.post(GM_ONLY, entry);
    },
  }),

  command({
    type: 'test.oppose',
    input: z.object({ first: approachField, second: approachField }),
    roles: GM,
    undo: 'an opposed test',
    run(play, { first, second }) {
      if (first.actor === second.actor) return refuse('Choose two different sides.', 'second');
      const refusal = checkApproach(play, first) ?? checkApproach(play, second);
      if (refusal) return refusal;
      const one = attempt(play, first, STANDARD_DIFFICULTY);
      const other = attempt(play, second, STANDARD_DIFFICULTY);
      const [ahead, behind] = one.scores >= other.scores ? [one, other] : [other, one];
      const sides =
        one.scores === other.scores
          ? `${one.name} and ${other.name} tie`
          : `${ahead.name} beats ${behind.name}`;
      const both = [one, other];
      const entry = {
        type: 'test.opposed',
        text: `${sides}, ${ahead.scores} to ${behind.scores}.`,
        actor: first.actor,
        target: second.actor,
        colour: play.rules.figure(play.truth, ahead.entry.actor).colour,
        lines: both.flatMap(({ entry: { text, lines } }) => [{ text }, ...lines]),
        impacts: both.flatMap(({ entry: { impacts } }) => impacts),
      };
      const shown = both.flatMap((side) => [{ text: side.entry.text }, ...side.shown]);
      return report(play, entry, shown);
    },
  }),
] as const;

/** Logs a test. Players see only the lines in `shown`. */
function report(play: Play, entry: NewEntry, shown: readonly EntryLine[]): undefined {
  if (shown.length === entry.lines?.length) return void narrate(play, entry);
  if (!namesNobodyHidden(play, entry)) return void play.post(GM_ONLY, entry);
  play.post(GM_ONLY, { ...entry, privacy: 'Players see the result, but not an extra’s dice' });
  play.post(ALL_BUT_GM, { ...entry, lines: shown });
}

function checkApproach(play: Play, { actor, talent }: Approach): Refusal | undefined {
  const has = play.seen.get(Ranger, actor)?.talents.some(({ name }) => name === talent);
  return (
    checkControl(play, actor) ??
    (talent && !has ? refuse(`They have no talent called “${talent}”.`, 'talent') : undefined)
  );
}

function attempt({ truth, roll }: Play, approach: Approach, against: number) {
  const { actor } = approach;
  const name = nameOf(truth, actor);
  const { count, talent, working } = poolOf(truth, approach, against);
  const outcome = rollTest(count, roll);
  const { chain, standard, scores, result } = outcome;
  const colour = RESULT_COLOURS[result];
  const note = talent?.notes[result];
  const lines: EntryLine[] = [
    {
      dice: chain,
      roller: actor,
      text: `Null die: ${chain.map(({ value }) => value).join(', then ')}`,
    },
    { dice: standard, roller: actor, text: working },
    ...(note ? [{ text: `${talent.name}: ${note}` }] : []),
  ];
  const entry = {
    type: 'test.rolled',
    text: `${name} tests ${approach.attribute}: ${verdictOf(outcome)} (${colour}).`,
    actor,
    colour: RANGER_COLOURS[colour],
    roll: { total: scores },
    passed: scores > 0,
    lines,
    impacts: [{ on: actor, type: 'note', text: verdictOf(outcome) }],
  } satisfies NewEntry;
  // The size of a pool tells the rating, which is secret for all but the crew's rangers.
  const isPublic = truth.get(Ranger, actor) && isInParty(truth, actor);
  return { name, scores, entry, shown: isPublic ? lines : [] };
}
