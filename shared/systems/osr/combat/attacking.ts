import { formulaOf } from '../../../dice/pool.ts';
import type { Views } from '../../../engine/kind.ts';
import { type Action, type Aim, spendAction } from '../../../table/combat/actions/action.ts';
import { hasCondition } from '../../../table/combat/conditions/condition.ts';
import { isDown } from '../../../table/combat/health/health.ts';
import { landAttack } from '../../../table/combat/hits/hit.ts';
import { whyShielded } from '../../../table/combat/sides/hold.ts';
import { type ActorId, mayAttack, nameOf } from '../../../table/core/actors/actor.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { addToTally } from '../../../table/core/tallies/tally.ts';
import { gapBetween, isWithin, whyBarred } from '../../../table/map/tokens/range.ts';
import { isFieldBetween } from '../abilities/force-field.ts';
import { offerExtraDamage } from '../abilities/reaction.ts';
import { INVISIBLE, PRONE, whyCannotAct } from '../conditions.ts';
import { rulingsOf } from '../house-rules.ts';
import { BERSERK } from '../rangers/flaws.ts';
import { type Contest, oddsOf, rollContest } from './attack.ts';
import { type Attack, defenseOf } from './fighter.ts';

export function attackAction(views: Views, actor: ActorId, attack: Attack): Action {
  const { id, label, range, hit, damage, cost = 'Action' } = attack;
  const reach = range === 'adjacent' ? 'In the next cell' : `Up to ${range} ft`;
  return {
    id,
    label,
    cost,
    range,
    icon: range === 'adjacent' ? 'melee' : 'ranged',
    hint: `${reach}: ${formulaOf(hit)} to hit, ${formulaOf(damage)} damage.`,
    objection: whyCannotAct(views, actor) ?? attack.objection,
    aim: (target) => aimAt(views, actor, attack, target),
    perform: (play, target) => resolve(play, actor, attack, target),
    againstProps: { damage: () => damage, pay: (play) => payForAttack(play, actor, attack) },
  };
}

function payForAttack(play: Play, actor: ActorId, { id }: Attack): void {
  spendAction(play, actor);
  if (id === 'weapon') addToTally(play.tx, actor, id, 'fight');
}

function aimAt(views: Views, actor: ActorId, attack: Attack, target: ActorId): Aim | undefined {
  const allowed = mayAttack(views, actor, target) || hasCondition(views, actor, BERSERK.name);
  if (target === actor || !allowed) return undefined;
  const gap = gapBetween(views, actor, target);
  if (!gap || isDown(views, target)) return undefined;
  const odds = oddsOf(contestOf(views, attack, target));
  if (!isWithin(gap, attack.range)) {
    const tooFar = `${nameOf(views, target)} is out of reach, at ${gap.feet} ft.`;
    return { ...odds, objection: whyBarred(gap, attack.range) ?? tooFar };
  }
  if (attack.range === 'adjacent' || !isFieldBetween(views, actor, target))
    return { ...odds, objection: whyShielded(views, target) };
  return { ...odds, objection: `A force field covers ${nameOf(views, target)}.` };
}

function contestOf(views: Views, { hit, damage, range }: Attack, target: ActorId): Contest {
  const { proneBonus, invisiblePenalty } = rulingsOf(views);
  const shifts = [
    { label: PRONE.name, value: range === 'adjacent' ? proneBonus : 0 },
    { label: INVISIBLE.name, value: -invisiblePenalty },
  ].filter(({ label }) => hasCondition(views, target, label));
  const defense = defenseOf(views, target);
  return { hit: { ...hit, parts: [...hit.parts, ...shifts] }, damage, defense };
}

function resolve(play: Play, actor: ActorId, attack: Attack, target: ActorId): void {
  const { truth } = play;
  payForAttack(play, actor, attack);
  const rolled = rollContest(contestOf(truth, attack, target), play.roll);
  const subject = nameOf(truth, actor);
  const blow = landAttack(play, { ...rolled, actor, target, subject, range: attack.range });
  if (rolled.damage !== null)
    offerExtraDamage(play, target, { blow, actor, damage: rolled.damage });
}
