import { expect, test } from 'vitest';
import { fight, scene } from '../testing/fight.ts';

test.each([
  [10, 30],
  [24, 48],
])('morphing takes %i/24 HP to %i/48', (hp, after) => {
  const { red } = scene({ red: { hp, max: 24 } });
  red.act('morph');
  expect([red.hp, red.maxHp, red.energy]).toEqual([after, 48, 45]);
});

test('demorphing halves, rounding up', () => {
  const { red } = scene({ red: { morphed: true, hp: 31, max: 48 } });
  red.act('demorph');
  expect([red.hp, red.maxHp]).toEqual([16, 24]);
});

test('the heal works once per fight, and once between fights', () => {
  const { red, gm } = scene({ red: { hp: 1, max: 99 }, soldier: {} });
  const cycle = () => {
    red.act('morph');
    red.act('demorph');
    return red.hp;
  };
  expect([cycle(), cycle()]).toEqual([6, 6]);
  gm.must({ type: 'fight.start' });
  expect([cycle(), cycle()]).toEqual([11, 11]);
  gm.must({ type: 'fight.end' });
  expect([cycle(), cycle()]).toEqual([16, 16]);
});

test('morphing takes no action, and what energy there is', () => {
  const { red, blue, soldier } = fight({ red: {}, blue: { energy: 3 }, soldier: {} });
  expect([blue.act('morph'), blue.energy]).toEqual([{ ok: true }, 0]);
  red.act('morph');
  expect(red.strike(soldier)).toEqual({ ok: true });
  expect(red.seat.last('ranger.morphed').text).toContain('Prism power');
});

test('a rest takes the action and gives 10 energy, with no upper limit', () => {
  const { red, soldier } = fight({ red: { energy: 500 }, soldier: {} });
  red.act('rest');
  expect(red.energy).toBe(510);
  expect(red.strike(soldier).ok).toBe(false);
});

test('at 0 HP a ranger is knocked out and demorphs, and has 1 HP after the fight', () => {
  const { red, soldier, dice, gm } = fight({ soldier: {}, red: { morphed: true, hp: 1, max: 48 } });
  dice.next(6, 6);
  soldier.strike(red);
  expect([red.hp, red.maxHp, red.sheet.morphed]).toEqual([0, 24, false]);
  expect(red.act('morph').reason).toBe('Red is knocked out.');
  gm.must({ type: 'fight.end' });
  expect(red.hp).toBe(1);
});
