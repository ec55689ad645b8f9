import { z } from 'zod';
import type { EntryLine } from '../../../engine/entry.ts';
import { sure } from '../../../engine/kind.ts';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { EVERYONE, type SeatId } from '../../../engine/viewer.ts';
import { artworkCommand } from '../../../rangers/changing.ts';
import { audienceOfDice } from '../../../rangers/permission.ts';
import {
  announceRanger,
  enterRanger,
  identityFields,
  type NewRanger,
  recruitCommand,
} from '../../../rangers/recruiting.ts';
import { Health, MOST_HP } from '../../../table/combat/health/health.ts';
import { healthField, restoreHealth } from '../../../table/combat/health/sheet.ts';
import type { ActorId } from '../../../table/core/actors/actor.ts';
import { checkCanJoin } from '../../../table/core/characters/joining.ts';
import { Seat } from '../../../table/core/seats/seat.ts';
import { command, GM, nameField, SEATED, seatField } from '../../../table/core/table/command.ts';
import type { Play, SheetFormat } from '../../../table/core/table/system.ts';
import { capitalised } from '../../../table/core/table/wording.ts';
import {
  abilitiesField,
  changeCommand,
  chosenFlawField,
  perDayField,
  wording,
} from '../change-command.ts';
import { episodeCommands } from '../episode-commands.ts';
import { checkCommands } from './checks.ts';
import { checkDesign, type Design } from './design.ts';
import {
  boundForm,
  civilianScoresOf,
  Draft,
  draftOf,
  FORMS,
  freeForms,
  rangerScoresOf,
  scoresBy,
} from './draft.ts';
import { gainLevel, TOP_LEVEL } from './levels.ts';
import { PREMADES } from './premades.ts';
import { ABILITIES, ATTRIBUTES, FLAWS, Ranger, type Scores, teamOf } from './ranger.ts';

/** Creates a ranger and rolls each of their levels. The lines show the dice rolled. */
function createRanger(play: Play, design: Design, level: number): NewRanger {
  const { name, description, flaw, ...sheet } = design;
  const id = enterRanger(play, name, description);
  play.tx.put(Health, { id, hp: 0, max: 0, disclosed: true });
  play.tx.put(Ranger, {
    ...sheet,
    id,
    flaw: flaw && { ...flaw, count: 0 },
    level: 0,
    abilityScore: 0,
    morphed: false,
  });
  return { id, lines: Array.from({ length: level }, () => gainLevel(play, id)).flat() };
}

export const recruit = (play: Play, design: Design, level: number): ActorId =>
  createRanger(play, design, level).id;

const NO_SEAT = refuse('That player is not at the table.');

/** Runs a step on the sender's own draft. */
const withOwnDraft = (play: Play, step: (draft: Draft) => Refusal | undefined) =>
  checkCanJoin(play) ?? (play.viewer.seat ? step(draftOf(play.seen, play.viewer.seat)) : NO_SEAT);

const draftCommands = [
  command({
    type: 'draft.roll-civilian',
    input: z.object({ favoured: z.enum(ATTRIBUTES) }),
    roles: SEATED,
    undo: false,
    run: (play, { favoured }) =>
      withOwnDraft(play, (draft) => {
        if (draft.civilian) return refuse('Those dice have already fallen.', 'civilian');
        const dice = scoresBy(() => play.roll(6));
        const next = { ...draft, civilian: { favoured, dice } };
        return saveDraft(play, next, 'rolls civilian attributes', [
          scoresLine(dice, sure(civilianScoresOf(next))),
        ]);
      }),
  }),

  command({
    type: 'draft.roll-ranger',
    input: z.object({ boosted: z.enum(ATTRIBUTES) }),
    roles: SEATED,
    undo: false,
    run: (play, { boosted }) =>
      withOwnDraft(play, (draft) => {
        if (!draft.civilian) return refuse('Roll the civilian attributes first.', 'ranger');
        if (draft.ranger) return refuse('Those dice have already fallen.', 'ranger');
        const [dice, d4] = [scoresBy(() => play.roll(6)), play.roll(4)];
        const next = { ...draft, ranger: { boosted, dice, d4 } };
        return saveDraft(play, next, 'rolls ranger attributes', [
          scoresLine(dice, sure(rangerScoresOf(next))),
          { dice: [{ sides: 4, value: d4 }], text: `${boosted} includes the d4.` },
        ]);
      }),
  }),

  command({
    type: 'draft.roll-colour',
    input: z.object({}),
    roles: SEATED,
    undo: false,
    run: (play) => withOwnDraft(play, ({ id }) => rollForm(play, id)),
  }),

  command({
    type: 'draft.deal-colour',
    input: z.object({ seat: seatField }),
    roles: GM,
    undo: false,
    run: (play, { seat }) => (play.seen.get(Seat, seat) ? rollForm(play, seat) : NO_SEAT),
  }),

  command({
    type: 'draft.discard',
    input: z.object({ seat: seatField }),
    roles: GM,
    undo: false,
    run(play, { seat }) {
      if (!play.seen.get(Draft, seat)) return refuse('They have rolled nothing yet.');
      play.tx.remove(Draft, seat);
      const text = `${sure(play.seen.get(Seat, seat)).name} may roll afresh.`;
      return void play.post(EVERYONE, { type: 'draft.discarded', text });
    },
  }),
] as const;

