import { expect, test } from 'vitest';
import { recruit } from '../../../systems/osr/rangers/commands.ts';
import { PREMADES } from '../../../systems/osr/rangers/premades.ts';
import { skirmish } from '../../../systems/osr/testing/skirmish.ts';
import { fight, scene } from '../../../systems/power-d6/testing/fight.ts';
import { gapBetween } from '../../map/tokens/range.ts';
import { gimmickAction } from '../actions/gimmick.ts';
import { chargeTargetOf } from './squad.ts';

const squadAt = (x) =>
  Object.fromEntries([0, 1, 2, 3].map((n) => [`soldier${n}`, { at: [x, 9 + n] }]));
const idsOf = (gm) => gm.all('enemy').map(({ id }) => id);

function besieging(x) {
  const cast = scene({ red: { hp: 99 } });
  cast.gm.must({ type: 'foe.place', foe: 'rivet', at: { x, y: 10 } });
  cast.dice.next(1, 1, 1, 6, 6, 6);
  cast.gm.must({ type: 'fight.start' });
  return { ...cast, squad: idsOf(cast.gm) };
}

test('a charge spreads a squad into free cells beside its target', () => {
  const { red, gm } = scene({ red: {}, blue: { at: [11, 10] }, ...squadAt(25) });
  gm.must({ type: 'squad.charge', tokens: idsOf(gm), target: red.id });
  expect(idsOf(gm).map((id) => gapBetween(gm.views, id, red.id).adjacent)).toEqual([
    true,
    true,
    true,
    true,
  ]);
  expect(new Set(gm.all('token').map(({ cell }) => `${cell.x},${cell.y}`)).size).toBe(6);
});

test.each([
  ['in the open', [], 30],
  ['behind a wall', [[13, 0, 13, 20, 'wall']], 60],
])('a horde closes up on a target %s, each in a free cell', (_where, add, feet) => {
  const { red, gm } = scene({ red: {} });
  gm.must({ type: 'walls.edit', scene: gm.get('token', red.id).scene, add });
  gm.must({ type: 'foe.place', foe: 'rivet', at: { x: 29, y: 10 }, count: 80 });
  gm.must({ type: 'squad.charge', tokens: idsOf(gm), target: red.id });
  const gaps = idsOf(gm).map((id) => gapBetween(gm.views, id, red.id));
  expect(Math.max(...gaps.map((gap) => gap.feet))).toBeLessThanOrEqual(feet);
  expect(gaps.filter(({ adjacent }) => adjacent)).toHaveLength(add.length > 0 ? 0 : 8);
  expect(new Set(gm.all('token').map(({ cell }) => `${cell.x},${cell.y}`)).size).toBe(81);
});

test('in a fight a charge goes only as far as speed allows', () => {
  const { red, gm, squad } = besieging(25);
  const feet = () => squad.map((id) => gapBetween(gm.views, id, red.id).feet);
  const before = feet();
  gm.must({ type: 'squad.charge', tokens: squad, target: red.id });
  const closed = feet().map((now, n) => before[n] - now);
  expect([Math.min(...closed) > 0, Math.max(...closed)]).toEqual([true, 30]);
});

test('a squad’s attacks are one entry and one step to undo', () => {
  const { red, gm, squad, dice, table, spectator } = besieging(14);
  gm.must({ type: 'squad.charge', tokens: squad, target: red.id });
  const [before, told] = [table.undoableRecords(), spectator.all('entry').length];
  dice.next(6, 6, 1, 6, 4, 1);
  gm.must({ type: 'squad.attack', actors: squad });
  const [entry, ...others] = spectator.all('entry').slice(told);
  expect([entry.text, entry.lines.length, others, red.hp]).toEqual([
    '4 Rivets attack: 2 of 4 hit. Red takes 8.',
    4,
    [],
    91,
  ]);
  expect(gm.send({ type: 'squad.attack', actors: squad })).toMatchObject({ waivable: true });
  gm.must({ type: 'history.undo' });
  expect(table.undoableRecords()).toEqual(before);
});

