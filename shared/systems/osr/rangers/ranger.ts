import type { Kind, Views } from '../../../engine/kind.ts';
import { Actor, type ActorId, foundOrLost, knows } from '../../../table/actors/actor.ts';
import type { ColourName } from '../../../table/actors/colours.ts';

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
}

export const FLAWS = ['evil-taint', 'drain-fades', 'drain-feeds', 'berserker', 'custom'] as const;

export interface Flaw {
  readonly type: (typeof FLAWS)[number];
  readonly name: string;
  readonly text: string;
  /** Its counter: failed taint rolls, morphs so far, or whatever a custom flaw counts. */
  readonly count: number;
}

export interface Ranger {
  readonly id: ActorId;
  readonly colour: ColourName;
  readonly portrait: string;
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
}

export const Ranger: Kind<'osr-ranger', Ranger> = {
  name: 'osr-ranger',
  view(ranger, viewer, world) {
    const { id, colour, portrait, level, civilianScores, rangerScores } = ranger;
    const { abilityScore, abilities, flaw, weapon, morphed } = ranger;
    // One who has turned evil can hide, like any other enemy.
    if (!knows(world, viewer, id)) return undefined;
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
    };
  },
  stirredBy: foundOrLost,
};

/** Every ranger but those who have turned evil. */
export const teamOf = (views: Views): Ranger[] =>
  views.all(Ranger).filter(({ id }) => views.get(Actor, id)?.side === 'party');

/** The least score for each modifier, from +4 down to 0. */
const STEPS = [21, 18, 15, 11, 9];

export const modifierFor = (score: number): number =>
  STEPS.filter((least) => score >= least).length - 1;

/** An attribute's modifier in the form that the ranger is in. */
export const modifierOf = (ranger: Ranger, attribute: Attribute): number =>
  modifierFor((ranger.morphed ? ranger.rangerScores : ranger.civilianScores)[attribute]);
