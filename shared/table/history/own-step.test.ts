import { expect, test } from 'vitest';
import { fight, scene } from '../../systems/power-d6/testing/fight.ts';

const undo = ({ seat }) => seat.send({ type: 'history.undo' });

test('a player takes back their own move and morph, one at a time', () => {
  const { red, blue, table } = fight({ red: {}, blue: {}, soldier: {} });
  const before = table.story();
  red.act('morph');
  red.move(8, 10);
  expect(undo(blue).reason).toBe('You have no move to undo.');
  undo(red);
  undo(red);
  expect(table.story()).toEqual(before);
  expect(blue.seat.last('action.undone').text).toMatch(/^Red’s player undid: /);
});

test('a roll stands', () => {
  const { red, soldier } = fight({ red: {}, soldier: {} });
  red.strike(soldier);
  expect(undo(red).reason).toMatch(/dice have been rolled/);
});

test('another’s move is no bar, unless it took the cell', () => {
  const { red, blue } = scene({ red: {}, blue: {} });
  red.move(8, 10);
  blue.move(10, 10);
  expect(undo(red).reason).toMatch(/moved on/);
  blue.move(10, 12);
  expect(undo(red).ok).toBe(true);
  expect(blue.cell).toEqual({ x: 10, y: 12 });
});

test('what the GM did in the open is a bar, and what they did in secret is not', () => {
  const { red, monster, gm } = scene({ red: {}, monster: { hidden: true } });
  red.move(8, 10);
  monster.move(10, 10);
  gm.must({ type: 'foe.place', foe: 'rivet', at: { x: 1, y: 1 }, hidden: true });
  expect(undo(red).ok).toBe(true);
  red.move(8, 10);
  gm.must({ type: 'fight.start' });
  expect(undo(red).reason).toMatch(/moved on/);
});
