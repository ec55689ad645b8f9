import { expect, test } from 'vitest';
import { fight, scene } from '../../../systems/power-d6/testing/fight.ts';

const stunt = (gm, actor, fields) =>
  gm.send({ type: 'stunt.resolve', actor: actor.id, words: 'Drops a piano', ...fields });

test('a stunt rolls, harms, leaves a condition and is paid for', () => {
  const { red, soldier, gm, dice } = scene({ red: {}, soldier: { hp: 20 } });
  dice.next(3, 4);
  const condition = { name: 'Flat', lasts: 'fight' };
  stunt(gm, red, { target: soldier.id, dice: '2d8+1', effect: 'damage', condition, cost: 7 });
  expect([soldier.hp, red.energy]).toEqual([12, 43]);
  expect(red.seat.last('stunt.resolved').lines.map(({ text }) => text)).toEqual([
    '3 + 4 + 1 = 8',
    'Soldier takes 8 damage and is Flat for the fight.',
    'It costs 7 energy.',
  ]);
});

test.each([
  [2, 'Soldier heals 5.', '+5'],
  [3, 'Soldier heals to full HP.', 'Full HP'],
  [7, 'Soldier heals to full HP.', 'Full HP'],
])('healing an enemy at %i of 8 HP does not tell how hurt it was', (hp, text, floating) => {
  const { soldier, gm, spectator } = scene({ soldier: { hp, max: 8 } });
  stunt(gm, soldier, { target: soldier.id, dice: '5', effect: 'heal' });
  expect(soldier.hp).toBe(Math.min(8, hp + 5));
  const { lines, impacts } = spectator.last('stunt.resolved');
  expect(lines).toEqual([{ text }]);
  expect(impacts).toEqual([{ on: soldier.id, type: 'heal', text: floating }]);
});

test('healing tells what a ranger gained, and that the unhurt gain nothing', () => {
  const { red, soldier, gm, spectator } = scene({ red: { hp: 21, max: 24 }, soldier: {} });
  const objects = [red, soldier].map(({ id }) => ({ kind: 'token', id }));
  gm.must({ type: 'hp.change', objects, by: 10 });
  const { lines, impacts } = spectator.last('hp.changed');
  expect(lines.map(({ text }) => text)).toEqual(['Red heals 3.', 'Soldier is at full HP already.']);
  expect(impacts).toEqual([{ on: red.id, type: 'heal', text: '+3' }]);
});

test.each([
  [{ cost: -1 }, 'cost', /cannot be negative/],
  [{ cost: 51 }, 'cost', /has 50 energy/],
  [{ dice: 'lots' }, 'dice', /such as 2d6/],
  [{ dice: '3', effect: 'damage' }, 'target', /who/],
])('%o is refused at its field', (fields, field, reason) => {
  const { red, gm } = scene({ red: {} });
  expect(stunt(gm, red, fields)).toMatchObject({ field, reason: expect.stringMatching(reason) });
});

test('a gimmick takes the action, and reaches only those in range', () => {
  const { monster, red, gm, spectator } = fight({ monster: {}, red: {}, blue: { at: [0, 0] } });
  expect(spectator.received.join()).not.toContain('Rush Hour');
  expect(monster.act('gimmick').ok).toBe(true);
  expect(gm.all('conditions').map(({ id }) => id)).toEqual([red.id]);
  expect(monster.act('gimmick').reason).toMatch(/used this turn’s action/);
});

test.each(['none', ' None ', 'NONE'])('“%s” for the dice means no roll', (dice) => {
  const { red, gm } = scene({ red: {} });
  expect(stunt(gm, red, { dice })).toEqual({ ok: true });
  expect(gm.last('stunt.resolved').roll).toBeUndefined();
  expect(stunt(gm, red, { dice, effect: 'heal', target: red.id }).reason).toMatch(/how much/);
});

const tokens = (...actors) => actors.map(({ id }) => ({ kind: 'token', id }));
const textsOf = ({ lines }) => lines.map(({ text }) => text);

/** Draws a circle, and puts a crate with 4 HP in its middle. */
function blast(gm, { x, y }, hidden = false) {
  const { stage: scene } = gm.get('table', 'table');
  const box = { x, y, width: 1, height: 1 };
  gm.must({
    type: 'prop.add',
    scene,
    props: [{ builtIn: 'crate', name: 'Crate', box, maxHp: 4, hidden }],
  });
  gm.must({
    type: 'drawing.add',
    scene,
    shape: 'circle',
    points: [
      { x, y },
      { x: x + 2, y },
    ],
  });
  return [{ kind: 'drawing', id: gm.all('drawing')[0].id }];
}

test('a stunt strikes all that is under a template, as one entry and one step', () => {
  const { red, gm, table } = scene({
    red: { at: [0, 0] },
    soldier: { at: [5, 5], hp: 20 },
    soldier2: { at: [15, 5] },
  });
  const objects = blast(gm, { x: 6.5, y: 5.5 });
  const [before, entries] = [table.undoableRecords(), gm.all('entry').length];
  stunt(gm, red, { objects, dice: '5', effect: 'damage' });
  expect(gm.all('entry').slice(entries).map(textsOf)).toEqual([
    ['Soldier takes 5 damage.', 'Crate takes 5 damage and is smashed.'],
  ]);
  gm.must({ type: 'history.undo' });
  expect(table.undoableRecords()).toEqual(before);
});

