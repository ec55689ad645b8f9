import { formulaOf, type Pool } from '../../../dice/pool.ts';
import type { Views } from '../../../engine/kind.ts';
import { type Action, spendAction } from '../../../table/combat/actions/action.ts';
import { fightOf } from '../../../table/combat/fight/fight.ts';
import { Health, isDown } from '../../../table/combat/health/health.ts';
import { landAttack } from '../../../table/combat/hits/hit.ts';
import { Actor, type ActorId, nameOf } from '../../../table/core/actors/actor.ts';
import { listed } from '../../../table/core/table/wording.ts';
import { addToTally, tallyOf } from '../../../table/core/tallies/tally.ts';
import { gapBetween, isNear, whyBarred } from '../../../table/map/tokens/range.ts';
import { whyCannotAct } from '../conditions.ts';
import { Enemy } from '../enemies/enemy.ts';
import { rulingsOf } from '../house-rules.ts';
import { modifierOf, type Ranger, teamOf } from '../rangers/ranger.ts';
import { dieOf } from '../rangers/rolls.ts';
import { meanDamage, rollDamage } from './attack.ts';

export const CANNON = 'cannon';

/** Sorted by colour, so every screen shows the same order. */
export const standingRangers = (views: Views): Ranger[] =>
  teamOf(views)
    .filter(({ id }) => !isDown(views, id))
    .sort((a, b) => a.colour.localeCompare(b.colour));

/** The monsters that the Cannon may fire at. It reads the public health band, so it leaks no HP. */
export function cannonTargets(views: Views): ActorId[] {
  const spent = tallyOf(views, 'party', CANNON) >= rulingsOf(views).cannonShots;
  if (spent || !fightOf(views)) return [];
  return views
    .all(Enemy)
    .filter(({ rank }) => rank === 'monster')
    .map(({ id }) => id)
    .filter((id) => views.get(Actor, id)?.known && views.get(Health, id)?.band === 'reeling');
}

/** Why the team cannot join the ranger who would fire. */
export function whyNoFormation(views: Views, gunner: ActorId): string | undefined {
  const { cannonFeet } = rulingsOf(views);
  const team = standingRangers(views);
  const names = (rangers: Ranger[]) => listed(rangers.map(({ id }) => nameOf(views, id)));
  const civilians = team.filter(({ morphed }) => !morphed);
  if (civilians.length > 0) return `The Cannon needs ${names(civilians)} morphed.`;
  const far = team.filter(({ id }) => !isNear(views, gunner, id, cannonFeet));
  return far.length > 0 ? `The Cannon needs ${names(far)} within ${cannonFeet} ft.` : undefined;
}

function damageOf(views: Views, gunner: Ranger): Pool {
  const { dice } = dieOf(gunner, 12);
  const parts = standingRangers(views).map((ranger) => ({
    label: nameOf(views, ranger.id),
    value: modifierOf(ranger, 'STR'),
  }));
  return { dice: [...dice, ...dice], parts };
}

/** The Ranger Cannon, offered only while it has a target. */
export function cannonActions(views: Views, gunner: Ranger): Action[] {
  const targets = cannonTargets(views);
  const { id: actor } = gunner;
  if (targets.length === 0 || views.get(Actor, actor)?.side !== 'party') return [];
  const pool = damageOf(views, gunner);
  const range = rulingsOf(views).blasterFeet;
  const cannon: Action = {
    id: CANNON,
    label: 'Ranger Cannon',
    icon: 'team',
    hint: `The whole team fires: ${formulaOf(pool)} damage, and it cannot miss.`,
    cost: 'Action',
    objection: whyCannotAct(views, actor) ?? whyNoFormation(views, actor),
    range,
    aim(target) {
      const gap = targets.includes(target) ? gapBetween(views, actor, target) : undefined;
      if (!gap) return undefined;
      const objection =
        gap.feet > range ? `The Cannon reaches ${range} ft.` : whyBarred(gap, range);
      return { chance: 1, damage: meanDamage(pool), objection };
    },
    perform(play, target) {
      spendAction(play, actor);
      addToTally(play.tx, 'party', CANNON, 'fight');
      const { damage, line } = rollDamage(pool, play.roll);
      const helpers = standingRangers(play.truth)
        .map(({ id }) => id)
        .filter((id) => id !== actor);
      const told = {
        type: 'cannon.fired',
        moment: 'finisher',
        subject: 'The Ranger Cannon',
        lines: [line],
        helpers,
      } as const;
      landAttack(play, { ...told, actor, target, damage, usual: damage, roll: { total: damage } });
    },
  };
  return [cannon];
}
