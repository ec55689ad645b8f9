import { openByName } from '../../../table/combat/fight/manual-order.ts';
import { nextInOrder, TURN_WORDS, type TurnOrder } from '../../../table/combat/fight/turn-order.ts';

/** The turn goes down a list that the GM orders. It starts with the rangers, by name. */
export const turnList: TurnOrder = {
  isFixed: () => true,
  words: TURN_WORDS,
  turnsPerRound: () => 1,
  open: openByName,
  passes: nextInOrder,
};
