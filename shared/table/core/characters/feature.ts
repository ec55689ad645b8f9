import JSON5 from 'json5';
import { z } from 'zod';
import { parseInput } from '../../../engine/parse-input.ts';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { narrate } from '../actors/narrate.ts';
import { descriptionField, itemField, MOST_ITEMS, notesField } from '../dossiers/feature.ts';
import { Artwork, setArtwork } from '../portraits/artwork.ts';
import { UploadedPortrait } from '../portraits/portrait.ts';
import { takeActor } from '../seats/seating.ts';
import { command, imageField, nameField, SEATED } from '../table/command.ts';
import type { Feature } from '../table/feature.ts';
import type { System } from '../table/system.ts';
import {
  artField,
  CHARACTER_FORMAT,
  CHARACTER_VERSION,
  LONGEST_CHARACTER_FILE,
  splitPictures,
  TOO_LONG,
} from './character-file.ts';
import { addCharacter, checkCanJoin } from './joining.ts';
import { matchKeyword, normaliseFor } from './normalise.ts';

const marked = z.object({ format: z.enum([CHARACTER_FORMAT]) });
const versioned = marked.extend({ version: z.int().min(1) });
const headed = versioned.extend({ game: nameField });
const position = z.object({ lineNumber: z.number(), columnNumber: z.number() });

const pictureField = (name: string) =>
  z
    .string()
    .regex(
      /^data:/i,
      `“${name}” must hold the picture itself, as a “data:” URL. Remove it to import without one.`,
    )
    .nullish();

const artFields = ({ artwork = [] }: System['sheets']) =>
  Object.fromEntries(artwork.map(artField).map((name) => [name, pictureField(name)]));

const fileOf = ({ sheets }: System) =>
  z.strictObject({
    ...artFields(sheets),
    ...headed.shape,
    name: nameField,
    description: descriptionField.default(''),
    sheet: sheets.schema,
    inventory: z.array(itemField).max(MOST_ITEMS).default([]),
    notes: notesField.default(''),
    portrait: pictureField('portrait'),
  });

/** Checks a character file's text, which a person may have edited, against a table's game. */
function readCharacter(system: System, file: string) {
  const { text } = splitPictures(file);
  if (text.length > LONGEST_CHARACTER_FILE) return refuse(TOO_LONG);
  const json = readJson(text);
  if (!json.ok) return json;
  return checkHeader(system, json.value) ?? read(fileOf(system), json.value);
}

function readJson(text: string): { readonly ok: true; readonly value: unknown } | Refusal {
  if (!text.trim()) return refuse('That file is empty.');
  if (/[\0\uFFFD]/.test(text)) {
    return refuse('That file is not UTF-8 text. If it is a character, save it again as UTF-8.');
  }
  try {
    return { ok: true, value: JSON5.parse<unknown>(text) };
  } catch (error) {
    const { lineNumber, columnNumber } = position.parse(error);
    return refuse(
      `The file’s JSON breaks at line ${lineNumber}, column ${columnNumber}. Look for a missing comma, quote or bracket there or just before.`,
    );
  }
}

function checkHeader({ id, name }: System, json: unknown): Refusal | undefined {
  if (!read(marked, json).ok) {
    return refuse(`That is not a Rollcall character: its “format” must be “${CHARACTER_FORMAT}”.`);
  }
  const dated = read(versioned, json);
  if (dated.ok && dated.value.version > CHARACTER_VERSION) {
    return refuse(
      `A newer Rollcall wrote that file, as version ${dated.value.version}. This server reads up to version ${CHARACTER_VERSION}, so update it first.`,
    );
  }
  const header = read(headed, json);
  if (!header.ok) return header;
  const { game } = header.value;
  return [id, name].includes(matchKeyword([id, name], game))
    ? undefined
    : refuse(`That character is for the game “${game}”, and this table plays ${name}.`);
}

function read<Schema extends z.ZodType>(schema: Schema, json: unknown) {
  const parsed = parseInput(schema, normaliseFor(schema, json));
  if (parsed.ok || !parsed.field?.includes('.')) return parsed;
  const steps = parsed.field
    .split('.')
    .map((step) => (/^\d+$/.test(step) ? `item ${Number(step) + 1}` : step));
  return refuse(`${parsed.reason} See ${steps.join(' › ')}.`, parsed.field);
}

/** A script may leave a small portrait in the text. */
const LONGEST_WITH_PORTRAIT = 256 * 1024;

export const charactersFeature = {
  kinds: [Artwork],
  commands: [
    command({
      type: 'character.import',
      /** A command cannot store a picture, so the sender uploads the file's portrait as `image`, and its `artwork` by part. */
      input: z.object({
        text: z.string().max(LONGEST_WITH_PORTRAIT, TOO_LONG),
        image: imageField.optional(),
        artwork: z.record(z.string().max(20), imageField).optional(),
      }),
      roles: SEATED,
      undo: 'importing a character',
      run(play, { text, image, artwork }) {
        const busy = checkCanJoin(play);
        if (busy) return busy;
        const file = readCharacter(play.rules, text);
        if (!file.ok) return file;
        const { name, description, sheet, inventory, notes, portrait } = file.value;
        const actor = addCharacter(play, name, { description, inventory, notes });
        const refusal = play.rules.sheets.restore(play, actor, sheet);
        if (refusal) return refusal;
        if (portrait && image) play.tx.put(UploadedPortrait, { id: actor, image });
        for (const part of play.rules.sheets.artwork ?? [])
          setArtwork(play.tx, actor, part, artwork?.[part] ?? null);
        const lacking = portrait && !image ? ' without its portrait' : '';
        const news = `${name} joins the team, imported from a file${lacking}.`;
        narrate(play, { type: 'character.imported', text: news, actor });
        return void takeActor(play, actor);
      },
    }),
  ],
} as const satisfies Feature;
