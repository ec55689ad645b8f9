import { createNanoEvents } from 'nanoevents';
import { afterEach, expect, test, vi } from 'vitest';
import { clearArea, cutTo, toScreen, useCamera } from '#app/board/camera/camera.ts';
import {
  followStory,
  HOLD_MS,
  openingEvent,
  storyEventsIn,
} from '#app/panels/captions/story-events.ts';
import { holds } from '#shared/geometry/box.ts';
import { fight } from '#shared/systems/power-d6/testing/fight.ts';
import { gridOf, stageOf } from '#shared/table/map/scenes/scene.ts';
import { followSubjects, openingShot, storyShot } from './story-camera.tsx';

afterEach(() => vi.useRealTimers());

function show() {
  const cast = fight({
    red: { morphed: true },
    blue: { at: [2, 2] },
    soldier: { hp: 50 },
    monster: { at: [26, 16], hidden: true },
  });
  const { spectator } = cast;
  const scene = stageOf(spectator.views).id;
  const grid = gridOf(spectator.views, scene);
  const extent = { left: 0, top: 0, right: grid.width, bottom: grid.height };
  useCamera.setState({
    width: 1440,
    height: 900,
    extent,
    clear: () => ({ left: 256, top: 64, right: 1084, bottom: 710 }),
  });
  /** All that some commands send, as the one frame that a crowd gets. */
  const batch = (run) => {
    const before = spectator.received.length;
    run();
    return spectator.received.slice(before).flatMap((frame) => JSON.parse(frame));
  };
  const shotOf = (run) =>
    storyShot(spectator.views, scene, storyEventsIn(spectator, batch(run))[0]);
  const shows = (shot, { id }) =>
    holds(clearArea(), toScreen(grid.centreOf(spectator.get('token', id)), shot));
  return { ...cast, batch, shotOf, shows };
}

test('an attack is a close-up of the attacker and the target', () => {
  const { red, blue, soldier, shotOf, shows } = show();
  const shot = shotOf(() => red.strike(soldier));
  expect([red, soldier, blue].map((one) => shows(shot, one))).toEqual([true, true, false]);
});

test('a phone opens on the last attack and on whoever acts now', () => {
  const { gm, spectator, red, blue, soldier, shows } = show();
  useCamera.setState({ clear: () => ({ left: 8, top: 160, right: 382, bottom: 524 }) });
  red.strike(soldier);
  gm.must({ type: 'turn.pass', to: blue.id, waive: true });
  gm.must({ type: 'chat.say', text: 'Your go' });
  const shot = openingShot(spectator, stageOf(spectator.views).id);
  expect([red, soldier, blue].map((one) => shows(shot, one))).toEqual([true, true, true]);
  expect(openingEvent(spectator).entries).toMatchObject([{ actor: red.id, target: soldier.id }]);
});

test('a newcomer is not told of an attack that was undone', () => {
  const { gm, spectator, red, soldier } = show();
  const before = openingEvent(spectator);
  red.strike(soldier);
  gm.must({ type: 'history.undo' });
  expect(openingEvent(spectator)).toEqual(before);
});

test('a move in a fight keeps the caption’s attacker and target in frame', () => {
  const { gm, spectator, red, blue, soldier, batch } = show();
  red.strike(soldier);
  const events = createNanoEvents();
  const { all, get, views } = spectator;
  const shown = vi.fn();
  followSubjects({ all, get, views, on: events.on.bind(events) }, shown);
  const move = { type: 'token.move', token: blue.id, to: { x: 3, y: 2 }, waive: true };
  events.emit(
    'frame',
    batch(() => gm.must(move)),
  );
  expect(shown.mock.lastCall[0].subjects).toEqual([blue.id, red.id, soldier.id]);
});

test('a reveal turns to whoever appears, and a hidden move is no event', () => {
  const { gm, spectator, red, monster, batch, shotOf, shows } = show();
  const move = { type: 'token.move', token: monster.id, to: { x: 25, y: 16 }, waive: true };
  const frame = batch(() => gm.must(move));
  expect(storyEventsIn(spectator, frame)).toEqual([]);
  const shot = shotOf(() => gm.must({ type: 'token.hide', token: monster.id, hidden: false }));
  expect([monster, red].map((one) => shows(shot, one))).toEqual([true, false]);
});

test('a move shifts the camera only if it leaves the picture', () => {
  const { gm, red, soldier, shotOf, shows } = show();
  cutTo(shotOf(() => red.strike(soldier)));
  const move = (x) => () =>
    gm.must({ type: 'token.move', token: red.id, to: { x, y: 10 }, waive: true });
  expect(shotOf(move(9))).toBeUndefined();
  expect(shows(shotOf(move(2)), red)).toBe(true);
});

test('in a batch, the next turn waits until the attack has been seen', () => {
  const { gm, spectator, red, blue, soldier, batch } = show();
  const frame = batch(() => {
    red.strike(soldier);
    gm.must({ type: 'turn.pass', to: blue.id, waive: true });
  });
  vi.useFakeTimers();
  const events = createNanoEvents();
  const seat = {
    get: spectator.get,

    on: (name, listener) => events.on(name, listener),
  };
  const shown = [];
  followStory(
    seat,
    () => true,
    ({ subjects }) => shown.push(subjects),
  );
  events.emit('frame', frame);
  expect(shown).toEqual([[red.id, soldier.id]]);
  vi.advanceTimersByTime(HOLD_MS);
  expect(shown).toEqual([[red.id, soldier.id], [blue.id]]);
});
