import { describe, expect, test } from 'vitest';
import { ANY } from '../../../engine/viewer.ts';
import { contains } from '../../../geometry/rectangle.ts';
import { seatedDemo } from '../../../testing/seated-demo.ts';
import { planMove } from '../../combat/movement/movement.ts';
import { isRevealed } from '../fog/explored.ts';
import { MOST_LIBRARY_PICTURES } from '../library/library.ts';
import { gapBetween } from '../tokens/range.ts';
import { artOf, MOST_PROPS, Prop, stackedProps } from './prop.ts';

/** Mina stands at (2, 2) and a foe at (8, 2), with nobody else on the map. */
function yard() {
  const demo = seatedDemo();
  const { table, gm, actor } = demo;
  const scene = gm.get('table', 'table').stage;
  const foe = gm
    .all('token')
    .find(({ side, size, hidden }) => side === 'foes' && size === 1 && !hidden).id;
  const others = gm.all('token').filter(({ id }) => id !== actor && id !== foe);
  gm.must({ type: 'token.remove', token: others.map(({ id }) => id) });
  gm.must({ type: 'token.move', token: actor, to: { x: 2, y: 2 } });
  gm.must({ type: 'token.move', token: foe, to: { x: 8, y: 2 } });
  const cleared = gm.all('prop').map(({ id }) => id);
  table.arrange(({ tx }) => {
    for (const id of cleared) tx.remove(Prop, id);
  });

  function add(box, more = {}, where = scene) {
    const picture = 'image' in more ? {} : { builtIn: 'crate' };
    const props = [{ ...picture, box: { width: 1, height: 1, ...box }, ...more }];
    gm.must({ type: 'prop.add', scene: where, props });
    return gm.all('prop').at(-1).id;
  }
  const edit = (prop, fields) => gm.send({ type: 'prop.edit', edits: [{ prop, ...fields }] });
  const plan = (x, y) =>
    planMove(table.game.rules, demo.mina.views, demo.mina.get('token', actor), { x, y });
  const isExplored = (x, y) => isRevealed(gm.views, gm.get('scene', scene), { x, y });
  return { ...demo, scene, foe, add, edit, plan, isExplored };
}

/** Across the whole map, between Mina and the foe. */
const SCREEN = { x: 5.5, y: 10, width: 1, height: 22 };
const OPAQUE = { blocksSight: true };

