import { expect, test } from 'vitest';
import { fight, scene } from '../testing/fight.ts';

const hurt = { hp: 5, max: 24 };

test('Medicine heals an adjacent ally 1d6 + skill, for 5 energy and the action', () => {
  const { red, blue, dice } = fight({
    red: { morphed: true, skills: { Medicine: 1 } },
    blue: hurt,
    soldier: {},
  });
  dice.next(4);
  red.act('medicine', blue);
  expect([blue.hp, red.energy]).toEqual([10, 45]);
  expect(red.act('medicine', blue).reason).toContain('has used this turn’s action');
});

test('it reaches no distant ally, no enemy and not the medic', () => {
  const { red, blue, soldier } = fight({ red: hurt, blue: { ...hurt, at: [10, 12] }, soldier: {} });
  for (const target of [blue, soldier, red]) expect(red.act('medicine', target).ok).toBe(false);
});

test('it works between fights, and never harms', () => {
  const { red, blue, dice } = scene({ red: { skills: { Medicine: -3 } }, blue: hurt });
  dice.next(1);
  expect(red.act('medicine', blue).ok).toBe(true);
  expect(blue.hp).toBe(5);
});
