import { expect, test } from 'vitest';
import { FORMAT } from '#shared/engine/commit.ts';
import { MEGABYTE } from '#shared/engine/size.ts';
import { TableState } from '#shared/engine/table-state.ts';
import { HistoryMissing } from '../storage/history-files.ts';
import { resume, TableHistory } from './table-history.ts';

/** A store of steps, each at the time of its number. Its snapshot names them all, as 0.1's would. */
function storeOf(length, { bytes = 1, missing = [0, 0], undone = 0 } = {}) {
  const numbers = Array.from({ length }, (_, n) => n + 1);
  const steps = numbers.slice(0, length - undone);
  const redoable = numbers.slice(length - undone).map((seq) => [seq]);
  const snapshot = { ...new TableState().snapshot(), length, steps, undone: redoable.reverse() };
  const changes = [{ kind: 'note', id: 'one', before: null, after: { text: 'x'.repeat(bytes) } }];
  const store = {
    reads: 0,
    loadSnapshot: (_table, seq = length) =>
      seq < length ? undefined : { seq: length, id: `${length}`, body: JSON.stringify(snapshot) },
    *read(table, after, most) {
      for (const at of numbers.slice(after, after + most)) {
        if (at >= missing[0] && at <= missing[1]) throw new HistoryMissing(table, ...missing);
        const id = `${at}`;
        store.reads++;
        yield {
          seq: at,
          id,
          body: JSON.stringify({ format: FORMAT, id, at, changes, posts: [], step: {} }),
        };
      }
    },
  };
  return store;
}

const idsOf = (steps) => steps.map(({ id }) => id);

async function timesOf(commits) {
  const times = [];
  for await (const { at } of commits) times.push(at);
  return times;
}

test('a table with 300 huge steps opens with the nearest few, and keeps no more as it goes on', async () => {
  const store = storeOf(300, { bytes: 6 * MEGABYTE, undone: 100 });
  const { state } = await resume(store, 't');
  expect(idsOf(state.heldSteps)).toEqual(['198', '199', '200', '203', '202', '201']);
  expect(store.reads).toBe(7);
  state.apply({ ...state.steps[0], id: 'new' });
  expect(idsOf(state.heldSteps)).toEqual(['199', '200', 'new']);
});

test('an undo of more than is held cannot be redone in part', async () => {
  const { state } = await resume(storeOf(2), 't');
  state.apply({ changes: [], posts: [], undoes: ['0', '1', '2'] });
  expect([state.steps, state.lastUndone]).toEqual([[], undefined]);
});

test('large commits are read backwards, each once', async () => {
  const history = new TableHistory(storeOf(9, { bytes: 3 * MEGABYTE }), 't', 9);
  expect(await timesOf(history.backFrom(8))).toEqual([8, 7, 6, 5, 4, 3, 2, 1]);
});

test('missing commits spoil only the past up to them, and are never passed over in silence', async () => {
  const store = storeOf(10, { missing: [1, 6] });
  const history = new TableHistory(store, 't', 10);
  expect(idsOf((await resume(store, 't')).state.steps)).toEqual(['7', '8', '9', '10']);
  expect(await history.startTime()).toBe(7);
  expect(await timesOf(history.after(8))).toEqual([9, 10]);
  await expect(timesOf(history.after(-Infinity))).rejects.toThrow(HistoryMissing);
});
