import { expect, test } from 'vitest';
import { struckOut } from './standing.ts';

const log = [
  { id: 'morph', at: 1, type: 'ranger.morphed' },
  { id: 'hit', at: 2, type: 'attack.landed' },
  { id: 'cheer', at: 3, type: 'chat.said' },
  { id: 'roll', at: 3, type: 'dice.rolled' },
  { id: 'point', at: 3, type: 'history.marked' },
  { id: 'poll', at: 3, type: 'audience.voted' },
  { id: 'rewind', at: 4, type: 'history.rewound', backTo: 1 },
];

test('a rewind strikes out later deeds, but not talk', () => {
  expect([...struckOut(log)]).toEqual(['hit']);
});

test('undoing the rewind brings the deeds back', () => {
  const undo = { id: 'undo', at: 5, type: 'action.undone', retracts: ['rewind'] };
  expect([...struckOut([...log, undo])]).toEqual(['rewind']);
});