test.each([
  { type: 'stunt.resolve', words: 'Boom', dice: '5', effect: 'damage' },
  { type: 'hp.change', by: -5 },
])('$type tells players the same with hidden targets as without', (command) => {
  const [plain, secretive] = [false, true].map((withSecrets) => {
    const { red, soldier, monster, gm } = scene({
      red: { at: [0, 0] },
      soldier: { at: [9, 9], hp: 20 },
      monster: { at: [5, 5], hidden: true },
    });
    const template = blast(gm, { x: 4.5, y: 5.5 }, true);
    const secrets = withSecrets ? [...tokens(monster), ...template] : [];
    gm.must({ ...command, actor: red.id, objects: [...secrets, ...tokens(soldier)] });
    expect(gm.all('entry').at(-1).lines).toHaveLength(withSecrets ? 3 : 1);
    const { id, at, ...entry } = red.seat.all('entry').at(-1);
    return { ...entry, lines: textsOf(entry) };
  });
  expect(secretive).toEqual(plain);
  expect(plain.lines).toEqual(['Soldier takes 5 damage.']);
});

test('typed damage and healing stay within each one’s HP, and damage can be amended', () => {
  const { red, soldier, gm } = scene({ red: { hp: 10, max: 20 }, soldier: { hp: 7, max: 8 } });
  const objects = tokens(red, soldier);
  gm.must({ type: 'hp.change', objects, by: 3 });
  expect([red.hp, soldier.hp]).toEqual([13, 8]);
  gm.must({ type: 'hp.change', objects, by: -5 });
  gm.must({ type: 'blow.amend', blow: gm.last('hp.changed').lines[0].entry, damage: 1 });
  expect([red.hp, soldier.hp]).toEqual([12, 3]);
});

test('a gimmick on a selection takes the action, and warns of those out of reach', () => {
  const { monster, red, blue, gm } = fight({ monster: {}, red: {}, blue: { at: [0, 0] } });
  const use = { type: 'gimmick.use', actor: monster.id, objects: tokens(red, blue) };
  expect(gm.send(use)).toMatchObject({ waivable: true, reason: expect.stringMatching(/^Blue/) });
  gm.must({ ...use, waive: true });
  expect(gm.all('conditions').map(({ id }) => id)).toEqual([red.id, blue.id]);
  expect(gm.send(use).reason).toMatch(/used this turn’s action/);
});

test('smashing a prop outright is logged with no number', () => {
  const { gm, spectator } = scene({ red: { at: [0, 0] } });
  gm.must({ type: 'hp.change', objects: blast(gm, { x: 6.5, y: 5.5 }), by: -9999 });
  expect(spectator.last('hp.changed').text).toBe('The GM smashed Crate.');
});

function proposed() {
  const made = scene({ red: {}, blue: {}, soldier: { hp: 20 } });
  const { red, soldier, gm } = made;
  const idea = {
    actor: red.id,
    target: soldier.id,
    words: 'Rolls a barrel',
    dice: '5',
    effect: 'damage',
  };
  red.seat.must({ type: 'stunt.propose', ...idea });
  return { ...made, idea, proposal: gm.all('stunt-proposal')[0].id };
}

test('a proposal waits, seen only by its player and the GM, who may alter it but resolve it only once', () => {
  const { red, blue, soldier, gm, spectator, idea, proposal } = proposed();
  expect([soldier.hp, red.seat.all('stunt-proposal').length]).toEqual([20, 1]);
  for (const seat of [blue.seat, spectator]) expect(seat.received.join()).not.toContain('barrel');
  expect(red.seat.send({ type: 'stunt.propose', ...idea }).reason).toMatch(/waiting/);
  const accept = () => gm.send({ type: 'stunt.resolve', ...idea, dice: '3', proposal }).ok;
  expect([accept(), accept(), soldier.hp]).toEqual([true, false, 17]);
  expect(red.seat.all('stunt-proposal')).toEqual([]);
});

test('only its player withdraws a proposal, and then it cannot be accepted', () => {
  const { red, blue, gm, idea, proposal } = proposed();
  expect(blue.seat.send({ type: 'stunt.withdraw', proposal }).ok).toBe(false);
  red.seat.must({ type: 'stunt.withdraw', proposal });
  expect(gm.send({ type: 'stunt.resolve', ...idea, proposal }).reason).toMatch(/no longer/);
});

test('a declined proposal is told only to its player', () => {
  const { red, blue, gm, proposal } = proposed();
  gm.must({ type: 'stunt.decline', proposal });
  expect(red.seat.last('stunt.declined').text).toContain('Rolls a barrel');
  expect(blue.seat.received.join()).not.toContain('barrel');
});