describe('placing', () => {
  test('a built-in prop starts with its own settings, and only the GM gets its HP', () => {
    const { gm, mina, add } = yard();
    const id = add({ x: 4.00049, y: 4, rotation: -90 }, { locked: true });
    expect(gm.get('prop', id)).toMatchObject({ points: { hp: 4, max: 4 }, locked: true });
    expect(mina.get('prop', id)).toMatchObject({
      name: 'Crate',
      box: { x: 4, y: 4, rotation: 270 },
      blocksMovement: true,
      points: null,
      locked: false,
    });
  });

  test('many change in one step, and one refusal changes none', () => {
    const { gm, add } = yard();
    const ids = [add({ x: 4, y: 4 }), add({ x: 6, y: 4 })];
    const to = (x) => ({ x, y: 9, width: 2, height: 3 });
    const move = (...xs) =>
      gm.send({ type: 'prop.edit', edits: ids.map((prop, n) => ({ prop, box: to(xs[n]) })) });
    const places = () => ids.map((id) => gm.get('prop', id).box.x);
    expect(move(7, 90).reason).toBe('That is off the map.');
    expect(places()).toEqual([4, 6]);
    move(7, 9);
    expect(places()).toEqual([7, 9]);
    gm.must({ type: 'history.undo' });
    expect(places()).toEqual([4, 6]);
  });

  test('a locked prop stays put', () => {
    const { add, edit } = yard();
    const id = add({ x: 4, y: 4 }, { locked: true });
    const box = { x: 5, y: 5, width: 1, height: 1 };
    expect(edit(id, { box }).reason).toBe('Crate is locked. Unlock it first.');
    expect(edit(id, { box, locked: false }).ok).toBe(true);
  });

  test('restacking keeps the order within a selection, and a copy goes on top', () => {
    const { gm, scene, add } = yard();
    const [a, b] = ['A', 'B', 'C'].map((name) => add({ x: 4, y: 4 }, { name }));
    const stack = () =>
      stackedProps(gm.views, scene)
        .map(({ name }) => name)
        .join('');
    gm.must({ type: 'prop.stack', props: [b, a], to: 'front' });
    expect(stack()).toBe('CAB');
    gm.must({ type: 'prop.stack', props: [a, b], to: 'back' });
    expect(stack()).toBe('ABC');
    gm.must({ type: 'object.paste', scene, objects: [b, a].map((id) => ({ kind: 'prop', id })) });
    expect(stack()).toBe('ABCAB');
  });

  test('the order of the props that players see tells nothing of a hidden one between them', () => {
    function ordersSeen(withSecret: boolean) {
      const { table, gm, mina, scene } = yard();
      const crate = (name, hidden) => ({
        builtIn: 'crate',
        name,
        hidden,
        box: { x: 4, y: 4, width: 1, height: 1 },
      });
      const secrets = withSecret ? [crate('Mimic', true)] : [];
      const ids = () => gm.all('prop').map(({ id }) => id);
      const commands = [
        () => ({
          type: 'prop.add',
          scene,
          props: [crate('A', false), ...secrets, crate('B', false)],
        }),
        () => ({ type: 'prop.stack', props: ids(), to: 'back' }),
        () => ({ type: 'object.paste', scene, objects: ids().map((id) => ({ kind: 'prop', id })) }),
      ];
      return commands.map((commandOf, n) => {
        table.dice.time = 1_000_000 * (n + 1);
        gm.must(commandOf());
        return mina
          .all('prop')
          .map(({ name, order }) => `${name} ${order}`)
          .sort();
      });
    }
    const plain = ordersSeen(false);
    expect(plain.map(({ length }) => length)).toEqual([2, 2, 4]);
    expect(ordersSeen(true)).toEqual(plain);
  });

  test('a prop needs exactly one picture, and a scene and the library have limits', () => {
    const { table, gm, scene } = yard();
    const box = { x: 4, y: 4, width: 1, height: 1 };
    const place = (count, picture: object = { builtIn: 'rubble' }) =>
      gm.send({ type: 'prop.add', scene, props: Array(count).fill({ ...picture, box }) });
    for (const picture of [{}, { builtIn: 'car', image: 'a.webp' }, { image: 'https://a.b/c.png' }])
      expect(place(1, picture).ok).toBe(false);
    expect([place(MOST_PROPS / 2).ok, place(MOST_PROPS / 2).ok]).toEqual([true, true]);
    expect(place(1).reason).toBe('A scene holds at most 1,000 props.');

    const picture = (n) => ({ name: 'Barrel', image: `${n}.webp`, width: 9, height: 9 });
    table.arrange(({ tx }) => {
      for (let n = 0; n < MOST_LIBRARY_PICTURES; n++)
        tx.put({ name: 'library-picture' }, { id: `${n}`, ...picture(n) });
    });
    expect(gm.send({ type: 'library.add', ...picture(0) }).reason).toMatch(/already/);
    expect(gm.send({ type: 'library.add', ...picture('new') }).reason).toMatch(/holds 500/);
  });

  test('props are copied and removed with their scene', () => {
    const { gm, scene, add } = yard();
    add({ x: 4, y: 4 });
    gm.must({ type: 'scene.duplicate', scene });
    const copy = gm.all('scene').at(-1).id;
    expect(gm.all('prop').map((prop) => prop.scene)).toEqual([scene, copy]);
    gm.must({ type: 'scene.delete', scene: copy });
    expect(gm.all('prop')).toHaveLength(1);
  });

  test('a prop keeps its place on the picture when the grid is aligned, and stays on a smaller map', () => {
    const { table, gm, scene, add } = yard();
    table.hang();
    const id = add({ x: 12, y: 4, width: 2 });
    gm.must({ type: 'scene.align', scene, origin: { x: 0, y: 0 }, pixelsPerCell: 35 });
    expect(gm.get('prop', id).box).toEqual({ x: 24, y: 8, width: 4, height: 2, rotation: 0 });
    gm.must({ type: 'scene.edit', scene, columns: 20 });
    expect(gm.get('prop', id).box.x).toBe(20);
  });
});

