import { expect, onTestFinished, test, vi } from 'vitest';
import { refuse } from '../engine/result.ts';
import { ServerClock } from './server-clock.ts';

/** Each trip is the milliseconds to the server and back. With none left, the server is gone. */
function network(...trips: [number, number][]) {
  const time = { device: 0, offset: 1_800_000_000_000 };
  async function ask() {
    const [there, back] = trips.shift() ?? [];
    if (there === undefined) return refuse('The server did not answer.');
    const answer = time.device + there + time.offset;
    time.device += there + back;
    return { ok: true, answer };
  }
  const clock = new ServerClock({ ask }, () => time.device);
  return { clock, time, error: () => clock.now() - time.device - time.offset };
}

test('the time is unknown until the server answers', async () => {
  const { clock } = network();
  await clock.sync();
  expect(clock.now()).toBeUndefined();
});

test('one quick answer sets the time, whatever slow ones come before and after', async () => {
  const { clock, error } = network([10, 2000], [900, 10], [20, 30], [10, 3000], [700, 10]);
  await clock.sync();
  expect(error()).toBe(-5);
});

test('a check finds time that passed while the device slept', async () => {
  const { clock, time, error } = network([10, 10], [10, 10]);
  await clock.sync(1);
  time.offset += 3_600_000;
  await clock.sync(1);
  expect(error()).toBe(0);
});

test('a followed clock asks until it is answered, and stops with its last follower', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { clock, error } = network([], [], [10, 10]);
  const onSync = vi.fn();
  const stop = clock.follow(onSync, 1);
  await vi.advanceTimersByTimeAsync(10_000);
  expect([onSync.mock.calls.length, error()]).toEqual([1, 0]);
  // Other test files in this process may have timers too.
  const timers = vi.getTimerCount();
  stop();
  expect(vi.getTimerCount()).toBe(timers - 1);
});