const scoresLine = (dice: Scores, scores: Scores): EntryLine => ({
  dice: ATTRIBUTES.map((attribute) => ({ sides: 6, value: dice[attribute] })),
  text: ATTRIBUTES.map((attribute) => `${attribute} ${scores[attribute]}`).join(', '),
});

function saveDraft(play: Play, draft: Draft, action: string, lines: EntryLine[]): undefined {
  play.tx.put(Draft, draft);
  const { name, role } = sure(play.seen.get(Seat, draft.id));
  play.post(audienceOfDice(role), { type: 'draft.rolled', text: `${name} ${action}.`, lines });
}

function rollForm(play: Play, seat: SeatId): Refusal | undefined {
  const draft = draftOf(play.seen, seat);
  if (boundForm(play.seen, draft)) return refuse('The colour has already been rolled.', 'colour');
  const free = freeForms(play.seen);
  if (free.length === 0) return refuse('Every colour on the d8 is taken. Choose one.', 'colour');
  const lines: EntryLine[] = [];
  for (;;) {
    const value = play.roll(FORMS.length);
    const form = sure(FORMS[value - 1]);
    const taken = !free.includes(form);
    const text = `${capitalised(form)}${taken ? ' is taken: again.' : ' Ranger!'}`;
    lines.push({ dice: [{ sides: FORMS.length, value }], text });
    if (!taken)
      return saveDraft(play, { ...draft, form }, `is to be the ${capitalised(form)} Ranger`, lines);
  }
}

const ARTWORK = ['helmet'] as const;

/** A new ranger joins at the team's lowest level. */
function arrive(play: Play, design: Design) {
  const levels = teamOf(play.seen).map(({ level }) => level);
  return createRanger(play, design, levels.length > 0 ? Math.min(...levels) : 1);
}

export const rangerCommands = [
  ...draftCommands,
  ...episodeCommands,
  ...checkCommands,
  recruitCommand(PREMADES, teamOf, arrive),
  changeCommand,
  artworkCommand(Ranger, ARTWORK),

  command({
    type: 'draft.finish',
    input: z.object({
      ...identityFields,
      weapon: nameField,
      abilities: abilitiesField,
      flaw: chosenFlawField,
    }),
    roles: SEATED,
    undo: 'adding a ranger',
    run: (play, choices) =>
      withOwnDraft(play, (draft) => {
        const [civilianScores, rangerScores] = [civilianScoresOf(draft), rangerScoresOf(draft)];
        if (!civilianScores || !rangerScores) return refuse('Roll both blocks first.', 'ranger');
        const fault = checkDesign(choices, boundForm(play.seen, draft));
        if (fault) return fault;
        play.tx.remove(Draft, draft.id);
        const design = { ...choices, civilianScores, rangerScores };
        return announceRanger(play, arrive(play, design), 'ranger.built');
      }),
  }),
] as const;

const scoresField = z.record(z.enum(ATTRIBUTES), z.int().min(0).max(99));
const words = { ...wording, text: wording.text.default('') };

const abilityField = z.strictObject({
  type: z.enum(ABILITIES),
  ...words,
  attribute: z.enum(ATTRIBUTES).nullable().default(null),
  perDay: perDayField,
});

const flawField = z.strictObject({
  type: z.enum(FLAWS),
  ...words,
  count: z.int().min(0).max(99_999),
});

const schema = z.strictObject({
  colour: identityFields.colour,
  portrait: identityFields.portrait,
  level: z.int().min(1).max(TOP_LEVEL),
  health: healthField,
  morphed: z.boolean().default(false),
  otherFormWounds: z.int().min(0).max(MOST_HP).default(0),
  civilianScores: scoresField,
  rangerScores: scoresField,
  abilityScore: z.int().min(1).max(999),
  abilities: z.array(abilityField).min(1).max(2),
  flaw: flawField.nullable().default(null),
  weapon: nameField,
});

export const sheets: SheetFormat<z.output<typeof schema>> = {
  schema,
  artwork: ARTWORK,
  restore(play, id, { health, ...sheet }) {
    const fault = checkDesign(sheet, undefined);
    if (fault) return refuse(`In “${fault.field}”: ${fault.reason}`, `sheet.${fault.field}`);
    play.tx.put(Ranger, { ...sheet, id });
    return restoreHealth(play, id, health);
  },
};
