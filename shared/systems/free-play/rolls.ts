import { z } from 'zod';
import {
  type Formula,
  isMistake,
  LIMITS,
  type Mistake,
  readFormula,
  rollFormula,
} from '../../dice/formula/index.ts';
import { sure } from '../../engine/kind.ts';
import { isRefusal, type Refusal, refuse } from '../../engine/result.ts';
import { ALL_BUT_GM, EVERYONE, GM_ONLY } from '../../engine/viewer.ts';
import { type ActorId, isInParty, nameOf } from '../../table/core/actors/actor.ts';
import { namesNobodyHidden } from '../../table/core/actors/narrate.ts';
import { answerField, askFor, takeRequest } from '../../table/core/requests/feature.ts';
import { checkControl } from '../../table/core/seats/permission.ts';
import { senderName } from '../../table/core/seats/seat.ts';
import {
  actorField,
  actorsField,
  command,
  GM,
  lineField,
  SEATED,
} from '../../table/core/table/command.ts';
import type { Play } from '../../table/core/table/system.ts';
import { rollValuesOf, Sheet, valuesOrZero } from './sheet.ts';

const terms = { formula: lineField(LIMITS.characters), secret: z.boolean().default(false) };

const sheetOf = ({ seen }: Play, actor: ActorId) => sure(seen.get(Sheet, actor));

/** Reads a formula in which each `@name` is on the sheet of at least one of `actors`. */
function readFor(play: Play, actors: readonly ActorId[], typed: string): Formula | Mistake {
  const values = new Map(actors.flatMap((id) => Object.entries(rollValuesOf(sheetOf(play, id)))));
  return readFormula(typed, (name) => values.get(name));
}

function rollFor(
  play: Play,
  actor: ActorId,
  formula: Formula | Mistake,
  secret: boolean,
): Refusal | undefined {
  const { rules, seen, viewer } = play;
  if (isMistake(formula)) return refuse(formula.mistake, 'formula');
  const rolled = rollFormula(formula, play.roll);
  if (isMistake(rolled)) return refuse(rolled.mistake, 'formula');

  const { colour } = rules.figure(seen, actor);
  const speaker = nameOf(seen, actor);
  const result = { type: 'dice.rolled', actor, speaker, colour, roll: { total: rolled.total } };
  const entry = {
    ...result,
    text: formula.label ? `${formula.text} (${formula.label})` : formula.text,
    lines: [{ dice: rolled.dice, text: rolled.working, reading: formula.reading }],
  };
  if (secret && viewer.role === 'player' && viewer.seat) {
    play.post(['gm', viewer.seat], { ...entry, privacy: `${senderName(play)} and the GM only` });
  } else if (secret || !namesNobodyHidden(play, entry)) {
    play.post(GM_ONLY, { ...entry, privacy: 'GM only' });
  } else if (isInParty(seen, actor)) {
    play.post(EVERYONE, entry);
  } else {
    // The formula, the dice or the working would give away a secret sheet's values.
    play.post(ALL_BUT_GM, { ...result, text: formula.label ?? 'a total of' });
    play.post(GM_ONLY, entry);
  }
  return undefined;
}

export const rollCommands = [
  command({
    type: 'sheet.roll',
    input: z.object({ actor: actorField, ...terms }),
    roles: SEATED,
    undo: false,
    run: (play, { actor, formula, secret }) =>
      checkControl(play, actor) ?? rollFor(play, actor, readFor(play, [actor], formula), secret),
  }),

  command({
    type: 'check.ask',
    input: z.object({ actors: actorsField, ...terms }),
    roles: GM,
    undo: 'asking for a roll',
    run(play, { actors, formula: test, secret }) {
      if (!actors.every((actor) => isInParty(play.seen, actor)))
        return refuse('Only the party can be asked.', 'actors');
      const formula = readFor(play, actors, test);
      if (isMistake(formula)) return refuse(formula.mistake, 'formula');
      // There is no target: the GM says what a result means.
      return askFor(play, actors, { test, target: 0, secret }, `roll ${test}`);
    },
  }),

  command({
    type: 'check.answer',
    input: answerField,
    roles: SEATED,
    undo: 'a roll',
    run(play, answer) {
      const request = takeRequest(play, answer);
      if (isRefusal(request)) return request;
      const formula = readFormula(request.test, valuesOrZero(sheetOf(play, answer.actor)));
      return rollFor(play, answer.actor, formula, request.secret);
    },
  }),
] as const;
