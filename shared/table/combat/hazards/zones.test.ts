import { describe, expect, test } from 'vitest';
import { cornersOf } from '../../../geometry/box.ts';
import { pathTo } from '../../../grid/walk.ts';
import { fight, scene } from '../../../systems/power-d6/testing/fight.ts';
import { GAMES } from '../../../systems/registry.ts';
import { seededRandom } from '../../../testing/random.ts';
import { seatedDemo } from '../../../testing/seated-demo.ts';
import { gridOf } from '../../map/scenes/scene.ts';
import { Token } from '../../map/tokens/token.ts';
import { groundOf } from '../../map/zones/ground.ts';
import { MOST_ZONES, Zone } from '../../map/zones/zone.ts';
import { Simulation } from '../bots/simulation.ts';
import { planMove, reachable } from '../movement/movement.ts';

const box = (left, top, right, bottom) => cornersOf({ left, top, right, bottom });
/** From the top of the map to the bottom, so that there is no way around. */
const band = (left, right) => box(left, -1, right, 30);
const stageOf = (gm) => gm.get('table', 'table').stage;
const CABLE = { terrain: 'hazard', name: 'Live cable', harm: { dice: '1d6' } };
const FIRE = { terrain: 'hazard', name: 'Fire', harm: { dice: '3', when: 'turn' } };
const DAZED = { name: 'Dazed', lasts: 'fight' };
const FAR_FOE = { at: [28, 18] };

function add(gm, points, fields = {}) {
  gm.must({ type: 'zone.add', scene: stageOf(gm), points, ...fields });
  return gm.all('zone').at(-1).id;
}

const plan = ({ seat, table, id }, x, y) =>
  planMove(table.game.rules, seat.views, seat.get('token', id), { x, y });
const reach = ({ seat, table, id }) =>
  reachable(table.game.rules, seat.views, seat.get('token', id));

function fog(gm, uncovered) {
  const scene = stageOf(gm);
  gm.must({ type: 'fog.set', scene, fog: 'painted' });
  gm.must({ type: 'fog.paint', scene, shapes: [uncovered], revealed: true });
}

describe('difficult ground and water', () => {
  test('each step into difficult ground counts double, for the ruler, reach and the move', () => {
    const { gm, red } = fight({ red: {}, soldier: FAR_FOE });
    add(gm, band(11, 13));
    expect(plan(red, 14, 10).feet).toBe(30);
    expect(Math.max(...reach(red).map(({ cell }) => cell.x))).toBe(14);
    expect(red.move(15, 10).reason).toBe('That is 35 ft; Red has 30 ft left.');
    red.move(12, 10);
    expect(plan(red, 15, 10).objection).toMatch(/10 ft left/);
  });

  test('water bars the way, but whoever is already in it may wade out', () => {
    const { gm, red, blue } = scene({ red: {}, blue: { at: [13, 3] } });
    add(gm, band(12, 15), { terrain: 'water' });
    expect(red.move(12, 10).reason).toBe('Red cannot cross water.');
    expect(red.move(16, 10).reason).toBe('Every way there is blocked.');
    expect([plan(blue, 15, 3).feet, blue.move(15, 3).ok]).toEqual([15, true]);
  });

  test.each(['square', 'pointy', 'flat'])(
    'on a %s grid, no part of a large token reaches into water',
    (shape) => {
      const { table, gm, red } = fight({ red: { at: [8, 10] }, soldier: FAR_FOE });
      gm.must({ type: 'scene.edit', scene: stageOf(gm), shape });
      table.arrange(({ tx }) => tx.update(Token, red.id, { size: 2 }));
      add(gm, band(12, 14), { terrain: 'water' });
      const grid = gridOf(gm.views, stageOf(gm));
      const cells = reach(red).flatMap(({ cell }) => grid.cellsOf({ cell, size: 2 }));
      const furthest = Math.max(...cells.map((cell) => grid.centreOf({ cell, size: 1 }).x));
      expect(furthest).toBeGreaterThan(11);
      expect(furthest).toBeLessThan(12);
    },
  );
});