test.each([
  [6, 'Red takes 10 and Blue takes 5. Blue is knocked out!'],
  [1, 'They miss Red and Blue.'],
])('a squad that rolls %is says what became of each target', (face, outcome) => {
  const { gm, spectator, dice } = fight({
    red: { hp: 99 },
    blue: { at: [20, 10], hp: 1 },
    soldier: {},
    soldier2: { at: [9, 10] },
    soldier3: { at: [21, 10] },
  });
  dice.next(...Array(12).fill(face));
  gm.must({ type: 'squad.attack', actors: idsOf(gm), target: null, waive: true });
  expect(spectator.last('squad.attacked').text.split('hit. ')[1]).toBe(outcome);
});

test('a squad with nobody in reach is told so', () => {
  const { gm, squad } = besieging(25);
  expect(gm.send({ type: 'squad.attack', actors: squad }).reason).toMatch(
    /Nobody is in their reach/,
  );
});

test('a hidden member of a volley is neither named nor counted', () => {
  const { gm, spectator, soldier3 } = fight({
    red: { hp: 99 },
    soldier: {},
    soldier2: {},
    soldier3: { at: [9, 10], hidden: true },
  });
  gm.must({ type: 'squad.attack', actors: idsOf(gm), waive: true });
  expect(spectator.last('squad.attacked').lines).toHaveLength(2);
  expect(spectator.received.join()).not.toMatch(new RegExp(`${soldier3.id}|Soldier3`));
});

test('a squad attacks the ranger whom it was sent at, though others are in reach', () => {
  const { red, gm } = fight({
    red: { hp: 99 },
    blue: { at: [10, 8] },
    pink: { at: [10, 12] },
    ...squadAt(14),
  });
  gm.must({ type: 'squad.charge', tokens: idsOf(gm), target: red.id });
  gm.must({ type: 'squad.attack', actors: idsOf(gm), waive: true });
  expect(gm.last('squad.attacked').impacts.map(({ on }) => on)).toEqual(Array(4).fill(red.id));
});

test('a squad shares one gimmick, which a copy of its scene keeps and its last member takes away', () => {
  const { red, gm, squad } = besieging(14);
  gm.must({ type: 'scene.duplicate', scene: gm.get('token', red.id).scene });
  const gimmicks = () => idsOf(gm).map((id) => gimmickAction(gm.views, id)?.label);
  const [name] = gimmicks();
  expect([name, gm.all('trick').length]).toEqual([expect.any(String), 2]);
  gm.must({ type: 'token.remove', token: squad.slice(1) });
  expect(gimmicks()).toEqual(Array(5).fill(name));
  gm.must({ type: 'token.remove', token: squad[0] });
  expect([gimmicks(), gm.all('trick').length]).toEqual([Array(4).fill(name), 1]);
});

const victims = (gm) => gm.last('squad.attacked').impacts.map(({ on }) => on);

/** Two rangers side by side, and three of a kind of foe whose turn it is. */
function threeAgainstTwo(foe, blue = {}) {
  const cast = fight({
    [`${foe}1`]: { at: [8, 9] },
    [`${foe}2`]: { at: [8, 10] },
    [`${foe}3`]: { at: [8, 11] },
    red: { at: [12, 10], hp: 99 },
    blue: { at: [13, 10], hp: 99, ...blue },
  });
  const { gm } = cast;
  const squad = idsOf(gm);
  return {
    ...cast,
    squad,
    send: (target, tokens = squad) => gm.must({ type: 'squad.charge', tokens, target: target.id }),
    attack: (more = {}) => gm.send({ type: 'squad.attack', actors: squad, waive: true, ...more }),
  };
}

