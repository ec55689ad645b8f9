import { z } from 'zod';
import { type Kind, sure } from '../../../engine/kind.ts';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { EVERYONE } from '../../../engine/viewer.ts';
import { DIAGONALS } from '../../../grid/square-grid.ts';
import { senderName } from '../seats/seat.ts';
import { command, GM, oneLine } from '../table/command.ts';
import type { Play } from '../table/system.ts';
import { Table } from '../table/table.ts';
import { listed } from '../table/wording.ts';
import {
  differing,
  entriesOf,
  type HouseRules,
  isPerk,
  type ListEntry,
  nameIn,
  type PerksRuling,
  type Renames,
  type Ruling,
  type RulingsForm,
  type Value,
  type Values,
  withTableRulings,
} from './form.ts';
import { changeInWords } from './wording.ts';

const MOST_ENTRIES = 40;

const rangeInWords = (min: number, max: number) => `Use a whole number from ${min} to ${max}.`;

function whole(min: number, max: number) {
  const error = rangeInWords(min, max);
  return z.int(error).min(min, error).max(max, error);
}

// Names become keys of records, where "constructor" and its like are already taken.
const entryName = oneLine
  .min(1, 'Give it a name, or remove it.')
  .max(40, 'Keep the name to 40 characters.')
  .refine((name) => !(name in {}), 'That name is reserved. Try it with a capital letter.');

const was = z.string().max(40).nullish();

const namedEntry = z.union([entryName, z.object({ name: entryName, was })]);

const listOf = <Entry extends z.ZodType>(entry: Entry, least: number) =>
  z
    .array(entry)
    .min(least, `Keep at least ${least}, or a character cannot be completed.`)
    .max(MOST_ENTRIES, `A list holds ${MOST_ENTRIES} at most.`);

const perk = ({ effects }: PerksRuling) =>
  z
    .object({ name: entryName, was, effect: z.enum(Object.keys(effects)), amount: z.unknown() })
    .transform(({ amount, ...entry }, context) => {
      const most = effects[entry.effect]?.most;
      if (!most) return { ...entry, amount: 0 };
      const parsed = whole(1, most).safeParse(amount);
      if (parsed.success) return { ...entry, amount: parsed.data };
      context.addIssue({ code: 'custom', path: ['amount'], message: rangeInWords(1, most) });
      return z.NEVER;
    });

/** What a ruling may be set to. Its reasons are worded to stand beside the field. */
export function schemaOf(ruling: Ruling): z.ZodType<Value> {
  switch (ruling.kind) {
    case 'number':
      return whole(ruling.min, ruling.max);
    case 'choice':
      return z.enum(Object.keys(ruling.options));
    case 'text':
      return oneLine
        .max(ruling.longest, { error: `Keep it to ${ruling.longest} characters.`, abort: true })
        .superRefine((text, context) => {
          const message = ruling.objection(text);
          if (message) context.addIssue({ code: 'custom', message });
        });
    case 'names':
      return listOf(namedEntry, ruling.least).refine(
        (entries) => ruling.fixed.every((fixed) => entries.map(nameIn).includes(fixed)),
        `The rules compute with ${listed(ruling.fixed)}, so keep those.`,
      );
    case 'perks':
      return listOf(perk(ruling), ruling.least);
  }
}

/** `house-rules.set` for a game whose rulings are stored in a record of this `kind`. */
export function houseRulesCommand<Rulings extends object>(
  kind: Kind<string, HouseRules<Rulings>>,
  game: RulingsForm,
  applyRenames?: (play: Play, renames: Renames) => void,
) {
  const form = withTableRulings(game);
  const fields = Object.entries(form.rulings).map(
    ([key, ruling]) => [key, schemaOf(ruling).exactOptional()] as const,
  );
  return command({
    type: 'house-rules.set',
    input: z.object({
      rulings: z.strictObject(Object.fromEntries(fields), 'Name only rulings that this game has.'),
    }),
    roles: GM,
    undo: 'a change of house rules',
    run(play, { rulings }) {
      const before = form.current(play.truth);
      const changes = differing(before, mapValues(rulings, asStored));
      if (Object.keys(changes).length === 0) return undefined;
      const refusal = checkNames(form, before, changes);
      if (refusal) return refusal;

      const { diagonals: chosen, ...own } = changes;
      const diagonals = DIAGONALS.find((rule) => rule === chosen);
      if (diagonals) play.tx.update(Table, 'table', { diagonals });
      const renames = mapValues(rulings, (value, key) => renamesIn(before[key], value));
      const stored = sure(play.tx.get(kind, 'house-rules')).rulings;
      play.tx.update(kind, 'house-rules', { rulings: { ...stored, ...own } });
      applyRenames?.(play, renames);
      play.post(EVERYONE, {
        type: 'house-rules.changed',
        text: `${senderName(play)} changes the house rules.`,
        lines: Object.entries(changes).map(([key, value]) => ({
          text: changeInWords(sure(form.rulings[key]), before[key], value, renames[key]),
        })),
      });
      return undefined;
    },
  });
}

const mapValues = <T>(values: Values, change: (value: Value, key: string) => T) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, change(value, key)]));

function asStored(value: Value): Value {
  if (typeof value !== 'object') return value;
  return value.map((entry) =>
    isPerk(entry)
      ? { name: entry.name, effect: entry.effect, amount: entry.amount }
      : nameIn(entry),
  );
}

function renamesIn(before: Value | undefined, after: Value): Renames[string] {
  const [old, entries] = [entriesOf(before).map(nameIn), entriesOf(after)];
  const names = entries.map(nameIn);
  function formerName(entry: ListEntry, place: number) {
    if (typeof entry !== 'string' && 'was' in entry && entry.was !== undefined) return entry.was;
    const replaced = old.length === names.length ? old[place] : undefined;
    return replaced && !names.includes(replaced) && !old.includes(nameIn(entry)) ? replaced : null;
  }
  return Object.fromEntries(
    entries.flatMap((entry, place) => {
      const was = formerName(entry, place);
      return was && old.includes(was) && was !== nameIn(entry) ? [[was, nameIn(entry)]] : [];
    }),
  );
}

/** A name is used once in a list of perks, and once across all of a group's lists of names. */
function checkNames(form: RulingsForm, before: Values, changes: Values): Refusal | undefined {
  const taken = new Set<string>();
  const kept = Object.entries(before).filter(([key]) => !(key in changes));
  for (const [key, value] of [...kept, ...Object.entries(changes)]) {
    const { kind, group } = sure(form.rulings[key]);
    for (const [n, name] of entriesOf(value).map(nameIn).entries()) {
      const claim = `${kind === 'names' ? group : key}/${name.toLowerCase()}`;
      if (taken.has(claim)) {
        const field = `rulings.${key}.${n}${kind === 'perks' ? '.name' : ''}`;
        return refuse(`“${name}” is already listed. Pick another name.`, field);
      }
      taken.add(claim);
    }
  }
  return undefined;
}
