import { expect, test } from 'vitest';
import { seatedDemo } from '../../../testing/seated-demo.ts';
import { isWithinLimits } from '../../import-limits.ts';
import { nextStepOf } from './running-order.ts';
import { countAgainst, effectOf, visitAt } from './steps.ts';

/** An episode of a private page, a quarry, its enemies and a page to show. */
function prepared(system = 'power-d6') {
  const { table, gm, mina } = seatedDemo(system);
  const { rules } = table.game;
  const sent = mina.received.length;
  gm.must({ type: 'scene.add', map: 'quarry' });
  gm.must({ type: 'handout.write', title: 'Plot', text: 'The mayor did it.' });
  gm.must({ type: 'handout.write', title: 'Ransom note', text: 'Pay up.' });
  gm.must({ type: 'episode.add', name: 'Stone Cold' });
  const scene = gm.all('scene').at(-1).id;
  const [plot, note] = gm.all('handout').slice(-2);
  const order = gm.all('running-order')[0].id;
  const foe = rules.foes(gm.views)[0];
  const enemies = { type: 'enemies', foe: foe.id, scene, at: { x: 20, y: 10 }, fight: true };
  const add = (plan) => gm.send({ type: 'episode.add-step', order, plan });
  add({ type: 'page', page: plot.id });
  add({ type: 'scene', scene });
  add({ ...enemies, count: 1, perCharacter: 1 });
  add({ type: 'page', page: note.id, show: true });
  const now = () => gm.get('running-order', order);
  const steps = now().steps.map(({ id }) => id);
  const send = (verb, n?, fields = {}) =>
    gm.send({ type: `episode.${verb}`, order, step: steps[n], ...fields });
  return {
    ...{ table, gm, mina, sent, scene, note, foe, enemies, add, now, send },
    effect: () => effectOf(rules, gm.views, nextStepOf(now())),
    foesThere: () => gm.all('token').filter((one) => one.scene === scene && one.side === 'foes'),
    done: () => now().steps.map((step) => step.done),
  };
}

test.each(['power-d6', 'osr', 'high-point'])('Next plays an episode of %s', (system) => {
  const { gm, mina, sent, scene, note, now, send, effect, foesThere } = prepared(system);
  const party = gm.all('actor').filter(({ side }) => side === 'party');
  expect(mina.received).toHaveLength(sent);
  send('start');
  expect(mina.last('episode.began').text).toBe('“Stone Cold”');

  expect(effect()).toBe('Read “Plot” in private');
  send('play', 0);
  expect(effect()).toContain('Quarry');
  send('play', 1);
  expect(mina.get('table', 'table').stage).toBe(scene);
  expect(foesThere()).toEqual([]);
  send('play', 2);
  expect(foesThere()).toHaveLength(1 + party.length);
  expect(mina.all('fight')).toHaveLength(1);
  expect(effect()).toBe('Show “Ransom note” to everyone');
  send('play', 3);
  expect(mina.get('handout', note.id).title).toBe('Ransom note');
  send('stop');
  expect(now().running).toBe(false);
  expect(mina.received.join()).not.toMatch(/running-order|mayor|Plot/);
  expect(isWithinLimits('running-order', now())).toBe(true);
});

test('a second press of the same Next or Begin does nothing', () => {
  const { send, done } = prepared();
  expect([send('start').ok, send('start').ok]).toEqual([true, false]);
  expect([send('play', 0).ok, send('play', 0).ok]).toEqual([true, false]);
  expect(done()).toEqual([true, false, false, false]);
});

test('a jump skips the steps before it, and going back leaves the table alone', () => {
  const { gm, scene, send, done } = prepared();
  expect(send('play', 1).ok).toBe(false);
  send('play', 1, { jump: true });
  expect(done()).toEqual([true, true, false, false]);
  send('cue', 0);
  expect(done()).toEqual([false, false, false, false]);
  expect(gm.get('table', 'table').stage).toBe(scene);
});

test('a step that is moved among the played ones is next, and none is played twice', () => {
  const { send, done, effect } = prepared();
  send('play', 0);
  send('move-step', 3, { to: 0 });
  expect(effect()).toContain('Ransom note');
  send('play', 3);
  expect(done()).toEqual([true, true, false, false]);
});