describe('hazards', () => {
  test('one strikes once on the way through, can be amended, and undoes with the move', () => {
    const { gm, red, dice, spectator } = scene({ red: {} });
    add(gm, band(11, 14), { ...CABLE, harm: { dice: '1d6', condition: DAZED } });
    expect(plan(red, 15, 10).warning).toBe('Enters Live cable');
    dice.next(4);
    red.move(15, 10);
    expect([red.cell.x, red.hp]).toEqual([15, 20]);
    const { id, text } = spectator.last('hazard.struck');
    expect(text).toBe('Live cable hits Red for 4. Red is Dazed for the fight.');
    gm.must({ type: 'blow.amend', blow: id, damage: 1 });
    expect(red.hp).toBe(23);
    gm.must({ type: 'history.undo' });
    gm.must({ type: 'history.undo' });
    expect([red.cell.x, red.hp, gm.all('conditions')]).toEqual([10, 24, []]);
  });

  test('a way goes around one if the speed allows, and otherwise through it', () => {
    const { gm, red } = fight({ red: {}, soldier: FAR_FOE });
    add(gm, box(11, 8, 12, 13), CABLE);
    expect(plan(red, 12, 10)).toMatchObject({ feet: 30, warning: undefined });
    expect(plan(red, 16, 10)).toMatchObject({ feet: 30, warning: 'Enters Live cable' });
  });

  test('whoever is knocked out falls there', () => {
    const { gm, soldier } = fight({ soldier: { hp: 2 }, red: {} });
    add(gm, band(13, 14), { ...CABLE, harm: { dice: '5' } });
    soldier.move(16, 10);
    expect(gm.last('hazard.struck').text).toMatch(/Soldier is knocked out/);
    expect(soldier.cell.x).toBe(13);
  });

  test('one that strikes at the start of a turn lets people cross it', () => {
    const { gm, red, soldier } = fight({ red: {}, soldier: FAR_FOE });
    add(gm, band(11, 13), FIRE);
    red.move(12, 10);
    red.pass(soldier);
    expect(red.hp).toBe(24);
    soldier.pass(red);
    expect(red.hp).toBe(21);
  });

  test('a bot leaves a fire, and attacks from safe ground', () => {
    const { gm, soldier } = fight({ soldier: {}, red: {} });
    add(gm, box(11, 9, 13, 12), FIRE);
    gm.must({ type: 'bots.play', actors: [soldier.id] });
    expect(soldier.cell.x).toBe(10);
    expect(gm.all('entry').some(({ type }) => type.startsWith('attack.'))).toBe(true);
  });

  test('a squad charges around one', () => {
    const { gm, red, soldier } = scene({ red: {}, soldier: { at: [16, 10] } });
    add(gm, box(11, 8, 15, 13), CABLE);
    gm.must({ type: 'squad.charge', tokens: [soldier.id], target: red.id });
    expect([soldier.cell.x, gm.last('hazard.struck')]).toEqual([10, undefined]);
  });

  test('a forecast’s fights are played over them', () => {
    const { table, gm } = scene({ red: { hp: 5 }, soldier: FAR_FOE });
    add(gm, box(0, 0, 14, 20), { ...FIRE, harm: { dice: '99', when: 'turn' } });
    const copy = new Simulation(table.game, table.state.records.toJSON(), table.dice);
    expect(copy.fight()).toMatchObject({ winner: 'foes', rounds: 1 });
  });
});

