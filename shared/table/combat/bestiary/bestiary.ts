import { sure, type Views } from '../../../engine/kind.ts';
import { refuse } from '../../../engine/result.ts';
import type { Rulebook } from '../../core/table/system.ts';
import { capitalised } from '../../core/table/wording.ts';
import type { Gimmick } from '../actions/gimmick.ts';
import { type StatValue, settingOf } from '../editing/editable-stat.ts';
import { CastMember, newMember, SILHOUETTE } from './member.ts';

/** What the GM can place: the game's foes as edited, each followed by those made from it, then the rest of the cast. */
export function bestiaryOf(rules: Rulebook, views: Views): Foe[] {
  const foes = rules.foes(views);
  const made = views
    .all(CastMember)
    .filter(({ id, base }) => id !== base)
    .toSorted((a, b) => a.name.localeCompare(b.name));
  const madeFrom = (id: string | null) =>
    made.filter(({ base }) => base === id).map((member) => foeFrom(rules, foes, member));
  const based = foes.flatMap((foe) => {
    const edited = views.get(CastMember, foe.id);
    return [edited ? foeFrom(rules, foes, edited) : foe, ...madeFrom(foe.id)];
  });
  return [...based, ...madeFrom(null)];
}

export const foeOf = (rules: Rulebook, views: Views, id: string): Foe | undefined =>
  bestiaryOf(rules, views).find((foe) => foe.id === id);

export type CastEntry = Foe & { readonly member: CastMember };

/** The cast by name. One of the game's own foes is in it only if the GM has made it unique. */
export const castOf = (rules: Rulebook, views: Views): CastEntry[] =>
  bestiaryOf(rules, views)
    .filter((foe): foe is CastEntry => foe.member !== undefined)
    .filter(({ member }) => member.unique || member.id !== member.base)
    .toSorted((a, b) => a.name.localeCompare(b.name));

/** An entry as a member, whether or not the GM has edited it. */
export const asMember = ({ id, name, gimmick, member }: Foe): CastMember =>
  member ?? { ...newMember(id, name), base: id, gimmick };

/** The one of the game's `foes` that gives a member its numbers. An ordinary person has the first's. */
export const baseOf = (foes: readonly Foe[], { base }: Pick<CastMember, 'base'>): Foe =>
  sure(foes.find(({ id }) => id === base) ?? foes[0]);

const PERSON = { art: SILHOUETTE, group: 'Your own', suggested: 1, size: 1 };
const ALONE = { count: 1, squad: false };

export function foeFrom(rules: Rulebook, foes: readonly Foe[], member: CastMember): CastEntry {
  const { id, name, settings, gimmick, sheet } = member;
  const base = { ...baseOf(foes, member), ...(member.base === null && PERSON) };
  const isAlone = member.unique || member.base === null || member.side !== 'foes';
  const numbers = base.numbers.map((one) => ({
    ...one,
    value: settingOf(settings, one.id) ?? one.value,
  }));
  return {
    ...base,
    ...(isAlone && ALONE),
    id,
    name,
    gimmick,
    member,
    art: member.art ?? base.art,
    size: member.size ?? base.size,
    group: sheet ? capitalised(rules.character.many) : base.group,
    numbers: sheet ? [] : numbers,
  };
}

export const NO_SUCH_FOE = refuse('That is not on the list.', 'foe');
export const MOST_IN_A_SQUAD = 100;

/** An entry in a game's bestiary, as the GM's list shows it. */
export interface Foe {
  readonly id: string;
  readonly name: string;
  readonly art: string;
  /** The heading that it is listed under: "Soldiers". */
  readonly group: string;
  /** These have the ids of the placed foe's editable stats. The list shows the first three. */
  readonly numbers: readonly StatValue[];
  readonly gimmick: Gimmick | null;
  /** How many make a fair fight for this party. */
  readonly suggested: number;
  /** Set if the GM has edited or made it. */
  readonly member?: CastMember;
  /** How many come at once. */
  readonly count: number;
  /** Whether those placed together share a turn. */
  readonly squad: boolean;
  readonly size: number;
}
