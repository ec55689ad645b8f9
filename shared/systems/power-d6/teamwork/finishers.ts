import { meanOf } from '../../../dice/odds.ts';
import { type Pool, rollPool } from '../../../dice/pool.ts';
import { sure, type Views } from '../../../engine/kind.ts';
import { type Action, spendAction, whyNoAction } from '../../../table/combat/actions/action.ts';
import { isDown } from '../../../table/combat/health/health.ts';
import { attackImpact, hitText, recordHit, wound } from '../../../table/combat/hits/hit.ts';
import { type ActorId, isInParty, nameOf, partySheets } from '../../../table/core/actors/actor.ts';
import { namesNobodyHidden, narrate } from '../../../table/core/actors/narrate.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { addToTally, tallyOf } from '../../../table/core/tallies/tally.ts';
import { gapBetween, whyBarred } from '../../../table/map/tokens/range.ts';
import { tokenOf } from '../../../table/map/tokens/token.ts';
import type { Attack } from '../attack.ts';
import { aimAttack, makeAttack } from '../combat/attacking.ts';
import { rulingsOf } from '../house-rules.ts';
import { energyCost, spendEnergy, whyNoEnergy } from '../rangers/energy.ts';
import { colourOf, Ranger, WEAPON_LEVEL } from '../rangers/ranger.ts';
import { teamOf } from '../rangers/team.ts';
import { isWrittenIn, mainWeaponOf, winnerOf } from '../rangers/vote.ts';
import { crewOf, type Machine, machineOf } from '../zords/machine.ts';
import { whyApart } from './team-attack.ts';

/** A once-a-battle team move. Each ranger who takes part pays energy for it. */
export interface SharedMove {
  readonly id: 'combined-weapon' | 'finisher';
  readonly name: string;
  readonly rangers: readonly Ranger[];
}

function shareCost(views: Views): string | undefined {
  const cost = energyCost(rulingsOf(views).finisherCost);
  return cost && `${cost} each`;
}

const whySpent = (views: Views, { id, name }: SharedMove): string | undefined =>
  tallyOf(views, 'party', id) > 0 ? `${name} works only once a battle.` : undefined;

function whyNoShares(views: Views, { rangers }: SharedMove): string | undefined {
  const { finisherCost } = rulingsOf(views);
  return rangers.map((ranger) => whyNoEnergy(views, ranger, finisherCost)).find(Boolean);
}

function payShares({ tx, truth }: Play, { id, rangers }: SharedMove): void {
  for (const ranger of rangers) spendEnergy(tx, ranger.id, rulingsOf(truth).finisherCost);
  addToTally(tx, 'party', id, 'fight');
}

const FINISHER_BONUS = 10;

/** The main weapon's attack, with more damage. */
export function finisherAction(
  views: Views,
  machine: Machine,
  pilot: ActorId,
  attacks: readonly Attack[],
): Action {
  const name = sure(winnerOf(views, 'finisher'));
  const move: SharedMove = { id: 'finisher', name, rangers: crewOf(views, machine) };
  const kind = mainWeaponOf(views).reach === 'melee' ? 'strike' : 'blast';
  const { damage, ...main } = sure(attacks.find(({ id }) => id === kind));
  const attack: Attack = {
    ...main,
    label: undefined,
    prepaid: true,
    damage: { ...damage, parts: [...damage.parts, { label: name, value: FINISHER_BONUS }] },
  };
  return {
    id: move.id,
    label: isWrittenIn(views, 'finisher') ? name : 'Finisher',
    icon: 'special',
    hint: `${name}: an attack with the ${main.weapon} for +${FINISHER_BONUS} damage, once a battle.`,
    cost: shareCost(views),
    objection: whySpent(views, move) ?? whyNoAction(views, pilot) ?? whyNoShares(views, move),
    range: attack.range,
    aim: (target) => aimAttack(views, pilot, attack, target),
    perform(play, target) {
      payShares(play, move);
      const text = `${nameOf(views, machine.id)} unleashes ${name}!`;
      narrate(play, { type: 'finisher.unleashed', moment: 'finisher', text, actor: pilot });
      makeAttack(play, pilot, attack, target);
    },
  };
}