test('undo takes back a whole step, even a shown page, and redo shows it again', () => {
  const { table, gm, mina, note, send } = prepared();
  const before = table.undoableRecords();
  for (const n of [0, 1, 2, 3]) send('play', n);
  gm.must({ type: 'history.undo' });
  expect(mina.get('handout', note.id)).toBeUndefined();
  gm.must({ type: 'history.redo' });
  expect(mina.get('handout', note.id)).toBeDefined();
  for (let n = 0; n < 4; n++) gm.must({ type: 'history.undo' });
  expect(mina.get('handout', note.id)).toBeUndefined();
  expect(table.undoableRecords()).toEqual(before);
});

test('a deleted scene takes its steps along, until that is undone', () => {
  const { gm, scene, now, send } = prepared();
  send('edit', 0, { battleground: scene });
  const before = now();
  gm.must({ type: 'scene.delete', scene });
  expect(now()).toMatchObject({ steps: [{ type: 'page' }, { type: 'page' }], battleground: null });
  gm.must({ type: 'history.undo' });
  expect(now()).toEqual(before);
});

test('Next skips a deleted page', () => {
  const { gm, note, send, effect, done } = prepared();
  gm.must({ type: 'handout.delete', handout: note.id });
  send('cue', 3);
  expect(effect()).toBe('Skip what has been deleted');
  send('play', 3);
  expect(done()).toEqual([true, true, true, true]);
});

test('enemies come on at the edge of a map that has shrunk, and wait there for the party', () => {
  const { gm, scene, send, foesThere } = prepared();
  gm.must({ type: 'scene.edit', scene, columns: 10, rows: 10 });
  send('play', 2, { jump: true });
  expect(foesThere()[0].cell).toEqual({ x: 9, y: 9 });
  expect(gm.all('fight')).toEqual([]);
});

test.each([
  [{ foe: 'nobody' }, 'That is not on the list.'],
  [{ at: { x: 99, y: 0 } }, 'That is off the map.'],
  [{ count: 0 }, 'At least one must come.'],
  [{ scene: 'nowhere' }, 'This table has no such scene.'],
])('waiting enemies with %o are refused', (fault, reason) => {
  const { add, enemies } = prepared();
  expect(add({ ...enemies, ...fault })).toMatchObject({ ok: false, reason });
});

test('one episode runs at a time, and a game’s own ending stops it', () => {
  const { gm, send } = prepared('osr');
  const running = () => gm.all('running-order').map((order) => order.running);
  send('start');
  gm.must({ type: 'episode.add', name: 'Two' });
  gm.must({ type: 'episode.start', order: gm.all('running-order')[1].id });
  expect(running()).toEqual([false, true]);
  gm.must({ type: 'episode.end', beaten: true, waive: true });
  expect(running()).toEqual([false, false]);
});

test('a count follows the party, with halves rounded up', () => {
  const step = { count: 1, perCharacter: 1.5 };
  expect([2, 3, 6].map((party) => countAgainst(step, party))).toEqual([4, 6, 10]);
  expect(countAgainst({ count: 0, perCharacter: 1 }, 0)).toBe(1);
});

test('each visit to a scene has its own waiting enemies', () => {
  const { add, enemies, scene, now } = prepared();
  add({ type: 'scene', scene });
  add({ ...enemies, count: 9 });
  const { steps } = now();
  const counts = steps.map((_, n) => visitAt(steps, n)?.waiting.map(({ count }) => count));
  expect(counts).toEqual([undefined, [1], undefined, undefined, [9], undefined]);
});

test('a step can open the GM’s notes, but not show them', () => {
  const { gm, add } = prepared();
  gm.must({ type: 'gm-notes.write', text: 'The mayor did it.' });
  expect(add({ type: 'page', page: 'notes', show: true }).ok).toBe(false);
  expect(add({ type: 'page', page: 'notes' }).ok).toBe(true);
});

test('players are told when an episode is finished, but not when it is stopped halfway', () => {
  const { mina, send } = prepared('high-point');
  for (const verb of ['start', 'stop', 'start']) expect(send(verb).ok).toBe(true);
  expect(mina.last('episode.finished')).toBeUndefined();
  send('play', 3, { jump: true });
  send('stop');
  expect(mina.last('episode.finished').text).toBe('The episode ends.');
});
