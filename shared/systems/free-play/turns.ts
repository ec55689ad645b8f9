import { isMistake, readFormula, rollFormula } from '../../dice/formula/index.ts';
import type { EntryLine } from '../../engine/entry.ts';
import { sure, type Views } from '../../engine/kind.ts';
import { ALL_BUT_GM, GM_ONLY } from '../../engine/viewer.ts';
import { Combatant, combatantsInOrder, isWaiting } from '../../table/combat/fight/fight.ts';
import { partyFirst, rank } from '../../table/combat/fight/manual-order.ts';
import {
  nextInOrder,
  type Pass,
  TURN_WORDS,
  type TurnOrder,
} from '../../table/combat/fight/turn-order.ts';
import type { Play } from '../../table/core/table/system.ts';
import { rulingsOf } from './house-rules.ts';
import { Sheet, valuesOrZero } from './sheet.ts';

const isRolled = (views: Views) => rulingsOf(views).turns === 'rolled';
const isPopcorn = (views: Views) => rulingsOf(views).turns === 'popcorn';

/** A roll that cannot be made counts as 0, so that turns still start. */
function rollFor({ truth, roll }: Play, combatant: Combatant) {
  const { name, members, side } = combatant;
  const sheet = sure(truth.get(Sheet, sure(members[0])));
  const formula = readFormula(rulingsOf(truth).initiative, valuesOrZero(sheet));
  const rolled = isMistake(formula) ? formula : rollFormula(formula, roll);
  const { total, dice, working } = isMistake(rolled)
    ? { total: 0, dice: [], working: `0. ${rolled.mistake}` }
    : rolled;
  const line: EntryLine = { dice, text: `${name}: ${working}` };
  // The dice or the working would give away a secret sheet's values.
  const publicLine = side === 'party' ? line : { text: `${name}: ${total}` };
  return { combatant, total, line, publicLine };
}

/** A tie goes to whoever was listed first, then to the party, then by name. */
function rollInitiative(play: Play, combatants: readonly Combatant[], type: string): void {
  const listed = play.truth.all(Combatant);
  const firstPlace = Math.max(...listed.map(({ place = 0 }) => place)) + 1;
  const rolls = combatants
    .toSorted(partyFirst)
    .map((combatant) => rollFor(play, combatant))
    .sort((a, b) => b.total - a.total);
  for (const [n, { combatant, total }] of rolls.entries()) {
    // If the round has already passed their place, they wait for the next.
    const passed = listed.some(
      ({ taken, initiative }) => taken > 0 && (initiative ?? total) < total,
    );
    const taken = passed ? combatant.turns : combatant.taken;
    play.tx.update(Combatant, combatant.id, { initiative: total, place: firstPlace + n, taken });
  }
  const text = 'Initiative!';
  play.post(ALL_BUT_GM, { type, text, lines: rolls.map(({ publicLine }) => publicLine) });
  play.post(GM_ONLY, { type, text, lines: rolls.map(({ line }) => line) });
}

/** In a rolled order, whoever is moved takes a neighbour's initiative and the others keep theirs. */
export function reorder(play: Play, order: readonly Combatant[], moved: Combatant): undefined {
  if (!isRolled(play.truth)) return void rank(play, order);
  const at = order.indexOf(moved);
  const most = order[at - 1]?.initiative ?? Infinity;
  const least = order[at + 1]?.initiative ?? -Infinity;
  const initiative = Math.min(most, Math.max(least, moved.initiative ?? 0));
  play.tx.update(Combatant, moved.id, { initiative });
  for (const [place, { id }] of order.entries()) play.tx.update(Combatant, id, { place });
}

/** Anyone who is waiting may go next, and after the last anyone may open the round. */
function popcornPasses(views: Views): Pass[] {
  const everyone = combatantsInOrder(views);
  const waiting = everyone.filter(isWaiting);
  const turn = waiting.length > 0 ? 'ordinary' : 'opening';
  return (waiting.length > 0 ? waiting : everyone).map(({ id }) => ({
    to: id,
    turn,
    warning: null,
  }));
}

/** Whichever of the three orders the GM has chosen. */
export const chosenOrder: TurnOrder = {
  isFixed: (views) => !isPopcorn(views),
  words: TURN_WORDS,
  turnsPerRound: () => 1,

  open(play, combatants) {
    if (!isRolled(play.truth)) {
      rank(play, combatants.toSorted(partyFirst));
      return null;
    }
    rollInitiative(play, combatants, 'fight.started');
    return sure(combatantsInOrder(play.truth)[0]).id;
  },

  admit(play, newcomers) {
    if (isRolled(play.truth)) rollInitiative(play, newcomers, 'initiative.rolled');
    else rank(play, combatantsInOrder(play.truth));
  },

  passes: (views) => (isPopcorn(views) ? popcornPasses(views) : nextInOrder(views)),
};
