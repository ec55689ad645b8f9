import { createNanoEvents } from 'nanoevents';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scene } from '#shared/systems/power-d6/testing/fight.ts';
import { useAnnouncements } from './announce.ts';
import { announceMoves, DIGEST_MS, describeMoves, movedIn } from './moves.ts';

/** The announcements that a seat gets while `play` runs. */
function told(seat, play: () => void) {
  const before = seat.received.length;
  play();
  const frames = seat.received.slice(before).map((frame) => JSON.parse(frame));
  return describeMoves(seat, new Set(frames.flatMap(movedIn)));
}

const move = (gm, { id }, x, y) => gm.must({ type: 'token.move', token: id, to: { x, y } });

test('a walk is told once, from where the listener stands', () => {
  const { gm, red, soldier } = scene({ red: {}, blue: { at: [14, 10] }, soldier: {} });
  const walk = () => [12, 13].map((x) => move(gm, soldier, x, 10));
  expect(told(red.seat, walk)).toEqual(['Soldier moves. Now 15 ft east, next to Blue.']);
  expect(told(gm, () => move(gm, soldier, 20, 5))).toEqual(['Soldier moves. Column 21, row 6.']);
});

test('neither a hidden enemy nor its revealing is told as a move', () => {
  const { gm, red, soldier } = scene({ red: {}, soldier: { hidden: true } });
  expect(told(red.seat, () => move(gm, soldier, 10, 8))).toEqual([]);
  const reveal = () => gm.must({ type: 'token.hide', token: [soldier.id], hidden: false });
  expect(told(red.seat, reveal)).toEqual([]);
});

test('a change of scene is not told as a move', () => {
  const { gm, red } = scene({ red: {}, blue: { at: [14, 10] } });
  gm.must({ type: 'scene.add', map: 'quarry' });
  const travel = () => gm.must({ type: 'scene.stage', scene: gm.all('scene').at(-1).id });
  expect(told(red.seat, travel)).toEqual([]);
});

test('a spectator hears a token that never rests, but only now and then', () => {
  const { gm, spectator, soldier } = scene({ red: {}, soldier: {} });
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const events = createNanoEvents();
  const { views, viewer, get } = spectator;
  onTestFinished(announceMoves({ views, viewer, get, on: events.on.bind(events) }));
  for (let x = 12; x < 28; x++) {
    move(gm, soldier, x, 10);
    events.emit('frame', JSON.parse(spectator.received.at(-1)));
    vi.advanceTimersByTime(DIGEST_MS / 8);
  }
  expect(useAnnouncements.getState().map(({ text }) => text)).toEqual([
    'Soldier moves. Column 20, row 11.',
    'Soldier moves. Column 28, row 11.',
  ]);
});

test('a crowd is named together', () => {
  const names = ['soldier', 'soldier2', 'soldier3', 'soldier4', 'soldier5'];
  const cast = scene({ red: {}, ...Object.fromEntries(names.map((name) => [name, {}])) });
  const march = () => names.map((name, n) => move(cast.gm, cast[name], 20, n + 5));
  expect(told(cast.red.seat, march)).toEqual(['Soldier, Soldier2, Soldier3 and 2 others move.']);
});
