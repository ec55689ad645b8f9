import { sure, type Views } from '../../../engine/kind.ts';
import type { Transaction } from '../../../engine/transaction.ts';
import { type Action, spendAction, whyNoAction } from '../../../table/combat/actions/action.ts';
import { type ActorId, nameOf, partySheets } from '../../../table/core/actors/actor.ts';
import { narrate } from '../../../table/core/actors/narrate.ts';
import type { CheerReward } from '../../../table/story/audience/cheers.ts';
import { rulingsOf } from '../house-rules.ts';
import { Ranger } from './ranger.ts';

export const energyCost = (cost: number): string | undefined =>
  cost > 0 ? `${cost} energy` : undefined;

export function whyNoEnergy(views: Views, ranger: Ranger, cost: number): string | undefined {
  if (ranger.energy >= cost) return undefined;
  return `${nameOf(views, ranger.id)} has ${ranger.energy} energy; that takes ${cost}.`;
}

/** Energy stops at 0 if the ranger cannot pay in full. */
export function spendEnergy(tx: Transaction, id: ActorId, cost: number): void {
  tx.update(Ranger, id, { energy: Math.max(0, sure(tx.get(Ranger, id)).energy - cost) });
}

/** The rules let the GM award energy. A full cheer meter gives each ranger as much as a rest does. */
export const cheerReward: CheerReward = {
  describe: (views) => `${rulingsOf(views).restEnergy} energy each`,
  give({ tx, truth }) {
    const { restEnergy } = rulingsOf(truth);
    const team = partySheets(truth, Ranger);
    for (const { id, energy } of team) tx.update(Ranger, id, { energy: energy + restEnergy });
    return {
      impacts: team.map(({ id }) => ({ on: id, type: 'note', text: `+${restEnergy} energy` })),
    };
  },
};

export function restAction(views: Views, { id, energy }: Ranger): Action {
  const { restEnergy } = rulingsOf(views);
  return {
    id: 'rest',
    label: 'Rest',
    icon: 'rest',
    hint: `Use the turn’s action to gain ${restEnergy} energy.`,
    cost: `+${restEnergy} energy`,
    objection: whyNoAction(views, id),
    perform(play) {
      spendAction(play, id);
      play.tx.update(Ranger, id, { energy: energy + restEnergy });
      narrate(play, {
        type: 'ranger.rested',
        text: `${nameOf(views, id)} rests.`,
        actor: id,
        lines: [{ text: `${energy} + ${restEnergy} = ${energy + restEnergy} energy.` }],
        impacts: [{ on: id, type: 'note', text: `+${restEnergy} energy` }],
      });
    },
  };
}