describe('hidden zones', () => {
  test.each([
    ['difficult', 13],
    ['water', 12],
    ['hazard', 13],
  ])('hidden %s ground stops a mover at %i, and is revealed', (terrain, x) => {
    const { gm, red } = fight({ red: {}, soldier: FAR_FOE });
    add(gm, band(13, 15), { terrain, hidden: true });
    expect(red.seat.all('zone')).toEqual([]);
    expect(red.move(16, 10).ok).toBe(true);
    expect([red.cell.x, red.seat.all('zone').length]).toEqual([x, 1]);
    expect(red.seat.get('tally', `${red.id}/moved`).amount).toBe(x - 10);
    expect(red.seat.send({ type: 'history.undo' }).reason).toMatch(/Only the GM/);
    gm.must({ type: 'history.undo' });
    expect([red.cell.x, red.seat.all('zone')]).toEqual([10, []]);
  });

  test('nobody is stopped on top of someone else', () => {
    const { gm, red, blue } = scene({ red: {}, blue: { at: [13, 10] } });
    add(gm, band(13, 14), { ...CABLE, hidden: true });
    red.move(16, 10);
    expect([red.cell.x, blue.cell.x]).toEqual([12, 13]);
  });

  test('a hidden foe, or one under fog, springs nothing', () => {
    const cast = { red: {}, soldier: { hidden: true }, soldier2: { at: [20, 3] } };
    const { gm, red, soldier, soldier2 } = scene(cast);
    fog(gm, band(0, 18));
    for (const left of [13, 22]) add(gm, band(left, left + 1), { ...CABLE, hidden: true });
    const before = [...red.seat.received];
    soldier.move(16, 10);
    soldier2.move(25, 3);
    expect([soldier.cell.x, soldier2.cell.x]).toEqual([16, 25]);
    expect(red.seat.received).toEqual(before);
  });

  test.each(['difficult', 'water', 'hazard'])(
    'until hidden %s ground is sprung, play goes exactly as it would without it',
    (terrain) => {
      let [compared, sprung] = [0, 0];
      for (let seed = 1; seed <= 6; seed++) {
        const random = seededRandom(seed);
        const cell = () => ({ x: random.between(6, 18), y: random.between(6, 14) });
        const cast = { red: {}, soldier: { at: [18, 10] }, soldier2: { at: [18, 12] } };
        const [plain, trapped] = [fight(cast), fight(cast)];
        const { x, y } = { ...cell(), x: random.between(12, 15) };
        add(trapped.gm, box(x, y, x + 2, y + 2), { ...CABLE, terrain, hidden: true });
        const { red, soldier, soldier2 } = plain;
        const foes = [soldier.id, soldier2.id];
        for (let n = 0; n < 12; n++) {
          const command = random.pick([
            { type: 'token.move', token: red.id, to: cell() },
            { type: 'token.move', token: red.id, to: cell() },
            { type: 'tokens.move', moves: foes.map((token) => ({ token, to: cell() })) },
            { type: 'squad.charge', tokens: foes, target: red.id },
            { type: 'bots.play', actors: [red.id, ...foes] },
          ]);
          const [expected, got] = [plain, trapped].map((one) => {
            one.dice.reseed(100 * seed + n);
            one.dice.time = 1e13 + 1000 * n;
            const sender = command.type === 'token.move' ? one.red.seat : one.gm;
            return [sender.send(command), one.red.seat.received];
          });
          if (trapped.red.seat.all('zone').length > 0 && ++sprung) break;
          expect(got).toEqual(expected);
          compared++;
        }
      }
      expect([compared > 20, sprung > 0]).toEqual([true, true]);
    },
  );

  test('the GM’s ruler and reach ignore one too', () => {
    const { gm, soldier } = fight({ soldier: {}, red: {} });
    const measure = () => [pathTo(plan(soldier, 16, 10).way), reach(soldier)];
    const before = measure();
    for (const terrain of ['difficult', 'water', 'hazard'])
      add(gm, box(13, 9, 15, 12), { terrain, hidden: true });
    expect(measure()).toEqual(before);
  });

  test('under fog, players get only the uncovered cells of a zone', () => {
    const [one, other] = [20, 25].map((right) => {
      const { gm, red } = scene({ red: {} });
      fog(gm, band(0, 14));
      add(gm, box(right, 2, right + 2, 4), CABLE);
      add(gm, box(12, 9, right, 11), { terrain: 'water' });
      return { gm, red };
    });
    expect(other.red.seat.received).toEqual(one.red.seat.received);
    const { gm, red } = one;
    const rows = [9, 10].map((y) => ({ from: { x: 12, y }, to: { x: 13, y } }));
    expect(red.seat.all('zone')).toMatchObject([{ blocks: rows }]);
    expect(red.move(13, 10).reason).toBe('Red cannot cross water.');
    fog(gm, band(0, 30));
    expect(red.seat.all('zone').map(({ blocks }) => blocks)).toEqual([null, null]);
  });
});