const COMBINED_DICE = 3;
const COMBINED_BONUS = 10;

/** The Power Weapons, combined. Offered to a morphed ranger who has unlocked their own. */
export function combinedWeaponActions(views: Views, leader: Ranger): Action[] {
  if (!leader.morphed || leader.level < WEAPON_LEVEL || !isInParty(views, leader.id)) return [];
  const others = partySheets(views, Ranger).filter(
    ({ id }) => id !== leader.id && !isDown(views, id),
  );
  const rangers = [leader, ...others];
  const move: SharedMove = { id: 'combined-weapon', name: teamOf(views).weapon, rangers };
  const range = rulingsOf(views).rangedFeet;
  const damage: Pool = {
    dice: Array.from({ length: COMBINED_DICE }, (_, n) => ({
      sides: 6,
      colour: colourOf(sure(rangers[n % rangers.length])),
    })),
    parts: [{ label: move.name, value: COMBINED_BONUS }],
  };
  return [
    {
      id: move.id,
      label: 'Team weapon',
      icon: 'special',
      hint: `${move.name}, up to ${range} ft, once a battle: ${COMBINED_DICE}d6+${COMBINED_BONUS} damage that always hits and ignores Defense.`,
      cost: shareCost(views),
      objection:
        whySpent(views, move) ??
        whyNoAction(views, leader.id) ??
        whyNotAssembled(views, rangers) ??
        whyNoShares(views, move),
      range,
      aim(target) {
        const gap = gapBetween(views, leader.id, target);
        if (!gap || tokenOf(views, target)?.side !== 'foes' || isDown(views, target))
          return undefined;
        const odds = { chance: 1, damage: meanOf(damage, (total) => total) };
        if (gap.feet <= range) return { ...odds, objection: whyBarred(gap, range) };
        const objection = `${nameOf(views, target)} is ${gap.feet} ft away; ${move.name} reaches ${range}.`;
        return { ...odds, objection };
      },
      perform: (play, target) => fire(play, leader.id, move, damage, target),
    },
  ];
}

function whyNotAssembled(views: Views, rangers: readonly Ranger[]): string | undefined {
  if (rangers.length < 2) return 'It takes two rangers to combine weapons.';
  const ids = rangers.map(({ id }) => id);
  for (const [n, { id, morphed, level }] of rangers.entries()) {
    if (!morphed) return `The team weapon needs ${nameOf(views, id)} morphed.`;
    if (level < WEAPON_LEVEL) return `${nameOf(views, id)} has no Power Weapon yet.`;
    if (machineOf(views, id)) return `The team weapon needs ${nameOf(views, id)} on foot.`;
    const apart = whyApart(views, id, ids.slice(0, n));
    if (apart) return apart;
  }
  return undefined;
}

function fire(play: Play, actor: ActorId, move: SharedMove, damage: Pool, target: ActorId): void {
  const { tx, truth } = play;
  spendAction(play, actor);
  payShares(play, move);
  const { dice, total, working } = rollPool(damage, play.roll);
  const dealt = wound(tx, target, total);
  const helpers = move.rangers.map(({ id }) => id).filter((id) => id !== actor);
  const fired = { type: 'team-weapon.fired', moment: 'finisher', actor } as const;
  const id = narrate(
    play,
    {
      ...fired,
      target,
      helpers,
      text: `The Power Weapons combine! ${move.name} ${hitText(truth, target, total)}`,
      lines: [{ dice, text: `${working} damage. It always hits and ignores Defense.` }],
      impacts: [attackImpact({ actor, target, damage: total })],
    },
    { ...fired, text: `The Power Weapons combine! ${move.name} fires.` },
  );
  const open = namesNobodyHidden(play, { actor, target, helpers });
  recordHit(play, target, { id, attacker: actor, helpers, usual: total, open, ...dealt });
}
