import { expect, test } from 'vitest';
import { JUMP_MS, originsOf, progressOf, rateFor } from './timing.ts';

test('a loop has its round, and the next one shortly before that starts', () => {
  const loop = { origin: 1000, duration: 10_000, until: null };
  expect(originsOf(loop, 990)).toEqual([1000]);
  expect(originsOf(loop, 32_000)).toEqual([31_000]);
  expect(originsOf(loop, 39_000)).toEqual([31_000, 41_000]);
  expect(originsOf({ ...loop, until: 11_000 }, 10_000)).toEqual([1000]);
});

test.each([JUMP_MS, -JUMP_MS])('a drift of %i ms is made up with one change and back', (drift) => {
  let ahead = drift;
  const rates = [1];
  for (let tick = 0; tick < 200; tick++) {
    const rate = rateFor(ahead, rates.at(-1));
    if (rate !== rates.at(-1)) rates.push(rate);
    ahead += (rate - 1) * 25;
  }
  expect(rates).toHaveLength(3);
  expect(Math.abs(ahead)).toBeLessThan(1);
});

test('a fade runs from 0 to 1, and one of no length is over at once', () => {
  const fade = { at: 100, ms: 1000 };
  expect([0, 600, 5000].map((now) => progressOf(fade, now))).toEqual([0, 0.5, 1]);
  expect(progressOf({ at: 100, ms: 0 }, 100)).toBe(1);
});
