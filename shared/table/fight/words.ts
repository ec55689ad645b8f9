import type { Rulebook } from '../system.ts';

const COMBAT = {
  start: 'Start fight',
  end: 'End fight',
  over: 'The fight is over.',
  foes: 'Enemies',
  aFoe: 'an enemy',
};

const NO_COMBAT = {
  start: 'Start turns',
  end: 'End turns',
  over: 'The turns are over.',
  foes: 'Figures',
  aFoe: 'a figure',
};

/** What a game calls taking turns, and the GM's side. */
export const wordsOf = ({ combatless }: Rulebook) => (combatless ? NO_COMBAT : COMBAT);
