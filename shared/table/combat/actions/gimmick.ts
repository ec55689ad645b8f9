import { asId } from '../../../engine/id.ts';
import type { Kind, Views } from '../../../engine/kind.ts';
import { Actor, type ActorId, nameOf, type SquadId, seesAttacks } from '../../core/actors/actor.ts';
import type { Play } from '../../core/table/system.ts';
import { listed } from '../../core/table/wording.ts';
import { gapBetween, isNear, whyBarred } from '../../map/tokens/range.ts';
import { tokenOf } from '../../map/tokens/token.ts';
import { distanceText, FEET, type Unit } from '../../map/units.ts';
import { durationOf } from '../conditions/condition.ts';
import { attackableBy, opponentsOf } from '../health/opponents.ts';
import { whyShielded } from '../sides/hold.ts';
import { mistakeIn, performStunt, type Stunt } from '../stunts/stunt.ts';
import type { Targets } from '../stunts/targets.ts';
import { type Action, spendAction, whyNoAction } from './action.ts';

/** The id of an actor's first gimmick's action. The next are `gimmick-2`, `gimmick-3`… */
export const GIMMICK = 'gimmick';
export const MOST_GIMMICKS = 6;

export const REACHES = ['one', 'all', 'self'] as const;

/** An enemy's prepared stunt, which takes its action. */
export interface Gimmick extends Stunt {
  readonly name: string;
  /** One opponent within `feet`, all of them, or the enemy itself. */
  readonly reach: (typeof REACHES)[number];
  readonly feet: number;
}

/** A list of gimmicks as it is stored. Format 1 had only the first. */
export interface Gimmicks {
  readonly gimmick: Gimmick | null;
  readonly moreGimmicks: readonly Gimmick[];
}

export const listGimmicks = ({ gimmick, moreGimmicks }: Gimmicks): Gimmick[] =>
  gimmick ? [gimmick, ...moreGimmicks] : [];

export const storeGimmicks = ([gimmick, ...moreGimmicks]: readonly Gimmick[]): Gimmicks => ({
  gimmick: gimmick ?? null,
  moreGimmicks,
});

/** The gimmicks of one actor, or of all in a squad. */
export interface ActorGimmick {
  readonly id: ActorId | SquadId;
  readonly gimmick: Gimmick;
  readonly moreGimmicks?: readonly Gimmick[];
}

export const ActorGimmick: Kind<'trick', ActorGimmick, Required<ActorGimmick>> = {
  name: 'trick',
  view: ({ id, gimmick, moreGimmicks = [] }, viewer, world) =>
    seesAttacks(world, viewer, asId(id)) ? { id, gimmick, moreGimmicks } : undefined,
};

/** "One opponent within 30 ft: 1d6 damage and Stuck for 2 rounds." */
export function describeGimmick(
  { reach, feet, dice, effect, condition }: Gimmick,
  unit = FEET,
): string {
  const who = {
    one: `One opponent within ${distanceText(unit, feet)}`,
    all: `All opponents within ${distanceText(unit, feet)}`,
    self: 'Itself',
  }[reach];
  const outcomes = [
    dice && { none: `a roll of ${dice}`, damage: `${dice} damage`, heal: `heals ${dice}` }[effect],
    condition && `${condition.name} ${durationOf(condition)}`,
  ].flatMap((outcome) => outcome || []);
  return `${who}: ${listed(outcomes) || 'only words'}.`;
}

export function gimmicksOf(views: Views, actor: ActorId): Gimmick[] {
  const stored = views.get(ActorGimmick, views.get(Actor, actor)?.squad ?? actor);
  return stored ? listGimmicks(stored) : [];
}

/** One of an actor's gimmicks, counting from 0. */
export const gimmickOf = (views: Views, actor: ActorId, n = 0): Gimmick | undefined =>
  gimmicksOf(views, actor)[n];

/** Version 0.1 stored some dice that are now refused, such as `3d6x2`. */
export function whyNoGimmick(views: Views, actor: ActorId, gimmick: Gimmick): string | undefined {
  const mistake = mistakeIn(gimmick);
  return mistake
    ? `${gimmick.name} cannot roll ${gimmick.dice}, so edit it first. ${mistake}`
    : whyNoAction(views, actor);
}

export function performGimmick(
  play: Play,
  gimmick: Gimmick,
  actor: ActorId,
  targets: Targets,
): void {
  spendAction(play, actor);
  performStunt(play, { ...gimmick, words: `${gimmick.name}! ${gimmick.words}` }, actor, targets);
}

export const gimmickActions = (views: Views, actor: ActorId, unit: Unit): Action[] =>
  gimmicksOf(views, actor).flatMap((_, n) => gimmickAction(views, actor, n, unit) ?? []);

export function gimmickAction(
  views: Views,
  actor: ActorId,
  n = 0,
  unit = FEET,
): Action | undefined {
  const gimmick = gimmickOf(views, actor, n);
  const token = tokenOf(views, actor);
  if (!gimmick || !token) return undefined;
  const { name, reach, feet } = gimmick;
  const range = distanceText(unit, feet);
  const button = {
    id: n === 0 ? GIMMICK : `${GIMMICK}-${n + 1}`,
    label: name,
    icon: 'special',
    hint: describeGimmick(gimmick, unit),
    cost: 'Gimmick',
    objection: whyNoGimmick(views, actor, gimmick),
  } as const;
  const use = (play: Play, actors: readonly ActorId[]) =>
    performGimmick(play, gimmick, actor, { actors, props: [] });
  if (reach === 'self') return { ...button, perform: (play: Play) => use(play, [actor]) };

  const opponents = (reach === 'one' ? attackableBy : opponentsOf)(views, token).map(
    ({ id }) => id,
  );
  const near = opponents.filter((id) => isNear(views, actor, id, feet));
  if (reach === 'all') {
    const nobody = near.length === 0 ? `Nobody is within ${range} for ${name}.` : undefined;
    const objection = button.objection ?? nobody;
    return { ...button, objection, perform: (play: Play) => use(play, near.toSorted()) };
  }
  return {
    ...button,
    range: feet,
    aim(target) {
      if (near.includes(target)) return { chance: 1, objection: whyShielded(views, target) };
      if (!opponents.includes(target)) return undefined;
      const gap = gapBetween(views, actor, target);
      const barred = gap && whyBarred(gap, feet);
      return { objection: barred ?? `${nameOf(views, target)} is more than ${range} away.` };
    },
    perform: (play: Play, target: ActorId) => use(play, [target]),
  };
}
