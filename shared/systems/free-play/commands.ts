import { z } from 'zod';
import { valueName } from '../../dice/formula/formula.ts';
import { sure } from '../../engine/kind.ts';
import { type Refusal, refuse } from '../../engine/result.ts';
import { memberFields } from '../../table/combat/bestiary/member-fields.ts';
import { rename } from '../../table/combat/editing/feature.ts';
import { Actor, type ActorId, nameOf, partySheets } from '../../table/core/actors/actor.ts';
import { narrate, narrateSheet } from '../../table/core/actors/narrate.ts';
import { addCharacter, checkCanJoin } from '../../table/core/characters/joining.ts';
import { descriptionField } from '../../table/core/dossiers/feature.ts';
import { checkControl } from '../../table/core/seats/permission.ts';
import { senderName } from '../../table/core/seats/seat.ts';
import { takeActor } from '../../table/core/seats/seating.ts';
import {
  actorField,
  command,
  lineField,
  nameField,
  SEATED,
} from '../../table/core/table/command.ts';
import type { Play, SheetFormat } from '../../table/core/table/system.ts';
import { colourField } from '../../table/map/scenes/command.ts';
import {
  type Bar,
  COLOURS,
  changeBar,
  clamped,
  LONGEST_LABEL,
  MOST_BARS,
  MOST_NUMBER,
  MOST_VALUES,
  PICTURES,
  Sheet,
} from './sheet.ts';

const label = lineField(LONGEST_LABEL).refine(valueName, 'A name needs a letter or a digit.');
const amount = z.int().min(-MOST_NUMBER).max(MOST_NUMBER);

const sheetFields = z
  .strictObject({
    art: memberFields.shape.art.unwrap(),
    colour: colourField,
    /** Without a `value`, a bar keeps the one that it has, and a new bar is full. */
    bars: z
      .array(
        z.strictObject({
          name: label,
          value: z.int().min(0).max(MOST_NUMBER).optional(),
          max: z.int().min(1).max(MOST_NUMBER),
        }),
      )
      .max(MOST_BARS)
      .readonly(),
    values: z
      .array(z.strictObject({ name: label, value: amount }))
      .max(MOST_VALUES)
      .readonly(),
  })
  .partial();

type SheetFields = z.output<typeof sheetFields>;

/** An empty sheet, with a picture and a colour that nobody in the party has, if any are left. */
export function blankSheet({ truth }: Play, id: ActorId): Sheet {
  const party = partySheets(truth, Sheet);
  const unused = (options: readonly string[], field: 'art' | 'colour') =>
    sure(options.find((option) => party.every((one) => one[field] !== option)) ?? options[0]);
  return {
    id,
    art: unused(PICTURES, 'art'),
    colour: unused(COLOURS, 'colour'),
    bars: [],
    values: [],
  };
}

/** Two names that a roll cannot tell apart are the same name. */
function checkNames(sheet: Sheet): Refusal | undefined {
  const taken = new Set<string>();
  for (const list of ['bars', 'values'] as const) {
    for (const [n, { name }] of sheet[list].entries()) {
      if (taken.has(valueName(name)))
        return refuse(`“${name}” is on the sheet already. Pick another name.`, `${list}.${n}.name`);
      taken.add(valueName(name));
    }
  }
  return undefined;
}

const barNamed = ({ bars }: Sheet, name: string): Bar | undefined =>
  bars.find((bar) => valueName(bar.name) === valueName(name));

/** Writes the fields that are given, and keeps the rest. */
function writeSheet(play: Play, id: ActorId, fields: SheetFields): Refusal | undefined {
  const old = play.tx.get(Sheet, id) ?? blankSheet(play, id);
  const { art = old.art, colour = old.colour, bars = old.bars, values = old.values } = fields;
  const overfull = bars.findIndex(({ value = 0, max }) => value > max);
  if (overfull >= 0)
    return refuse('A bar cannot hold more than its maximum.', `bars.${overfull}.value`);
  const filled = bars.map(({ name, max, value = barNamed(old, name)?.value ?? max }) =>
    clamped({ name, value, max }),
  );
  const sheet = { id, art, colour, bars: filled, values };
  return checkNames(sheet) ?? void play.tx.put(Sheet, sheet);
}

export const sheets: SheetFormat<SheetFields> = {
  schema: sheetFields,
  forEveryone: true,
  restore: writeSheet,
};

/** A stored sheet has every field. */
export const storedSheet = sheetFields
  .required()
  .extend({ id: actorField })
  .refine(({ bars }) => bars.every(({ value, max }) => value !== undefined && value <= max));

export const sheetCommands = [
  command({
    type: 'sheet.create',
    input: z.object({
      name: nameField,
      description: descriptionField.default(''),
      ...sheetFields.shape,
    }),
    roles: SEATED,
    undo: 'adding a character',
    run(play, { name, description, ...fields }) {
      const busy = checkCanJoin(play);
      if (busy) return busy;
      const actor = addCharacter(play, name, { description, inventory: [], notes: '' });
      const refusal = writeSheet(play, actor, fields);
      if (refusal) return refusal;
      narrate(play, { type: 'character.joined', text: `${name} joins the party.`, actor });
      return void takeActor(play, actor);
    },
  }),

  command({
    type: 'sheet.edit',
    input: z.object({ actor: actorField, name: nameField.optional(), ...sheetFields.shape }),
    roles: SEATED,
    undo: 'a change to a sheet',
    run(play, { actor: id, name, ...fields }) {
      const { tx, truth } = play;
      const refusal = checkControl(play, id) ?? writeSheet(play, id, fields);
      if (refusal) return refusal;
      const actor = sure(tx.get(Actor, id));
      const isRenamed = name !== undefined && name !== actor.name;
      if (!isRenamed && tx.changesTo(Sheet).length === 0) return undefined;
      const text = `${senderName(play)} changes ${nameOf(truth, id)}’s sheet.`;
      if (isRenamed) {
        rename(play, actor, name);
        for (const feature of play.game.features) feature.editActor?.(play, id, name, []);
      }
      return narrateSheet(play, { type: 'sheet.changed', text, actor: id });
    },
  }),

  command({
    type: 'bar.change',
    input: z.object({ actor: actorField, bar: label, by: amount }),
    roles: SEATED,
    undo: 'a change to a bar',
    stepType: 'action',
    run(play, { actor, bar: name, by }) {
      const refusal = checkControl(play, actor);
      if (refusal) return refusal;
      const whose = `${nameOf(play.seen, actor)}’s`;
      const bar = barNamed(sure(play.seen.get(Sheet, actor)), name);
      if (!bar) return refuse(`${whose} sheet has no bar called “${name}”.`, 'bar');
      const { value } = clamped({ ...bar, value: bar.value + by });
      if (value === bar.value) return refuse(`${whose} ${bar.name} is at ${value} already.`, 'by');
      changeBar(play.tx, actor, bar.name, { value });
      const text = `${whose} ${bar.name} goes from ${bar.value} to ${value}.`;
      return narrateSheet(play, { type: 'bar.changed', text, actor });
    },
  }),
] as const;
