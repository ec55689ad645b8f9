import { expect, test } from 'vitest';
import { skirmish } from '../testing/skirmish.ts';

test.each(['fire', 'earth'])('%s adds the score to a hit, twice a day', (ability) => {
  const { act, player, hero, monster, dice, hp, nextRound } = skirmish(ability);
  const react = () => player.send({ type: 'ability.react', actor: hero, ability }).ok;
  for (const left of [51, 45, 42]) {
    dice.next(14, 1);
    act('strike', { target: monster });
    react();
    expect(react()).toBe(false);
    expect(hp(monster)).toBe(left);
    nextRound();
  }
});

test('Hardened Skin takes back a knock-out after play has moved on', () => {
  const { pass, foeAct, dice, player, hero, hp, gm } = skirmish('hardened-skin');
  pass();
  dice.next(20, 6);
  foeAct('strike');
  expect(hp(hero)).toBe(0);
  pass();
  player.must({ type: 'ability.react', actor: hero, ability: 'hardened-skin' });
  expect(hp(hero)).toBe(6);
  expect(player.last('blow.amended').text).toMatch(/^Instead, /);
  expect(gm.get('osr-ranger', hero).morphed).toBe(true);
});

test.each(['water', 'air'])('%s fells the nearest, as many as the score', (ability) => {
  const { act, gm, hero, monster, aim } = skirmish(ability, [
    [9, 9],
    [8, 8],
    [7, 7],
  ]);
  act(ability);
  expect(gm.all('conditions').map(({ id }) => gm.get('token', id).cell.x)).toEqual([11, 9, 8]);
  expect(aim(hero, 'strike', monster).chance).toBeCloseTo(9 / 20);
  expect(aim(hero, 'blast', monster).chance).toBeCloseTo(7 / 20);
});

test.each([
  [13, ['Confused']],
  [14, ['Confused', 'Prone']],
])('a scream of %i leaves them %s', (die, expected) => {
  const { act, dice, conditions, monster, pass, foeAct, nextRound } = skirmish('sonic-scream');
  dice.next(die);
  act('sonic-scream');
  expect(conditions(monster)).toEqual(expected);
  pass();
  expect([foeAct('strike').ok, foeAct('gimmick').ok]).toEqual([false, false]);
  nextRound();
  pass();
  expect(foeAct('strike').ok).toBe(true);
});

test('Invisibility is −4 to be hit, until a roll fails', () => {
  const { act, aim, hero, monster, dice, nextRound } = skirmish('invisibility');
  act('invisibility');
  for (const [die, faces] of [
    [9, 5],
    [8, 9],
  ]) {
    dice.next(die);
    nextRound();
    expect(aim(monster, 'strike', hero).chance).toBeCloseTo(faces / 20);
  }
});

test('Teleportation goes to an empty cell within 60 ft', () => {
  const { act, gm, hero } = skirmish('teleportation');
  const jump = (x) => act('teleportation', { cell: { x, y: 10 } }).ok;
  expect([act('teleportation').ok, jump(23), jump(11), jump(22)]).toEqual([
    false,
    false,
    false,
    true,
  ]);
  expect(gm.get('token', hero).cell).toEqual({ x: 22, y: 10 });
});

test('a force field stops shots across it, and only those, for four rounds', () => {
  const { act, aim, table, gm, hero, monster, nextRound } = skirmish('force-field', [[5, 10]]);
  const behind = gm.all('actor').find(({ name }) => name === 'Static').id;
  act('force-field', { cell: { x: 11, y: 10 } });
  expect(table.spectator.all('marking')).toMatchObject([
    { from: { x: 11, y: 5.5 }, to: { x: 11, y: 15.5 } },
  ]);
  expect(aim(behind, 'blast', hero).objection).toBeUndefined();
  expect(aim(monster, 'strike', hero).objection).toBeUndefined();
  for (let round = 1; round <= 4; round++) {
    expect(aim(monster, 'blast', hero).objection).toMatch(/force field/);
    nextRound();
  }
  expect(table.spectator.all('marking')).toEqual([]);
});

test('an invented ability is a roll with no daily limit', () => {
  const { act, dice, gm, nextRound } = skirmish('super');
  for (let n = 0; n < 3; n++) {
    dice.next(9);
    expect(act('ability-0').ok).toBe(true);
    expect(gm.last('ability.used').lines[0].text).toMatch(/= 12 succeeds/);
    nextRound();
  }
});