describe('blocking', () => {
  test('a path goes around a prop, follows its rotation, and cannot end in it', () => {
    const { add, edit, plan } = yard();
    const box = { x: 3.5, y: 2.5, width: 3, height: 1 };
    const id = add({ ...box, rotation: 90 });
    expect(plan(3, 1).objection).toBe('Every way there is blocked.');
    expect(plan(4, 2).feet).toBe(30);
    edit(id, { box: { ...box, x: 4.5 } });
    expect([plan(3, 1).objection, plan(5, 2).way]).toEqual([undefined, undefined]);
  });

  test('someone under a prop can see and walk out of it', () => {
    const { gm, mina, scene, foe, add, plan } = yard();
    add({ x: 2.5, y: 2.5, width: 3, height: 3 }, OPAQUE);
    gm.must({ type: 'fog.set', scene, fog: 'sight' });
    expect(mina.get('token', foe)).toBeDefined();
    expect(plan(6, 2).feet).toBe(20);
  });

  test('a fence stops neither a blow nor a shot, and smoke stops both', () => {
    const { gm, actor, foe, add, edit, plan } = yard();
    const id = add(SCREEN);
    expect(gapBetween(gm.views, actor, foe).barrier).toBeNull();
    edit(id, { blocksMovement: false, blocksSight: true });
    expect(gapBetween(gm.views, actor, foe).barrier).toBe('prop');
    expect(plan(7, 2).feet).toBe(25);
  });

  test('nobody is placed inside a prop', () => {
    const { table, gm, add } = yard();
    const { box } = gm.get('prop', add({ x: 12.5, y: 12.5, width: 3, height: 3 }));
    const foe = table.game.rules.foes(gm.views)[0].id;
    gm.must({ type: 'foe.place', foe, at: { x: 12, y: 12 }, count: 1 });
    const { cell } = gm.all('token').at(-1);
    expect(contains(box, { x: cell.x + 0.5, y: cell.y + 0.5 })).toBe(false);
  });

  test.each([
    [
      'smashed',
      ({ gm }, id) => gm.must({ type: 'hp.change', objects: [{ kind: 'prop', id }], by: -99 }),
    ],
    ['hidden', ({ edit }, id) => edit(id, { hidden: true })],
    ['turned', ({ edit }, id) => edit(id, { box: { ...SCREEN, rotation: 90 } })],
    [
      'removed',
      ({ gm }, id) => gm.must({ type: 'object.remove', objects: [{ kind: 'prop', id }] }),
    ],
  ])('sight and explored ground follow at once when a prop is %s, and on undo', (_, open) => {
    const made = yard();
    const { table, gm, mina, scene, foe, add, isExplored } = made;
    const [screen, behind] = [add(SCREEN, OPAQUE), add({ x: 9.5, y: 4.5 })];
    gm.must({ type: 'fog.set', scene, fog: 'sight' });
    const farSide = () => [!!mina.get('token', foe), !!mina.get('prop', behind), isExplored(7, 2)];
    expect(mina.get('prop', screen)).toBeDefined();
    expect(farSide()).toEqual([false, false, false]);
    open(made, screen);
    expect(farSide()).toEqual([true, true, true]);
    expect(mina.all('sight')).toEqual(table.fresh(mina).all('sight'));
    gm.must({ type: 'history.undo' });
    expect(farSide()).toEqual([false, false, false]);
  });

  test('a move reads no prop that is far away', () => {
    const { table, gm, mina, scene, actor } = yard();
    gm.must({ type: 'scene.edit', scene, columns: 200 });
    const props = Array.from({ length: 500 }, (_, n) => ({
      builtIn: 'boulder',
      name: 'Far',
      box: { x: 100 + (n % 50) * 2, y: 1 + Math.floor(n / 50) * 2, width: 1, height: 1 },
    }));
    gm.must({ type: 'prop.add', scene, props });
    gm.must({ type: 'fog.set', scene, fog: 'sight' });
    let reads = 0;
    for (const prop of table.state.records.all(Prop)) {
      const { box } = prop;
      Object.defineProperty(prop, 'box', { get: () => ++reads && box });
    }
    mina.must({ type: 'token.move', token: actor, to: { x: 5, y: 6 } });
    expect(table.commits.at(-1).changes.map(({ kind }) => kind)).toContain('explored');
    expect(reads).toBe(0);
  });
});

