import { shallowEqual } from 'fast-equals';
import { z } from 'zod';
import type { EntryLine } from '../../../engine/entry.ts';
import type { Views } from '../../../engine/kind.ts';
import type { Refusal } from '../../../engine/result.ts';
import {
  announceChange,
  changeFields,
  changesOf,
  changesOfLooks,
  checkColour,
  whyNotInFight,
} from '../../../rangers/changing.ts';
import { withRanger } from '../../../rangers/permission.ts';
import { partySheets } from '../../../table/core/actors/actor.ts';
import { checkRule } from '../../../table/core/seats/permission.ts';
import { command, lineField, nameField, SEATED } from '../../../table/core/table/command.ts';
import { LONGEST_NAME, listed } from '../../../table/core/table/wording.ts';
import { rulingsOf } from '../house-rules.ts';
import { attackNames, Ranger, REACHES, ZORD_BODIES } from '../rangers/ranger.ts';
import { renamingMachines } from '../zords/hangar.ts';
import { checkTraits, traitsOnOffer, traitsToKeep } from './design.ts';

export const picksField = z.array(lineField(80)).max(40).readonly();
export const weaponFields = { name: nameField, reach: z.enum(REACHES) };

/** An empty name leaves the attack its plain one. */
const attackName = z
  .string()
  .trim()
  .max(LONGEST_NAME)
  .pipe(z.literal('').or(nameField))
  .default('');

export const zordFields = {
  name: nameField,
  body: z.enum(ZORD_BODIES),
  traits: picksField,
  attacks: z.strictObject({ strike: attackName, blast: attackName }).optional(),
};

const sameTraits = (a: Ranger, b: Ranger) => shallowEqual(a.zord.traits, b.zord.traits);

function checkNewTraits(views: Views, before: Ranger, after: Ranger): Refusal | undefined {
  if (sameTraits(before, after)) return undefined;
  const rulings = rulingsOf(views);
  const { zord } = before;
  return checkTraits(after.zord.traits, traitsToKeep(rulings, zord), traitsOnOffer(rulings, zord));
}

/** An upgrade that bought a trait now names the trait that replaced it. */
function upgradesAfter(before: Ranger, traits: readonly string[]): Ranger['upgrades'] {
  const added = traits.findLast((trait) => !before.zord.traits.includes(trait));
  return before.upgrades.map((taken) =>
    taken.effect === 'zord-trait' && added && !traits.includes(taken.choice ?? '')
      ? { ...taken, choice: added }
      : taken,
  );
}

const changesBetween = (before: Ranger, after: Ranger): EntryLine[] => [
  ...changesOfLooks(before, after),
  ...changesOf(before, after, {
    'Power Weapon': ({ weapon }) => `${weapon.name} (${weapon.reach})`,
    Zord: ({ zord }) => `${zord.name} (${zord.body})`,
    Traits: ({ zord }) => listed(zord.traits) || 'none',
    'Zord’s strike': ({ zord }) => attackNames(zord).strike || 'Strike',
    'Zord’s blast': ({ zord }) => attackNames(zord).blast || 'Blast',
  }),
];

/** Damage and once-a-battle moves are counted against the pilot, so another zord renews nothing. */
export const changeCommand = command({
  type: 'ranger.change',
  input: z.object({
    ...changeFields,
    weapon: z.object(weaponFields).optional(),
    zord: z.object(zordFields).optional(),
  }),
  roles: SEATED,
  undo: 'a change to a ranger',
  run: (play, { actor, waive, ...changes }) =>
    withRanger(play, Ranger, actor, (before) => {
      const { seen, tx } = play;
      const { colour = before.colour, portrait = before.portrait } = changes;
      const weapon = changes.weapon ?? before.weapon;
      const attacks = changes.zord?.attacks ?? before.zord.attacks;
      const zord = { ...(changes.zord ?? before.zord), ...(attacks && { attacks }) };
      const upgrades = upgradesAfter(before, zord.traits);
      const after = { ...before, colour, portrait, weapon, zord, upgrades };
      const rearmed = weapon.reach !== before.weapon.reach || !sameTraits(before, after);
      const objection = rearmed
        ? whyNotInFight(seen, 'A weapon’s reach and a zord’s traits')
        : undefined;
      const refusal =
        checkColour(seen, partySheets(seen, Ranger), before, colour) ??
        checkNewTraits(seen, before, after) ??
        checkRule(play, objection, waive);
      if (refusal) return refusal;
      renamingMachines(play, () => tx.put(Ranger, after));
      return announceChange(play, actor, changesBetween(before, after));
    }),
});
