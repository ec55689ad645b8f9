import { chanceAbove, percent } from '../../../dice/odds.ts';
import { formulaOf, rollPool } from '../../../dice/pool.ts';
import type { NewEntry } from '../../../engine/entry.ts';
import type { Views } from '../../../engine/kind.ts';
import { spendAction } from '../../../table/combat/actions/action.ts';
import { fightOf } from '../../../table/combat/fight/fight.ts';
import { isDown } from '../../../table/combat/health/health.ts';
import { nameOf } from '../../../table/core/actors/actor.ts';
import { narrate, publicPool } from '../../../table/core/actors/narrate.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { addToTally, tallyOf } from '../../../table/core/tallies/tally.ts';
import { whyCannotAct } from '../conditions.ts';
import { rulingsOf } from '../house-rules.ts';
import { ABILITY_LIST, isInvented } from '../rangers/catalogue.ts';
import type { Ability, Ranger } from '../rangers/ranger.ts';
import { abilityRoll, targetFor } from '../rangers/rolls.ts';

const USES_A_DAY = 2;

/** A ranger and one of their abilities. */
export interface Power {
  readonly ranger: Ranger;
  readonly ability: Ability;
}

/** The id of an ability's button and tally. Invented ones go by position, as two may share a type. */
const keyOf = ({ ranger, ability }: Power): string =>
  isInvented(ability.type) ? `ability-${ranger.abilities.indexOf(ability)}` : ability.type;

function dailyLimit(views: Views, { type, perDay = 0 }: Ability): number {
  if (isInvented(type)) return perDay;
  return type === 'sonic-scream' ? rulingsOf(views).screamsPerDay : USES_A_DAY;
}

export const spentUses = (views: Views, power: Power): number =>
  tallyOf(views, power.ranger.id, keyOf(power));

/** Today's counter. Undefined for an ability with no limit. */
export function usesOf(views: Views, power: Power) {
  const most = dailyLimit(views, power.ability);
  if (most === 0) return undefined;
  return { left: Math.max(0, most - spentUses(views, power)), most };
}

/** A new ability starts the day with the uses that the one it replaces had spent. */
export function carryUses({ tx, truth }: Play, swaps: readonly { from: Power; to: Power }[]): void {
  const owed = swaps.map(({ from, to }) => ({
    to,
    uses: spentUses(truth, from) - spentUses(truth, to),
  }));
  for (const { to, uses } of owed)
    if (uses > 0) addToTally(tx, to.ranger.id, keyOf(to), 'day', uses);
}

/** What every ability's button has. In a fight it takes the turn's action. */
export function buttonFor(views: Views, power: Power) {
  const { ranger, ability } = power;
  const uses = usesOf(views, power);
  const spent = uses?.left === 0 ? `${ability.name} is used up for today.` : undefined;
  const free = !fightOf(views) && !isDown(views, ranger.id);
  return {
    id: keyOf(power),
    label: ability.name,
    icon: 'special',
    hint: ability.text || ABILITY_LIST[ability.type].about,
    cost: uses ? `${uses.left} of ${uses.most} left` : 'Action',
    objection: (free ? undefined : whyCannotAct(views, ranger.id)) ?? spent,
  } as const;
}

type Outcome = Pick<NewEntry, 'roll' | 'lines' | 'impacts'>;

/** Counts a use, and tells the table. */
export function announce(play: Play, power: Power, outcome: Outcome): void {
  const { ranger, ability } = power;
  if (usesOf(play.truth, power)) addToTally(play.tx, ranger.id, keyOf(power), 'day');
  const text = `${nameOf(play.truth, ranger.id)} uses ${ability.name}!`;
  narrate(play, { type: 'ability.used', text, actor: ranger.id, ...outcome });
}

export function spendOn(play: Play, power: Power, outcome: Outcome): void {
  spendAction(play, power.ranger.id);
  announce(play, power, outcome);
}

/** "1d20+4 against 12: 65%." `margin` is how much it must win by. */
export function describeAbilityRoll(views: Views, { ranger, ability }: Power, margin = 0): string {
  const pool = abilityRoll(ranger, ability);
  const target = targetFor(views, ability) + margin;
  return `${formulaOf(pool)} against ${target}: ${percent(chanceAbove(pool, target - 1))}.`;
}

export function rollAbility(play: Play, { ranger, ability }: Power, margin = 0) {
  const pool = publicPool(play.truth, ranger.id, abilityRoll(ranger, ability));
  const { total, dice, working } = rollPool(pool, play.roll);
  const target = targetFor(play.truth, ability) + margin;
  const won = total >= target;
  const text = `${working} ${won ? 'succeeds' : 'fails'} against ${target}.`;
  return { won, outcome: { roll: { total }, passed: won, lines: [{ dice, text }] } };
}