test.each([
  ['soldier', 'red'],
  ['soldier', 'blue'],
  ['gunner', 'red'],
  ['gunner', 'blue'],
])('%ss sent at %s attack that ranger, and not the neighbour', (foe, colour) => {
  const { gm, send, attack, [colour]: target } = threeAgainstTwo(foe);
  send(target);
  attack();
  expect(victims(gm)).toEqual(Array(3).fill(target.id));
});

test('gunners who are still on their way shoot the ranger whom they were sent at', () => {
  const { gm, red, blue, squad } = threeAgainstTwo('gunner');
  for (const [n, token] of squad.entries())
    gm.must({ type: 'token.move', token, to: { x: 3, y: 9 + n } });
  gm.must({ type: 'turn.pass', to: squad[0], waive: true });
  for (const target of [red.id, blue.id]) {
    gm.must({ type: 'squad.charge', tokens: squad, target });
    gm.must({ type: 'squad.attack', actors: squad, waive: true });
    expect(new Set(victims(gm))).toEqual(new Set([target]));
  }
});

test('OSR’s minions attack the ranger whom they were sent at', () => {
  const { gm, table, hero } = skirmish('fire', [
    [6, 9],
    [6, 10],
    [6, 11],
  ]);
  const other = table.arrange((play) => recruit(play, PREMADES[1], 1));
  gm.must({ type: 'token.move', token: other, to: { x: 9, y: 10 } });
  const actors = gm.all('actor').flatMap(({ id, squad }) => (squad ? [id] : []));
  for (const target of [hero, other]) {
    gm.must({ type: 'squad.charge', tokens: actors, target });
    table.dice.next(1, 1, 1);
    gm.must({ type: 'squad.attack', actors, waive: true });
    expect(new Set(victims(gm))).toEqual(new Set([target]));
  }
});

test('parts of a group that were sent at different rangers each keep their own', () => {
  const { gm, red, blue, squad, send, attack } = threeAgainstTwo('soldier');
  send(blue, squad.slice(0, 2));
  send(red, squad.slice(2));
  attack();
  expect(victims(gm)).toEqual([blue.id, blue.id, red.id]);
});

test('if the target has stepped away, nobody else is hit until the GM says so', () => {
  const { gm, red, blue, send, attack } = threeAgainstTwo('soldier');
  send(blue);
  gm.must({ type: 'token.move', token: blue.id, to: { x: 0, y: 0 } });
  expect(attack().reason).toMatch(/cannot reach Blue/);
  expect(attack({ target: blue.id }).reason).toMatch(/cannot reach Blue/);
  attack({ target: null });
  expect(new Set(victims(gm))).toEqual(new Set([red.id]));
});

test('once the target falls the rest hold their attacks, and only the GM is told why', () => {
  const { gm, red, blue, dice, spectator, send, attack } = threeAgainstTwo('soldier', { hp: 1 });
  send(blue);
  dice.next(6, 6);
  attack();
  expect([red.hp, blue.hp]).toEqual([99, 0]);
  expect(gm.last('squad.held').text).toMatch(/did not attack, because Blue is knocked out/);
  expect(spectator.received.join()).not.toMatch(/squad\.held|"charge"/);
});

test('a charge is forgotten when its token is moved by hand, or the fight ends', () => {
  const { gm, blue, squad, send } = threeAgainstTwo('soldier');
  send(blue);
  gm.must({ type: 'token.move', token: squad[0], to: { x: 2, y: 2 } });
  expect(squad.map((id) => chargeTargetOf(gm.views, id))).toEqual([undefined, blue.id, blue.id]);
  gm.must({ type: 'fight.end' });
  expect(gm.all('charge')).toEqual([]);
});

test.each(['red', 'blue'])('a bot attacks %s if it was sent there', (colour) => {
  const { gm, squad, send, [colour]: target } = threeAgainstTwo('gunner');
  send(target);
  gm.must({ type: 'turn.pass', to: squad[0], waive: true });
  gm.must({ type: 'bots.play', actors: squad });
  expect(gm.all('entry').findLast(({ type }) => type.startsWith('attack.')).target).toBe(target.id);
});
