import { dice } from '../../../dice/pool.ts';
import { type Kind, sure, type Views } from '../../../engine/kind.ts';
import { type Action, whyNoAction } from '../../../table/combat/actions/action.ts';
import { Fight } from '../../../table/combat/fight/fight.ts';
import { isDown } from '../../../table/combat/health/health.ts';
import { Actor, type ActorId, isInParty, knows, nameOf } from '../../../table/core/actors/actor.ts';
import { narrate } from '../../../table/core/actors/narrate.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { tallyOf } from '../../../table/core/tallies/tally.ts';
import { gapBetween } from '../../../table/map/tokens/range.ts';
import type { Attack } from '../attack.ts';
import { aimAttack, whyNoAttack } from '../combat/attacking.ts';
import { attacksOf } from '../combat/fighter.ts';
import { rulingsOf } from '../house-rules.ts';
import { energyCost, whyNoEnergy } from '../rangers/energy.ts';
import { colourOf, Ranger } from '../rangers/ranger.ts';
import { isMegazord, machineOf } from '../zords/machine.ts';

const TEAM_FEET = 30;
/** The tally of a ranger's assists this round. */
export const HELPED = 'helped';

/** A leader's open call for help. Nothing is paid until it is launched, and it blocks nobody. */
export interface TeamAttack {
  readonly id: 'team-attack';
  /** Ties the call, the answers and the launch into one action for undo. */
  readonly action: string;
  readonly leader: ActorId;
  readonly target: ActorId;
  readonly attack: Attack['id'];
  readonly helpers: readonly ActorId[];
  /** The rangers for whom the GM waived the rules. */
  readonly excused: readonly ActorId[];
}

export const TeamAttack: Kind<'team-attack', TeamAttack, Omit<TeamAttack, 'action'>> = {
  name: 'team-attack',
  view: ({ id, leader, target, attack, helpers, excused }, viewer, world) =>
    knows(world, viewer, target) ? { id, leader, target, attack, helpers, excused } : undefined,
};

export type Call = Pick<TeamAttack, 'leader' | 'attack' | 'helpers'>;

/** The leader's attack, with each helper's bonus to hit and dice of damage. */
export function jointAttack(views: Views, { leader, attack: id, helpers }: Call): Attack {
  const [strike, blast = strike] = attacksOf(views, sure(views.get(Ranger, leader)));
  const { hit, damage, ...attack } = id === 'strike' ? strike : blast;
  const { helpToHit, helpDice } = rulingsOf(views);
  const help = helpers.flatMap((helper) =>
    dice(helpDice, 6, colourOf(sure(views.get(Ranger, helper)))),
  );
  const teamwork = { label: 'Teamwork', value: helpToHit * helpers.length };
  return {
    ...attack,
    hit: { ...hit, parts: [...hit.parts, teamwork] },
    damage: { ...damage, dice: [...damage.dice, ...help] },
  };
}

/** Why a ranger cannot help. A ranger who has already acted still can. */
export function whyNoHelp(
  views: Views,
  { leader, helpers }: Omit<Call, 'attack'>,
  ranger: Ranger,
): string | undefined {
  const name = nameOf(views, ranger.id);
  if (!isInParty(views, ranger.id) || !isInParty(views, leader))
    return `${name} and ${nameOf(views, leader)} are not on the team together.`;
  if (isDown(views, ranger.id)) return `${name} is knocked out.`;
  if (tallyOf(views, ranger.id, HELPED) >= rulingsOf(views).helpsPerRound)
    return `${name} has already helped this round.`;
  const machine = machineOf(views, ranger.id);
  if (machine && isMegazord(machine)) return `${name} is busy in the Megazord.`;
  if (!machine !== !machineOf(views, leader))
    return `${name} is ${machine ? 'in a zord' : 'on foot'}, and ${nameOf(views, leader)} is not.`;
  return (
    whyApart(views, ranger.id, [leader, ...helpers]) ??
    whyNoEnergy(views, ranger, rulingsOf(views).assistCost)
  );
}

/** Why a ranger is too far from one of `others` to act with them. */
export function whyApart(
  views: Views,
  id: ActorId,
  others: readonly ActorId[],
): string | undefined {
  const name = nameOf(views, id);
  for (const other of others) {
    const feet = gapBetween(views, id, other)?.feet;
    if (feet === undefined) return `${name} is not on this map.`;
    if (feet > TEAM_FEET) {
      return `${name} is ${feet} ft from ${nameOf(views, other)}; a team attack needs ${TEAM_FEET}.`;
    }
  }
  return undefined;
}

export function teamUpAction(views: Views, ranger: Ranger): Action {
  const leader = ranger.id;
  const { helpToHit, helpDice } = rulingsOf(views);
  const [strike, blast = strike] = attacksOf(views, ranger);
  /** The most damaging attack in range, or the longer-ranged one if neither is. */
  const bestAgainst = (target: ActorId) => {
    const [near, far] = [strike, blast].map((attack) => aimAttack(views, leader, attack, target));
    const blastIsBetter = near?.objection || (far?.damage ?? 0) > (near?.damage ?? 0);
    return ranger.morphed && blastIsBetter ? blast : strike;
  };
  return {
    id: 'team-up',
    label: 'Team up',
    icon: 'team',
    hint: `Attack together: each ranger within ${TEAM_FEET} ft who joins adds +${helpToHit} to hit and ${helpDice}d6 damage.`,
    cost: energyCost(rulingsOf(views).attackCost),
    objection: whyNoAttack(views, leader, strike),
    range: (ranger.morphed ? blast : strike).range,
    aim: (target) => aimAttack(views, leader, bestAgainst(target), target),
    perform(play, target) {
      play.action = play.newId();
      play.tx.put(TeamAttack, {
        id: 'team-attack',
        action: play.action,
        leader,
        target,
        attack: bestAgainst(target).id,
        helpers: [],
        excused: whyNoAction(views, leader) ? [leader] : [],
      });
      const text = `${nameOf(views, leader)} calls a team attack on ${nameOf(views, target)}.`;
      narrate(play, { type: 'team-attack.called', text, actor: leader, target });
    },
  };
}

/** A call ends when the turn passes, or when its leader gets into or out of a zord. */
export function withdrawTeamAttack({ tx }: Play): void {
  const call = tx.get(TeamAttack, 'team-attack');
  if (!call) return;
  const boarded = tx.before.get(Actor, call.leader)?.aboard !== tx.get(Actor, call.leader)?.aboard;
  if (boarded || tx.changesTo(Fight).length > 0) tx.remove(TeamAttack, call.id);
}

/** Removes a call that can no longer be launched, and drops helpers who can no longer help. */
export function reconcileTeamAttack({ tx, truth }: Play): void {
  const call = tx.get(TeamAttack, 'team-attack');
  if (!call) return;
  const { leader, target } = call;
  const excused = call.excused.filter((id) => tx.get(Ranger, id));
  const lapsed =
    !tx.get(Ranger, leader) ||
    !gapBetween(truth, leader, target) ||
    isDown(truth, target) ||
    (!excused.includes(leader) && whyNoAction(truth, leader));
  if (lapsed) {
    tx.remove(TeamAttack, call.id);
    return;
  }

  const helpers: ActorId[] = [];
  for (const id of call.helpers) {
    const ranger = tx.get(Ranger, id);
    if (ranger && (excused.includes(id) || !whyNoHelp(truth, { ...call, helpers }, ranger)))
      helpers.push(id);
  }
  tx.update(TeamAttack, call.id, { helpers, excused });
}
