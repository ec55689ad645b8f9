import { sum } from '../../../dice/die.ts';
import type { Part } from '../../../dice/pool.ts';
import type { Kind } from '../../../engine/kind.ts';
import { type ColourName, RANGER_COLOURS } from '../../../rangers/colours.ts';
import { type ActorId, knows, seesSheet } from '../../../table/core/actors/actor.ts';
import type { Upgrade } from '../house-rules.ts';

export const REACHES = ['melee', 'ranged'] as const;

export interface PowerWeapon {
  readonly name: string;
  readonly reach: (typeof REACHES)[number];
}

export const ZORD_BODIES = [
  'lion',
  'hawk',
  'shark',
  'rhino',
  'wolf',
  'beetle',
  'serpent',
  'ape',
] as const;

export interface ZordDesign {
  readonly name: string;
  readonly body: (typeof ZORD_BODIES)[number];
  /** Names from the house rules' list. The first carries into the Megazord. */
  readonly traits: readonly string[];
  readonly attacks?: AttackNames | undefined;
}

/** What its player calls a zord's attacks. An empty name leaves the plain one. */
export type AttackNames = Readonly<Record<'strike' | 'blast', string>>;

export const attackNames = ({ attacks }: ZordDesign): AttackNames =>
  attacks ?? { strike: '', blast: '' };

/** A copy of the upgrade as it was when taken, so that editing the list takes nothing away. */
export interface TakenUpgrade extends Upgrade {
  readonly choice: string | null;
}

export interface Ranger {
  readonly id: ActorId;
  readonly colour: ColourName;
  /** The URL of their face, shown until they morph. */
  readonly portrait: string;
  readonly level: number;
  readonly xp: number;
  readonly upgrades: readonly TakenUpgrade[];
  /** By name. One that is not listed is 0. */
  readonly skills: Readonly<Record<string, number>>;
  readonly weapon: PowerWeapon;
  readonly zord: ZordDesign;
  readonly morphed: boolean;
  readonly energy: number;
  readonly dailyEnergy: number;
}

/** What players get in place of the sheet of a ranger outside the party. */
const SECRET_SHEET = {
  level: 1,
  xp: 0,
  upgrades: [],
  weapon: { name: '', reach: 'melee' },
  zord: { name: '', body: 'lion', traits: [] },
  energy: 0,
  dailyEnergy: 0,
} as const;

export const Ranger: Kind<'ranger', Ranger> = {
  name: 'ranger',
  view(ranger, viewer, world) {
    const { id, colour, portrait, morphed } = ranger;
    if (!knows(world, viewer, id)) return undefined;
    const looks = { id, colour, portrait, morphed };
    if (!seesSheet(world, viewer, id)) {
      const { Dodging = 0, Defense = 0 } = ranger.skills;
      return { ...looks, ...SECRET_SHEET, skills: { Dodging, Defense } };
    }
    const { level, xp, upgrades, skills, weapon, zord, energy, dailyEnergy } = ranger;
    return { ...looks, level, xp, upgrades, skills, weapon, zord, energy, dailyEnergy };
  },
};

export const SPEED_FEET = 30;
export const WEAPON_LEVEL = 2;
export const ZORD_LEVEL = 3;

export const skillOf = (ranger: Ranger, label: string): Part => ({
  label,
  value: Object.hasOwn(ranger.skills, label) ? (ranger.skills[label] ?? 0) : 0,
});

export const colourOf = (ranger: Ranger): string => RANGER_COLOURS[ranger.colour];

export const upgradeBonus = ({ upgrades }: Ranger, effect: 'weapon' | 'speed'): number =>
  sum(upgrades.filter((taken) => taken.effect === effect).map(({ amount }) => amount));

export const speedOf = (ranger: Ranger): number => SPEED_FEET + upgradeBonus(ranger, 'speed');