describe('secrets', () => {
  const SECRET = { image: 'mimic.webp', name: 'Mimic', maxHp: 3, blocksMovement: true, ...OPAQUE };

  test('a hidden prop and the library send the others nothing, and bend no path', () => {
    const { gm, mina, spectator, scene, add, plan } = yard();
    gm.must({ type: 'fog.set', scene, fog: 'sight' });
    const frames = () => [mina, spectator].map(({ received }) => received.length);
    const before = frames();
    gm.must({ type: 'library.add', name: 'Mimic', image: 'mimic.webp', width: 9, height: 9 });
    const id = add(SCREEN, { ...SECRET, hidden: true });
    expect(plan(7, 2).feet).toBe(25);
    gm.must({ type: 'hp.change', objects: [{ kind: 'prop', id }], by: -3 });
    expect(JSON.stringify(gm.all('entry').at(-1))).toContain('Mimic');
    expect(frames()).toEqual(before);
  });

  test('what is placed in a private scene stays hidden when the party arrives', () => {
    const { gm, mina, add } = yard();
    gm.must({ type: 'scene.add', map: 'quarry' });
    const scene = gm.all('scene').at(-1).id;
    add({ x: 4, y: 4 }, SECRET, scene);
    const shown = add({ x: 6, y: 4 }, { hidden: false }, scene);
    expect(mina.all('prop')).toEqual([]);
    gm.must({ type: 'scene.stage', scene });
    expect(mina.get('prop', shown)).toBeDefined();
    expect(mina.received.join()).not.toMatch(/mimic/i);
  });

  test('a prop shows while any of it is uncovered, but not through a wall that it stands against', () => {
    const { table, gm, mina, scene, add } = yard();
    gm.must({ type: 'walls.edit', scene, add: [[5, 0, 5, 20, 'wall']] });
    gm.must({ type: 'fog.set', scene, fog: 'sight' });
    const id = add({ x: 5.5, y: 2.5 }, SECRET);
    const tiny = add({ x: 5.125, y: 4, width: 0.25, height: 0.25 }, SECRET);
    expect(mina.received.join()).not.toMatch(/mimic/i);

    gm.must({ type: 'fog.set', scene, fog: 'painted' });
    const corners = [
      [5.7, 2],
      [7, 2],
      [7, 3],
      [5.7, 3],
    ].map(([x, y]) => ({ x, y }));
    const paint = (revealed) => gm.must({ type: 'fog.paint', scene, shapes: [corners], revealed });
    paint(true);
    expect([!!mina.get('prop', id), !!mina.get('prop', tiny)]).toEqual([true, false]);
    paint(false);
    expect(mina.all('prop')).toEqual([]);
    const { records } = table.state;
    expect(Prop.view(records.get(Prop, id), ANY.spectator, records)).toBeUndefined();
  });
});

describe('HP', () => {
  test('typed damage smashes props, and repair restores them', () => {
    const { gm, mina, add } = yard();
    const props = [add({ x: 4, y: 4 }), add({ x: 6, y: 4 })];
    const states = [-1, -9, 9].map((by) => {
      gm.must({ type: 'hp.change', objects: props.map((id) => ({ kind: 'prop', id })), by });
      const prop = mina.get('prop', props[0]);
      return [prop.state, artOf(prop)];
    });
    expect(states).toEqual([
      ['damaged', '/art/props/crate.svg'],
      ['smashed', '/art/props/wreck-wood.svg'],
      ['whole', '/art/props/crate.svg'],
    ]);
    expect(mina.last('hp.changed').lines[0].text).toBe('Crate is fully repaired.');
  });

  test('a new maximum keeps the damage, and neither smashes nor mends', () => {
    const { gm, add, edit } = yard();
    const id = add({ x: 4, y: 4 }, { maxHp: 10 });
    const hpWith = (maxHp) => edit(id, { maxHp }).ok && gm.get('prop', id).points.hp;
    gm.must({ type: 'hp.change', objects: [{ kind: 'prop', id }], by: -4 });
    expect([hpWith(20), hpWith(2)]).toEqual([16, 1]);
    gm.must({ type: 'hp.change', objects: [{ kind: 'prop', id }], by: -4 });
    expect(hpWith(30)).toBe(0);
  });
});
