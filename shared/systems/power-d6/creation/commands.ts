import { z } from 'zod';
import { dice, rollPool } from '../../../dice/pool.ts';
import { artworkCommand } from '../../../rangers/changing.ts';
import { RANGER_COLOURS } from '../../../rangers/colours.ts';
import {
  announceRanger,
  enterRanger,
  identityFields,
  type NewRanger,
  recruitCommand,
} from '../../../rangers/recruiting.ts';
import { Health } from '../../../table/combat/health/health.ts';
import { healthField, restoreHealth } from '../../../table/combat/health/sheet.ts';
import { type ActorId, partySheets } from '../../../table/core/actors/actor.ts';
import { checkCanJoin } from '../../../table/core/characters/joining.ts';
import { matchKeys, matchKeyword } from '../../../table/core/characters/normalise.ts';
import { command, lineField, nameField, SEATED } from '../../../table/core/table/command.ts';
import type { Play, SheetFormat } from '../../../table/core/table/system.ts';
import { campaignOf, raiseTo, TOP_LEVEL } from '../advancement/levels.ts';
import { MOST_TRAITS } from '../advancement/upgrades.ts';
import { partyOf } from '../enemies/scaling.ts';
import { rulingsOf, UPGRADE_EFFECTS } from '../house-rules.ts';
import { Ranger } from '../rangers/ranger.ts';
import { formerNames, renamedRanger } from '../rangers/renaming.ts';
import { changeCommand, picksField, weaponFields, zordFields } from './changing.ts';
import { checkDesign, type Design } from './design.ts';
import { PREMADES } from './premades.ts';

const BASE_HP = 20;
const BASE_ENERGY = 50;

/** Creates a ranger at the scene's entrance. The lines show the dice rolled. */
function createRanger(play: Play, design: Design, level: number): NewRanger {
  const { tx } = play;
  const { name, colour, portrait, description, strong, weak, weapon, zord } = design;
  const id = enterRanger(play, name, description);
  const rollOver = (value: number) =>
    rollPool(
      { dice: dice(1, 6, RANGER_COLOURS[colour]), parts: [{ label: '', value }] },
      play.roll,
    );
  const [hp, energy] = [rollOver(BASE_HP), rollOver(BASE_ENERGY)];
  const skills = Object.fromEntries([...strong.map((s) => [s, 1]), ...weak.map((s) => [s, -1])]);
  tx.put(Health, { id, hp: hp.total, max: hp.total, disclosed: true });
  const ranger: Ranger = {
    id,
    colour,
    portrait,
    level: 1,
    xp: 0,
    upgrades: [],
    skills,
    weapon,
    zord,
    morphed: false,
    energy: energy.total,
    dailyEnergy: energy.total,
  };
  tx.put(Ranger, renamedRanger(ranger, formerNames(play.truth)));
  const lines = [
    { dice: hp.dice, text: `${hp.working} HP.` },
    { dice: energy.dice, text: `${energy.working} daily energy.` },
    ...raiseTo(play, id, level),
  ];
  return { id, lines };
}

export const recruit = (play: Play, design: Design, level: number): ActorId =>
  createRanger(play, design, level).id;

const ARTWORK = ['helmet', 'zord'] as const;

export const rangerCommands = [
  recruitCommand(PREMADES, (views) => partySheets(views, Ranger), arrive),
  changeCommand,
  artworkCommand(Ranger, ARTWORK),

  command({
    type: 'ranger.build',
    input: z.object({
      ...identityFields,
      strong: picksField,
      weak: picksField,
      weapon: z.object(weaponFields),
      zord: z.object(zordFields),
    }),
    roles: SEATED,
    undo: 'adding a ranger',
    run: (play, design) =>
      checkCanJoin(play) ??
      checkDesign(design, rulingsOf(play.seen)) ??
      announceRanger(play, arrive(play, design), 'ranger.built'),
  }),
] as const;

function arrive(play: Play, design: Design) {
  const level = Math.max(partyOf(play.seen).level, campaignOf(play.seen).startingLevel);
  return createRanger(play, design, level);
}

const MOST_SKILLS = 200;
const energyField = z.int().min(0).max(1_000_000);

const upgradeField = z.strictObject({
  name: nameField,
  effect: z.enum(UPGRADE_EFFECTS),
  amount: z.int().min(0).max(100),
  choice: lineField(120).nullable().default(null),
});

const schema = z.strictObject({
  colour: identityFields.colour,
  portrait: identityFields.portrait,
  level: z.int().min(1).max(TOP_LEVEL),
  xp: z.int().min(0).max(1_000_000_000),
  health: healthField,
  energy: energyField,
  dailyEnergy: energyField,
  morphed: z.boolean().default(false),
  skills: z
    .record(nameField, z.int().min(-999).max(999))
    .refine(
      (skills) => Object.keys(skills).length <= MOST_SKILLS,
      `“skills” can be at most ${MOST_SKILLS} items.`,
    ),
  weapon: z.strictObject(weaponFields),
  zord: z.strictObject({
    ...zordFields,
    traits: z.array(nameField).max(MOST_TRAITS),
  }),
  upgrades: z.array(upgradeField).max(TOP_LEVEL).default([]),
});

/** Skills and traits that this table does not list are kept, as they are when a GM removes them. */
export const sheets: SheetFormat<z.output<typeof schema>> = {
  schema,
  artwork: ARTWORK,
  restore(play, id, { health, skills, zord, ...sheet }) {
    const { combatSkills, otherSkills, zordTraits } = rulingsOf(play.seen);
    const listed = zordTraits.map(({ name }) => name);
    const ranger = {
      ...sheet,
      id,
      skills: matchKeys([...combatSkills, ...otherSkills], skills),
      zord: { ...zord, traits: zord.traits.map((trait) => matchKeyword(listed, trait)) },
    };
    play.tx.put(Ranger, renamedRanger(ranger, formerNames(play.seen)));
    return restoreHealth(play, id, health);
  },
};
