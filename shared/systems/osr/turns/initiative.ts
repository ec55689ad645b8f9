import { dice, rollPool } from '../../../dice/pool.ts';
import { sure, type Views } from '../../../engine/kind.ts';
import { EVERYONE } from '../../../engine/viewer.ts';
import { Combatant, lineUp } from '../../../table/fight/fight.ts';
import { downTheList, type TurnOrder } from '../../../table/fight/turn-order.ts';
import type { Play } from '../../../table/system.ts';
import { keepUnseen } from '../abilities/invisibility.ts';
import { Enemy } from '../enemies/enemy.ts';
import { modifierOf, Ranger } from '../rangers/ranger.ts';

const isMinions = (views: Views, { members }: Combatant) =>
  views.get(Enemy, sure(members[0]))?.rank === 'minion';

function rollFor({ truth, rules, roll }: Play, group: readonly Combatant[]) {
  const first = sure(group[0]);
  const actor = sure(first.members[0]);
  const ranger = truth.get(Ranger, actor);
  const dex = ranger ? modifierOf(ranger, 'DEX') : 0;
  const d20 = dice(1, 20, rules.figure(truth, actor).colour);
  return {
    ...rollPool({ dice: d20, parts: [{ label: 'DEX', value: dex }] }, roll),
    name: isMinions(truth, first) ? 'Minions' : first.name,
    group,
    dex,
    rangers: Number(first.side === 'party'),
  };
}

/** One roll of d20 + DEX orders the whole fight. Ties go to the higher DEX, then the rangers. */
export const fixedOrder: TurnOrder = {
  fixed: true,
  turnsPerRound: () => 1,

  open(play, combatants) {
    const minions = combatants.filter((one) => isMinions(play.truth, one));
    const rolls = [
      ...combatants.filter((one) => !minions.includes(one)).map((one) => [one]),
      minions,
    ]
      .filter((group) => group.length > 0)
      .map((group) => rollFor(play, group))
      .sort((a, b) => b.total - a.total || b.dex - a.dex || b.rangers - a.rangers);
    for (const [place, { group, total }] of rolls.entries()) {
      for (const { id } of group) play.tx.update(Combatant, id, { initiative: total, place });
    }
    play.post(EVERYONE, {
      type: 'fight.started',
      text: `Initiative! First up: ${sure(rolls[0]).name}.`,
      lines: rolls.map(({ dice, name, working }) => ({ dice, text: `${name}: ${working}` })),
    });
    return sure(lineUp(play.truth)[0]).id;
  },

  passing(play, { to }) {
    for (const actor of sure(play.truth.get(Combatant, to)).members) keepUnseen(play, actor);
  },

  passes: downTheList,
};
