import type { Kind, Views } from '../../../engine/kind.ts';
import type { Looks } from '../../../rangers/looks.ts';
import {
  type ActorId,
  isInParty,
  knows,
  partySheets,
  seesSheet,
} from '../../../table/core/actors/actor.ts';

export const ATTRIBUTES = ['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Scores = Readonly<Record<Attribute, number>>;

export const ABILITIES = [
  'fire',
  'earth',
  'water',
  'air',
  'super',
  'sonic-scream',
  'hardened-skin',
  'invisibility',
  'force-field',
  'teleportation',
  'custom',
] as const;

export interface Ability {
  readonly type: (typeof ABILITIES)[number];
  readonly name: string;
  /** What a super or custom ability does, in its player's words. */
  readonly text: string;
  /** The attribute that a super or custom ability adds. */
  readonly attribute: Attribute | null;
  /** The daily limit of a super or custom ability. With 0 or nothing it has none. */
  readonly perDay?: number | undefined;
}

export const MOST_PER_DAY = 20;

export const FLAWS = ['evil-taint', 'drain-fades', 'drain-feeds', 'berserker', 'custom'] as const;

export interface Flaw {
  readonly type: (typeof FLAWS)[number];
  readonly name: string;
  readonly text: string;
  /** Its counter: failed taint rolls, morphs so far, or whatever a custom flaw counts. */
  readonly count: number;
}

export interface Ranger extends Looks {
  readonly id: ActorId;
  readonly level: number;
  readonly civilianScores: Scores;
  readonly rangerScores: Scores;
  readonly abilityScore: number;
  /** A Special Ranger has two, and a flaw. */
  readonly abilities: readonly Ability[];
  readonly flaw: Flaw | null;
  /** The Ranger Weapon's name. */
  readonly weapon: string;
  readonly morphed: boolean;
  /** How much of the missing HP was lost in the form that they are not in now. */
  readonly otherFormWounds?: number | undefined;
}

/** What reaching a level added. */
export interface Gain {
  readonly level: number;
  readonly hp: number;
  readonly abilityScore: number;
}

export interface StoredRanger extends Ranger {
  /** Kept so that a level can be taken back exactly. Levels from an imported file have none. */
  readonly gains?: readonly Gain[];
}

/** What players get in place of the sheet of a ranger outside the party. */
const SECRET_SHEET = {
  level: 1,
  abilityScore: 0,
  abilities: [],
  flaw: null,
  weapon: '',
  otherFormWounds: 0,
};

/** Defense is public, and follows from DEX. */
const onlyDex = ({ DEX }: Scores): Scores => ({ STR: 10, DEX, CON: 10, INT: 10, WIS: 10, CHA: 10 });

export const Ranger: Kind<'osr-ranger', StoredRanger, Ranger> = {
  name: 'osr-ranger',
  view(ranger, viewer, world) {
    const { id, colour, portrait, level, civilianScores, rangerScores } = ranger;
    const { abilityScore, abilities, flaw, weapon, morphed, otherFormWounds = 0 } = ranger;
    // A ranger who has turned evil can hide, like any other enemy.
    if (!knows(world, viewer, id)) return undefined;
    if (!seesSheet(world, viewer, id)) {
      const scores = {
        civilianScores: onlyDex(civilianScores),
        rangerScores: onlyDex(rangerScores),
      };
      return { id, colour, portrait, morphed, ...scores, ...SECRET_SHEET };
    }
    return {
      id,
      colour,
      portrait,
      level,
      civilianScores,
      rangerScores,
      abilityScore,
      abilities,
      flaw,
      weapon,
      morphed,
      otherFormWounds,
    };
  },
};

export const hasTurned = (views: Views, id: ActorId): boolean => !isInParty(views, id);

/** Every ranger but those who have turned evil. */
export const teamOf = (views: Views): Ranger[] => partySheets(views, Ranger);

/** The least score for each modifier, from +4 down to 0. */
const STEPS = [21, 18, 15, 11, 9];

export const modifierFor = (score: number): number =>
  STEPS.filter((least) => score >= least).length - 1;

/** An attribute's modifier in the form that the ranger is in. */
export const modifierOf = (ranger: Ranger, attribute: Attribute): number =>
  modifierFor((ranger.morphed ? ranger.rangerScores : ranger.civilianScores)[attribute]);
