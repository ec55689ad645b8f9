import { expect, test } from 'vitest';
import { ActorGimmick } from '../../../table/combat/actions/gimmick.ts';
import { botMoves } from '../../../table/combat/bots/bot.ts';
import { fight } from '../testing/fight.ts';
import { pilot } from '../testing/zord-battle.ts';

function felled() {
  const made = fight({ red: pilot(), blue: pilot(), monster: { hp: 1 }, soldier: { at: [2, 2] } });
  made.dice.next(6, 6, 6, 6);
  made.red.strike(made.monster);
  const choose = (fate) => made.gm.send({ type: 'monster.fate', actor: made.monster.id, fate });
  return { ...made, choose };
}

test('a monster at 0 HP waits for the GM alone, and play goes on', () => {
  const { gm, red, blue } = felled();
  expect(gm.all('defeat')).toHaveLength(1);
  expect(red.seat.all('defeat')).toEqual([]);
  expect(red.pass(blue).ok).toBe(true);
});

test.each([
  ['falls', true],
  ['flees', false],
])('a monster %s, and has no second fate', (fate, stays) => {
  const { gm, monster, choose } = felled();
  choose(fate);
  expect(gm.get('token', monster.id) !== undefined).toBe(stays);
  expect(choose('grows').ok).toBe(false);
});

test('growth starts a new battle in the city, keeps the old scene, and is one undo', () => {
  const { table, gm, red, monster, soldier, choose } = felled();
  const before = table.undoableRecords();
  choose('grows');
  expect(red.seat.all('scene')).toMatchObject([{ feetPerCell: 20 }]);
  expect(red.seat.get('token', monster.id)).toMatchObject({ name: 'Giant Monster', size: 2 });
  expect(monster.hp).toBe(2 * (18 + 4 - 7));
  expect(gm.get('trick', monster.id).gimmick.feet).toBe(120);
  expect(gm.get('token', soldier.id).scene).toBe(gm.all('scene')[0].id);
  expect(
    gm
      .all('combatant')
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['Blue', 'Giant Monster', 'Red']);
  gm.must({ type: 'history.undo' });
  expect(table.undoableRecords()).toEqual(before);
});

test.each([
  ['damage', '1d6+3', '(1d6+3)*4'],
  ['heal', '2d6 # repairs', '(2d6)*4'],
  ['damage', 'd20 adv', 'd20 adv'],
  ['none', '1d6', '1d6'],
])('a giant’s gimmick with the effect %s and %s rolls %s', (effect, dice, grown) => {
  const { table, gm, monster, choose } = felled();
  const gimmick = { ...gm.get('trick', monster.id).gimmick, effect, dice };
  table.arrange(({ tx }) => tx.put(ActorGimmick, { id: monster.id, gimmick }));
  choose('grows');
  expect(gm.get('trick', monster.id).gimmick.dice).toBe(grown);
});

test('bots summon, combine and use the finisher', () => {
  const { table, gm, red, blue, monster, choose } = felled();
  choose('grows');
  for (let turn = 0; turn < 8; turn++)
    for (const move of botMoves(table.game.rules, gm.views, [red.id, blue.id, monster.id]))
      gm.must(move);
  expect(gm.last('megazord.formed').lines[0].text).toContain('2 dice');
  expect(gm.last('finisher.unleashed')).toBeDefined();
});

test('a giant’s battle is on the map that the GM picks, or the episode’s, at zord scale', () => {
  const { gm, red, monster } = felled();
  for (const map of ['quarry', 'station']) gm.must({ type: 'scene.add', map });
  const [quarry, station] = gm.all('scene').slice(-2);
  gm.must({ type: 'episode.add', name: 'Big Trouble' });
  const order = gm.all('running-order')[0].id;
  gm.must({ type: 'episode.edit', order, battleground: station.id });
  gm.must({ type: 'episode.start', order });
  const grow = (scene) =>
    gm.send({ type: 'monster.fate', actor: monster.id, fate: 'grows', scene });
  expect(grow('nowhere').ok).toBe(false);
  for (const [scene, name] of [
    [quarry.id, quarry.name],
    [undefined, station.name],
    [null, 'Harbour city'],
  ]) {
    grow(scene);
    expect(red.seat.all('scene')).toMatchObject([{ name, feetPerCell: 20 }]);
    expect(red.seat.get('token', monster.id).name).toBe('Giant Monster');
    gm.must({ type: 'history.undo' });
  }
});
