import { z } from 'zod';
import type { EntryLine } from '../../engine/entry.ts';
import type { Views } from '../../engine/kind.ts';
import {
  announceChange,
  changeFields,
  changesOf,
  changesOfLooks,
  checkColour,
  whyNotInFight,
} from '../../rangers/changing.ts';
import { withRanger } from '../../rangers/permission.ts';
import { checkRule } from '../../table/core/seats/permission.ts';
import { command, nameField, SEATED } from '../../table/core/table/command.ts';
import { listed } from '../../table/core/table/wording.ts';
import { carryUses, type Power, spentUses, usesOf } from './abilities/uses.ts';
import { isInvented } from './rangers/catalogue.ts';
import { checkDesign } from './rangers/design.ts';
import { COUNTERS, endRage } from './rangers/flaws.ts';
import {
  ABILITIES,
  type Ability,
  ATTRIBUTES,
  FLAWS,
  type Flaw,
  MOST_PER_DAY,
  Ranger,
  teamOf,
} from './rangers/ranger.ts';

export const wording = { name: nameField, text: z.string().trim().max(300) };
export const perDayField = z.int().min(0).max(MOST_PER_DAY).optional();

export const abilitiesField = z
  .array(
    z.object({
      ...wording,
      type: z.enum(ABILITIES),
      attribute: z.enum(ATTRIBUTES).nullable(),
      perDay: perDayField,
    }),
  )
  .min(1)
  .max(2)
  .readonly();

export const chosenFlawField = z.object({ ...wording, type: z.enum(FLAWS) }).nullable();

/** Pairs each new ability with the one that it replaces. A listed one that stays is in no pair. */
function swapsBetween(before: Ranger, after: Ranger): { from: Power; to: Power }[] {
  const onlyIn = (ranger: Ranger, other: Ranger) =>
    ranger.abilities
      .filter(({ type }) => isInvented(type) || other.abilities.every((one) => one.type !== type))
      .map((ability) => ({ ranger, ability }));
  const given = onlyIn(before, after);
  return onlyIn(after, before).flatMap((to, n) => (given[n] ? { from: given[n], to } : []));
}

function whyNoSwap(views: Views, { from, to }: { from: Power; to: Power }): string | undefined {
  const limitOf = (power: Power) => usesOf(views, power)?.most ?? Infinity;
  return spentUses(views, from) > 0 && limitOf(to) > limitOf(from)
    ? `${from.ability.name} has been used today, so it cannot give way to more uses a day.`
    : undefined;
}

/** The two Power Drains count the same thing, so one takes over the other's count. */
const countFor = (before: Flaw | null, type: Flaw['type']): number =>
  before && COUNTERS[before.type].label === COUNTERS[type].label ? before.count : 0;

const rulesOf = ({ abilities, flaw }: Ranger) =>
  [flaw?.type, ...abilities.map((one) => [one.type, one.attribute, one.perDay ?? 0])].join();

function whyNoChange(views: Views, before: Ranger, after: Ranger): string | undefined {
  if (rulesOf(before) === rulesOf(after)) return undefined;
  const [old, next] = [before.flaw, after.flaw];
  if (!old !== !next) return 'Only the GM can make or unmake a Special Ranger.';
  if (old && next && next.count < old.count)
    return `${old.name} has begun to count, so only the GM can replace it.`;
  const swaps = swapsBetween(before, after);
  return (
    whyNotInFight(views, 'Abilities and flaws') ??
    swaps.map((swap) => whyNoSwap(views, swap)).find(Boolean)
  );
}

function describe({ name, text, attribute, perDay }: Partial<Ability> & Pick<Ability, 'name'>) {
  const terms = [text, attribute, perDay && `${perDay} a day`].filter(Boolean);
  return terms.length > 0 ? `${name} (${terms.join(', ')})` : name;
}

const changesBetween = (before: Ranger, after: Ranger): EntryLine[] => [
  ...changesOfLooks(before, after),
  ...changesOf(before, after, {
    'Ranger Weapon': ({ weapon }) => weapon,
    Abilities: ({ abilities }) => listed(abilities.map(describe)),
    Flaw: ({ flaw }) => (flaw ? describe({ name: flaw.name, text: flaw.text }) : 'none'),
  }),
];

export const changeCommand = command({
  type: 'ranger.change',
  input: z.object({
    ...changeFields,
    weapon: nameField.optional(),
    abilities: abilitiesField.optional(),
    flaw: chosenFlawField.optional(),
  }),
  roles: SEATED,
  undo: 'a change to a ranger',
  run: (play, { actor, waive, ...changes }) =>
    withRanger(play, Ranger, actor, (before) => {
      const { seen, tx } = play;
      const { colour = before.colour, portrait = before.portrait } = changes;
      const { weapon = before.weapon, abilities = before.abilities, flaw = before.flaw } = changes;
      const counted = flaw && { ...flaw, count: countFor(before.flaw, flaw.type) };
      const fields = { colour, portrait, weapon, abilities, flaw: counted };
      const after = { ...before, ...fields };
      const refusal =
        checkColour(seen, teamOf(seen), before, colour) ??
        checkDesign(after, undefined) ??
        checkRule(play, whyNoChange(seen, before, after), waive);
      if (refusal) return refusal;
      carryUses(play, swapsBetween(before, after));
      if (before.flaw?.type === 'berserker' && flaw?.type !== 'berserker') endRage(play, actor);
      tx.update(Ranger, actor, fields);
      return announceChange(play, actor, changesBetween(before, after));
    }),
});
