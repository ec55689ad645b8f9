import { dice, formulaOf, rollPool } from '../../../dice/pool.ts';
import type { Views } from '../../../engine/kind.ts';
import { type Action, spendAction, whyNoAction } from '../../../table/combat/actions/action.ts';
import { fightOf } from '../../../table/combat/fight/fight.ts';
import { Health, isDown } from '../../../table/combat/health/health.ts';
import { healInPublic, impactsOfHealing } from '../../../table/combat/hits/healing.ts';
import { Actor, type ActorId, bodyOf, nameOf } from '../../../table/core/actors/actor.ts';
import { narrate, publicPool } from '../../../table/core/actors/narrate.ts';
import { gapBetween, whyBarred } from '../../../table/map/tokens/range.ts';
import { rulingsOf } from '../house-rules.ts';
import { energyCost, spendEnergy, whyNoEnergy } from './energy.ts';
import { colourOf, Ranger, skillOf } from './ranger.ts';

/** Takes the turn's action in a fight, and only energy outside one. */
export function medicineAction(views: Views, ranger: Ranger): Action {
  const { id } = ranger;
  const { medicineCost } = rulingsOf(views);
  const pool = { dice: dice(1, 6, colourOf(ranger)), parts: [skillOf(ranger, 'Medicine')] };
  const outsideFight = !fightOf(views) && !isDown(views, id);
  return {
    id: 'medicine',
    label: 'Medicine',
    icon: 'heal',
    hint: `Heal an adjacent ally by ${formulaOf(pool)} HP, even one who is knocked out.`,
    cost: energyCost(medicineCost),
    objection:
      (outsideFight ? undefined : whyNoAction(views, id)) ??
      whyNoEnergy(views, ranger, medicineCost),
    range: 'adjacent',
    aim: (target) => aimAt(views, id, target),
    perform(play, target) {
      spendAction(play, id);
      spendEnergy(play.tx, id, medicineCost);
      const rolled = rollPool(publicPool(views, id, pool), play.roll);
      const healed = healInPublic(play, target, Math.max(0, rolled.total));
      const howMuch = healed === 'full' ? 'to full HP' : `for ${healed}`;
      narrate(play, {
        type: 'ranger.healed',
        text: `${nameOf(views, id)} heals ${nameOf(views, target)} ${howMuch}.`,
        actor: id,
        target,
        lines: [{ dice: rolled.dice, text: rolled.working }],
        impacts: impactsOfHealing(target, healed),
      });
    },
  };
}

function aimAt(views: Views, medic: ActorId, target: ActorId) {
  if (target === medic || !views.get(Ranger, target) || bodyOf(views, target) !== target)
    return undefined;
  if (views.get(Actor, target)?.side !== views.get(Actor, medic)?.side) return undefined;
  const gap = gapBetween(views, medic, target);
  if (!gap) return undefined;
  const name = nameOf(views, target);
  if (views.get(Health, target)?.band === 'unhurt') return { objection: `${name} is unhurt.` };
  return gap.adjacent
    ? { objection: whyBarred(gap, 'adjacent') }
    : { objection: `${name} is ${gap.feet} ft away; Medicine needs the next cell.` };
}