test.each([...GAMES.keys()])('in %s, a hidden hazard springs with its condition', (system) => {
  const { gm, mina, actor } = seatedDemo(system);
  gm.must({ type: 'token.move', token: actor, to: { x: 1, y: 1 } });
  add(gm, band(3, 4), { ...CABLE, harm: { condition: DAZED }, hidden: true });
  mina.must({ type: 'token.move', token: actor, to: { x: 5, y: 1 } });
  expect(mina.get('token', actor).cell.x).toBe(3);
  expect(mina.get('conditions', actor).list).toMatchObject([DAZED]);
  const withDice = { type: 'zone.add', scene: stageOf(gm), points: band(1, 2), ...CABLE };
  expect(gm.send(withDice).ok).toBe(GAMES.get(system).rules.features.includes('damage'));
});

describe('preparing zones', () => {
  test('one in a private scene starts hidden, is copied with it, and is removed with it', () => {
    const { gm } = scene({ red: {} });
    gm.must({ type: 'scene.add', map: 'quarry' });
    const { id } = gm.all('scene').at(-1);
    add(gm, box(1, 1, 3, 3), { scene: id });
    gm.must({ type: 'scene.duplicate', scene: id });
    gm.must({ type: 'scene.delete', scene: id });
    expect(gm.all('zone')).toMatchObject([{ hidden: true, scene: gm.all('scene').at(-1).id }]);
  });

  test('a template becomes a zone in one step', () => {
    const { gm, red } = scene({ red: {} });
    const points = [14.5, 16.5].map((x) => ({ x, y: 10.5 }));
    gm.must({ type: 'drawing.add', scene: stageOf(gm), shape: 'circle', points });
    gm.must({ type: 'zone.convert', drawing: gm.all('drawing')[0].id, terrain: 'water' });
    const ground = groundOf(red.seat.views, gridOf(gm.views, stageOf(gm)), stageOf(gm));
    const cells = Array.from({ length: 600 }, (_, n) => ({ x: n % 30, y: Math.floor(n / 30) }));
    expect(cells.filter((cell) => ground.has('water', { cell, size: 1 }))).toHaveLength(13);
    gm.must({ type: 'history.undo' });
    expect([gm.all('drawing').length, gm.all('zone').length]).toEqual([1, 0]);
  });

  test.each([
    [{ points: box(40, 1, 45, 5) }, /at least one cell/],
    [{ points: box(0, 0, 101, 5) }, /at most 100 cells/],
    [{ ...CABLE, harm: { dice: '2d' } }, /./],
  ])('%j is refused', (fields, reason) => {
    const { gm } = scene({ red: {} });
    const zone = { type: 'zone.add', scene: stageOf(gm), points: box(1, 1, 3, 3), ...fields };
    expect(gm.send(zone).reason).toMatch(reason);
  });

  test('a full scene refuses another, and a move reads only the zones around it', () => {
    const { table, gm, red } = scene({ red: { at: [2, 2] } });
    const zone = gm.get('zone', add(gm, box(25, 17, 27, 19)));
    table.arrange(({ tx }) => {
      for (let n = 1; n < MOST_ZONES; n++) tx.put(Zone, { ...zone, id: `zone${n}` });
    });
    expect(gm.send({ type: 'zone.add', ...zone }).reason).toMatch(/at most 500 zones/);
    const found = [];
    const views = {
      get: (kind, id) => gm.views.get(kind, id),
      find(index, key) {
        const rows = gm.views.find(index, key);
        if (index.kind === Zone) found.push(...rows);
        return rows;
      },
    };
    const { feet } = planMove(table.game.rules, views, gm.get('token', red.id), { x: 8, y: 8 });
    expect([feet, found]).toEqual([30, []]);
  });
});
