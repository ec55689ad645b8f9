import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { Rows } from '#shared/engine/rows.ts';
import { TableState } from '#shared/engine/table-state.ts';
import { GAMES } from '#shared/systems/registry.ts';
import { grandTour } from '#shared/testing/grand-tour.ts';
import { guardFor } from '../guard.ts';
import { testSeat, testServer } from '../testing/in-process.ts';
import { Dozer } from './dozer.ts';

const contents = (state) => ({
  ...state.snapshot(),
  records: Object.entries(state.records.toJSON()).filter(([, rows]) => rows.length > 0),
});

describe('a dozer', () => {
  const log = { error: vi.fn() };
  afterEach(() => vi.useRealTimers());
  function started(state) {
    vi.useFakeTimers();
    const dozer = new Dozer(state);
    dozer.start(1000, guardFor(log, 'table'));
    return dozer;
  }

  test.each([...GAMES.keys()])('gives back a whole %s table, with its undo and redo', (system) => {
    const { state, gm } = grandTour(system);
    gm.must({ type: 'history.undo' });
    const dozer = started(state);
    vi.advanceTimersByTime(1000);
    expect(vi.getTimerCount()).toBe(0);
    expect(dozer.state).not.toBe(state);
    expect(contents(dozer.state)).toEqual(contents(state));
    expect(dozer.state.steps).toEqual(state.steps);
    expect(dozer.state.lastUndone).toEqual(state.lastUndone);
  });

  test('stays awake while it is nudged, and dozes again after each waking', () => {
    const first = new TableState();
    const dozer = started(first);
    vi.advanceTimersByTime(900);
    dozer.nudge();
    vi.advanceTimersByTime(900);
    expect(dozer.state).toBe(first);
    vi.advanceTimersByTime(100);
    const second = dozer.state;
    vi.advanceTimersByTime(1000);
    expect(new Set([first, second, dozer.state]).size).toBe(3);
  });

  test('leaves a table awake that would be slow to wake', () => {
    const state = new TableState(Rows.from({ handout: [{ id: 'a', text: 'x'.repeat(3e6) }] }));
    const dozer = started(state);
    vi.advanceTimersByTime(1000);
    expect(dozer.state).toBe(state);
  });

  test('reports a record that cannot be packed, and keeps it', () => {
    const state = new TableState(Rows.from({ token: [{ id: 'a', method() {} }] }));
    const dozer = started(state);
    vi.advanceTimersByTime(1000);
    expect(dozer.state).toBe(state);
    expect(log.error).toHaveBeenCalledOnce();
  });
});

test('a table that dozes between any two steps is joined, played and undone as usual', async () => {
  const server = await testServer(undefined, 0, { idleMs: 30 });
  const { links } = await server.newTable();
  const gm = await testSeat(links.gm);
  const woken = vi.spyOn(TableState, 'from');
  const { append } = server.store;
  server.store.append = (...args) => sleep(60).then(() => append(...args));

  const mina = await testSeat(links.player, { name: 'Mina' });
  const [{ id, cell }] = mina.all('token');
  await gm.send({ type: 'token.move', token: id, to: { x: 0, y: 0 } });
  await expect.poll(() => mina.get('token', id).cell).toEqual({ x: 0, y: 0 });
  await gm.send({ type: 'history.undo' });
  await expect.poll(() => mina.get('token', id).cell).toEqual(cell);
  expect(woken.mock.calls.length).toBeGreaterThanOrEqual(3);
});
