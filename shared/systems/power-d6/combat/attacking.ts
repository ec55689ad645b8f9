import { formulaOf } from '../../../dice/pool.ts';
import type { Views } from '../../../engine/kind.ts';
import {
  type Action,
  type Aim,
  spendAction,
  whyNoAction,
} from '../../../table/combat/actions/action.ts';
import { isDown } from '../../../table/combat/health/health.ts';
import { landAttack } from '../../../table/combat/hits/hit.ts';
import { whyShielded } from '../../../table/combat/sides/hold.ts';
import { type ActorId, bodyOf, mayAttack, nameOf } from '../../../table/core/actors/actor.ts';
import { narrate } from '../../../table/core/actors/narrate.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { listed } from '../../../table/core/table/wording.ts';
import { gapBetween, isWithin, whyBarred } from '../../../table/map/tokens/range.ts';
import { type Attack, type Guard, oddsOf, rollAttack, usualDamage } from '../attack.ts';
import { attackUnderConditions, guardUnderConditions } from '../conditions.ts';
import { rulingsOf } from '../house-rules.ts';
import { energyCost, spendEnergy, whyNoEnergy } from '../rangers/energy.ts';
import { Ranger } from '../rangers/ranger.ts';
import { isMegazord, Machine } from '../zords/machine.ts';
import { guardOf } from './fighter.ts';

export function attackAction(views: Views, actor: ActorId, attack: Attack): Action {
  const melee = attack.range === 'adjacent';
  const reach = melee ? 'an adjacent enemy' : `up to ${attack.range} ft`;
  const light = attack.lightDamage
    ? ` to a Megazord, ${formulaOf(attack.lightDamage)} to others`
    : '';
  return {
    id: attack.id,
    label: attack.label ?? (melee ? 'Strike' : 'Blast'),
    icon: melee ? 'melee' : 'ranged',
    hint: `${attack.weapon}, ${reach}: ${formulaOf(attack.hit)} to hit, ${formulaOf(attack.damage)} damage${light}.`,
    cost: (views.get(Ranger, actor) && energyCost(rulingsOf(views).attackCost)) ?? 'Action',
    objection: whyNoAttack(views, actor, attack),
    range: attack.range,
    aim: (target) => aimAttack(views, actor, attack, target),
    perform: (play, target) => makeAttack(play, actor, attack, target),
    againstProps: {
      damage: () => attackUnderConditions(views, bodyOf(views, actor), attack).damage,
      pay: (play) => payForAttack(play, actor, attack),
    },
  };
}

function payForAttack(play: Play, actor: ActorId, attack: Attack): void {
  const { tx, truth } = play;
  spendAction(play, actor);
  if (tx.get(Ranger, actor) && !attack.prepaid) spendEnergy(tx, actor, rulingsOf(truth).attackCost);
}

export function whyNoAttack(views: Views, actor: ActorId, attack: Attack): string | undefined {
  const ranger = views.get(Ranger, actor);
  if (ranger && !ranger.morphed && attack.id === 'blast')
    return 'Morph first: a civilian has no pistol.';
  return (
    whyNoAction(views, actor) ?? (ranger && whyNoEnergy(views, ranger, rulingsOf(views).attackCost))
  );
}

export function aimAttack(
  views: Views,
  actor: ActorId,
  attack: Attack,
  target: ActorId,
): Aim | undefined {
  if (!mayAttack(views, actor, target)) return undefined;
  const gap = gapBetween(views, actor, target);
  if (!gap || isDown(views, target)) return undefined;
  const odds = oddsOf(...matchUp(views, actor, attack, target));
  if (isWithin(gap, attack.range)) return { ...odds, objection: whyShielded(views, target) };
  const reach =
    attack.range === 'adjacent'
      ? 'a strike needs the next cell'
      : `a blast reaches ${attack.range}`;
  const tooFar = `${nameOf(views, target)} is ${gap.feet} ft away; ${reach}.`;
  return { ...odds, objection: whyBarred(gap, attack.range) ?? tooFar };
}

/** The attack and the target's scores, with conditions applied. */
function matchUp(views: Views, actor: ActorId, attack: Attack, target: ActorId): [Attack, Guard] {
  const machine = views.get(Machine, target);
  const damage =
    machine && isMegazord(machine) ? attack.damage : (attack.lightDamage ?? attack.damage);
  return [
    attackUnderConditions(views, bodyOf(views, actor), { ...attack, damage }),
    guardUnderConditions(views, target, guardOf(views, target)),
  ];
}

/** Pays for an attack, rolls it, deals its damage and tells the table. */
export function makeAttack(
  play: Play,
  actor: ActorId,
  attack: Attack,
  target: ActorId,
  helpers: readonly ActorId[] = [],
): void {
  const { truth } = play;
  payForAttack(play, actor, attack);
  if (attack.label && truth.get(Ranger, actor)) {
    const text = `${nameOf(truth, bodyOf(truth, actor))} uses ${attack.label}!`;
    narrate(play, { type: `${attack.id}.called`, text, actor });
  }
  const match = matchUp(truth, actor, attack, target);
  const { toHit, damage, lines } = rollAttack(...match, play.roll);
  const many = helpers.length > 0;
  const attackers = listed([actor, ...helpers].map((id) => nameOf(truth, id)));
  landAttack(play, {
    actor,
    target,
    damage,
    range: attack.range,
    usual: damage ?? usualDamage(...match),
    subject: many ? `Team attack! ${attackers}` : attackers,
    many,
    helpers: many ? helpers : undefined,
    roll: { total: toHit },
    lines,
  });
}
