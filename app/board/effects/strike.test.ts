import { expect, test } from 'vitest';
import { powerD6Rules } from '#shared/systems/power-d6/rulebook.ts';
import { fight } from '#shared/systems/power-d6/testing/fight.ts';
import { gridOf } from '#shared/table/map/scenes/scene.ts';
import { strikesIn } from './strike.ts';

/** What a seat's board draws for its latest entry of a type. */
function strikesOf(seat, type) {
  const entry = seat.last(type);
  const { scene } = seat.get('token', entry.target);
  const board = { scene: { id: scene }, grid: gridOf(seat.views, scene), rules: powerD6Rules };
  return strikesIn([entry], seat.views, board);
}

test('a blast is a beam even from the next cell, and dice at their highest make it critical', () => {
  const { red, elite, dice } = fight({ red: { morphed: true }, elite: {} });
  dice.next(6, 6, 6, 6);
  red.blast(elite);
  expect(strikesOf(red.seat, 'attack.landed')).toMatchObject([
    { ranged: true, result: 'critical', attackers: [{ x: 10.5 }], target: { x: 11.5 } },
  ]);
});

test('a strike that misses is a slash', () => {
  const { red, elite, dice } = fight({ red: { morphed: true }, elite: {} });
  dice.next(1, 1);
  red.strike(elite);
  expect(strikesOf(red.seat, 'attack.missed')).toMatchObject([{ ranged: false, result: 'miss' }]);
});

test('each of a squad strikes from its own place', () => {
  const { gm, red, soldier, soldier2 } = fight({ red: {}, soldier: {}, soldier2: {} });
  gm.must({ type: 'squad.attack', actors: [soldier.id, soldier2.id], target: red.id, waive: true });
  const strikes = strikesOf(red.seat, 'squad.attacked');
  expect(strikes.map(({ attackers }) => attackers[0].y)).toEqual([10.5, 11.5]);
});

test('a hidden attacker’s strike comes from nowhere, except for the GM', () => {
  const { gm, red, gunner, dice } = fight({
    red: {},
    soldier: {},
    gunner: { hidden: true },
  });
  dice.next(6, 6, 6, 6);
  gm.must({ type: 'squad.attack', actors: [gunner.id], target: red.id, waive: true });
  expect(strikesOf(gm, 'attack.landed')[0].attackers).toHaveLength(1);
  expect(red.seat.last('attack.landed').impacts[0].attack).toBeUndefined();
  expect(strikesOf(red.seat, 'attack.landed')).toMatchObject([
    { attackers: [], ranged: false, result: 'hit' },
  ]);
});
