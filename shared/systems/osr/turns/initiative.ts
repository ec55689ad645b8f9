import { dice, rollPool } from '../../../dice/pool.ts';
import { asId } from '../../../engine/id.ts';
import { sure, type Views } from '../../../engine/kind.ts';
import { EVERYONE } from '../../../engine/viewer.ts';
import { Combatant, combatantsInOrder } from '../../../table/combat/fight/fight.ts';
import { nextInOrder, type TurnOrder } from '../../../table/combat/fight/turn-order.ts';
import { Actor } from '../../../table/core/actors/actor.ts';
import { publicPool } from '../../../table/core/actors/narrate.ts';
import type { Play } from '../../../table/core/table/system.ts';
import { listed } from '../../../table/core/table/wording.ts';
import { addToTally, tallyOf } from '../../../table/core/tallies/tally.ts';
import { rollToStayInvisible } from '../abilities/invisibility.ts';
import { modifierOf, Ranger } from '../rangers/ranger.ts';

/** Only minions come in squads, and a squad is the only combatant whose id is not an actor's. */
const isMinions = (views: Views, { id }: Combatant) => !views.get(Actor, asId<'actor'>(id));

/** A place in the order. `place` breaks a tie: by DEX, then rangers, monsters and minions. */
interface Standing {
  readonly initiative: number | null;
  readonly place?: number | undefined;
}

const compare = (a: Standing, b: Standing): number =>
  (b.initiative ?? 0) - (a.initiative ?? 0) || (a.place ?? 0) - (b.place ?? 0);

/** The party's tally of what the minions rolled, which holds for later minions even if all are removed. */
const MINION_ROLL = 'minion-initiative';
const MINION_PLACE = 2;

function rollFor({ tx, truth, rules, roll }: Play, group: readonly Combatant[]) {
  const first = sure(group[0]);
  const actor = sure(first.members[0]);
  const ranger = truth.get(Ranger, actor);
  const dex = ranger ? modifierOf(ranger, 'DEX') : 0;
  const d20 = dice(1, 20, rules.figure(truth, actor).colour);
  const pool = { dice: d20, parts: [{ label: 'DEX', value: dex }] };
  const rolled = rollPool(publicPool(truth, actor, pool), roll);
  const minions = isMinions(truth, first);
  if (minions) addToTally(tx, 'party', MINION_ROLL, 'fight', rolled.total);
  const name = minions ? 'Minions' : first.name;
  return {
    name,
    group,
    line: { dice: rolled.dice, text: `${name}: ${rolled.working}` },
    initiative: rolled.total,
    place: minions ? MINION_PLACE : -3 * dex + Number(first.side === 'foes'),
  };
}

/** Rolls for each combatant, and once for all the minions. Gives the rolls in turn order. */
function rollAll(play: Play, combatants: readonly Combatant[]) {
  const minions = combatants.filter((one) => isMinions(play.truth, one));
  return [...combatants.filter((one) => !minions.includes(one)).map((one) => [one]), minions]
    .filter((group) => group.length > 0)
    .map((group) => rollFor(play, group))
    .sort(compare);
}

/** Puts a group in the order. If the round has already passed that place, they wait for the next. */
function insert({ tx }: Play, group: readonly Combatant[], standing: Standing): void {
  const { initiative, place } = standing;
  const passed = tx
    .all(Combatant)
    .some((one) => one.initiative !== null && one.taken > 0 && compare(standing, one) < 0);
  for (const { id, turns } of group) {
    tx.update(Combatant, id, { initiative, place, taken: passed ? turns : 0 });
  }
}

/** One roll of d20 + DEX orders the whole fight. Ties go to the higher DEX, then the rangers. */
export const fixedOrder: TurnOrder = {
  isFixed: () => true,
  turnsPerRound: () => 1,

  open(play, combatants) {
    const rolls = rollAll(play, combatants);
    for (const roll of rolls) insert(play, roll.group, roll);
    const opener = sure(combatantsInOrder(play.truth)[0]).id;
    const { name } = sure(rolls.find(({ group }) => group.some(({ id }) => id === opener)));
    play.post(EVERYONE, {
      type: 'fight.started',
      text: `Initiative! First up: ${name}.`,
      lines: rolls.map(({ line }) => line),
    });
    return opener;
  },

  admit(play, newcomers) {
    const { tx, truth } = play;
    // A fight that version 0.1 started has no tally.
    const initiative =
      tallyOf(truth, 'party', MINION_ROLL) ||
      tx.all(Combatant).find((one) => one.initiative !== null && isMinions(truth, one))?.initiative;
    const joining = initiative ? newcomers.filter((one) => isMinions(truth, one)) : [];
    if (initiative) insert(play, joining, { initiative, place: MINION_PLACE });
    const others = newcomers.filter((one) => !joining.includes(one));
    const rolls = rollAll(play, others);
    for (const roll of rolls) insert(play, roll.group, roll);
    if (rolls.length === 0) return;
    play.post(EVERYONE, {
      type: 'initiative.rolled',
      text: `Initiative for ${listed(rolls.map(({ name }) => name))}.`,
      lines: rolls.map(({ line }) => line),
    });
  },

  passing(play, { to }) {
    for (const actor of sure(play.truth.get(Combatant, to)).members)
      rollToStayInvisible(play, actor);
  },

  passes: nextInOrder,
};
