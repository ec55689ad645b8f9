import type { Roller } from '../../../dice/die.ts';
import { sure, type Views } from '../../../engine/kind.ts';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { COLOUR_NAMES } from '../../../rangers/colours.ts';
import { colourWarning, type Looks, PORTRAITS } from '../../../rangers/looks.ts';
import { nameOf, partySheets } from '../../../table/core/actors/actor.ts';
import { capitalised } from '../../../table/core/table/wording.ts';
import { type Rulings, rulingsOf } from '../house-rules.ts';
import { type PowerWeapon, Ranger, ZORD_BODIES, type ZordDesign } from '../rangers/ranger.ts';
import { picksIn, skillGroups } from '../rangers/skills.ts';
import { PREMADES } from './premades.ts';

/** A player's choices for a new ranger. */
export interface Design extends Looks {
  readonly name: string;
  readonly description: string;
  /** Skills at +1, and at −1. */
  readonly strong: readonly string[];
  readonly weak: readonly string[];
  readonly weapon: PowerWeapon;
  readonly zord: ZordDesign;
}

const listedTraits = ({ zordTraits }: Rulings) => zordTraits.map(({ name }) => name);

export const traitsToPick = ({ zordTraits }: Rulings): number => Math.min(2, zordTraits.length);

/** How many traits a zord has after a change. An upgrade may have given it one more. */
export const traitsToKeep = (rulings: Rulings, { traits }: ZordDesign): number =>
  Math.max(traits.length, traitsToPick(rulings));

/** The listed traits, and any of the zord's own that the GM has since removed from the list. */
export const traitsOnOffer = (rulings: Rulings, { traits }: ZordDesign): string[] => [
  ...new Set([...listedTraits(rulings), ...traits]),
];

/** The design without any skills or traits that the GM has removed from the lists. */
export function withinLists(design: Design, rulings: Rulings): Design {
  const isSkill = (pick: string) =>
    skillGroups(rulings).some(({ skills }) => skills.includes(pick));
  const traits = design.zord.traits.filter((pick) => listedTraits(rulings).includes(pick));
  return {
    ...design,
    strong: design.strong.filter(isSkill),
    weak: design.weak.filter(isSkill),
    zord: { ...design.zord, traits },
  };
}

/** Refuses a design that breaks the table's rules. */
export function checkDesign(design: Design, rulings: Rulings): Refusal | undefined {
  return (
    checkSkills(design, rulings) ??
    checkTraits(design.zord.traits, traitsToPick(rulings), listedTraits(rulings))
  );
}

function checkSkills({ strong, weak }: Design, rulings: Rulings): Refusal | undefined {
  const groups = skillGroups(rulings);
  const picks = [...strong, ...weak];
  const stray = picks.find((pick) => !groups.some(({ skills }) => skills.includes(pick)));
  if (stray !== undefined) return refuse(`This table has no skill called “${stray}”.`, 'skills');
  if (new Set(picks).size < picks.length) return refuse('Pick each skill only once.', 'skills');
  for (const group of groups) {
    const wanted = picksIn(group);
    const count = (list: readonly string[]) => list.filter((s) => group.skills.includes(s)).length;
    if (count(strong) !== wanted.strong || count(weak) !== wanted.weak) {
      const reason = `Pick ${wanted.strong} ${group.name} skills at +1 and ${wanted.weak} at −1.`;
      return refuse(reason, `skills.${group.name}`);
    }
  }
  return undefined;
}

export function checkTraits(
  traits: readonly string[],
  wanted: number,
  offered: readonly string[],
): Refusal | undefined {
  const known = new Set(traits.filter((trait) => offered.includes(trait)));
  return traits.length === wanted && known.size === wanted
    ? undefined
    : refuse(`Pick ${wanted} different traits from the list.`, 'zord.traits');
}

const NAMES = ['Kit', 'Noor', 'Dez', 'Marlo', 'Suki', 'Teo', 'Ada', 'Bram', 'Yara', 'Lio', 'Zadie'];
const EPITHETS = ['Comet', 'Thunder', 'Frost', 'Nova', 'Cinder', 'Echo', 'Iron', 'Aurora'];
const ARMS = { melee: ['Lance', 'Axe', 'Staff', 'Claws'], ranged: ['Bow', 'Sling', 'Discs'] };

/** A random legal ranger. It prefers a name, colour and face that no teammate has. */
export function randomDesign(views: Views, roll: Roller): Design {
  const pick = <T>(list: readonly T[]): T => sure(list[roll(list.length) - 1]);
  function draw(list: readonly string[], count: number): string[] {
    if (count === 0) return [];
    const first = pick(list);
    return [first, ...draw(list.toSpliced(list.indexOf(first), 1), count - 1)];
  }
  const rulings = rulingsOf(views);
  const team = partySheets(views, Ranger);
  function pickFree<T>(list: readonly T[], isTaken: (one: T) => unknown): T {
    const free = list.filter((one) => !isTaken(one));
    return pick(free.length > 0 ? free : list);
  }
  const picks = skillGroups(rulings).map((group) => {
    const { strong, weak } = picksIn(group);
    const drawn = draw(group.skills, strong + weak);
    return { strong: drawn.slice(0, strong), weak: drawn.slice(strong) };
  });
  const traits = listedTraits(rulings);
  const reach = pick(['melee', 'ranged'] as const);
  const body = pick(ZORD_BODIES);
  return {
    name: pickFree(NAMES, (name) => team.some(({ id }) => nameOf(views, id) === name)),
    colour: pickFree(COLOUR_NAMES, (colour) => colourWarning(views, team, colour)),
    portrait: pickFree(PORTRAITS, (face) => team.some(({ portrait }) => portrait === face)),
    description: pick(PREMADES).description,
    strong: picks.flatMap(({ strong }) => strong),
    weak: picks.flatMap(({ weak }) => weak),
    weapon: { name: `${pick(EPITHETS)} ${pick(ARMS[reach])}`, reach },
    zord: {
      name: `${pick(EPITHETS)} ${capitalised(body)}`,
      body,
      traits: draw(traits, traitsToPick(rulings)),
    },
  };
}
