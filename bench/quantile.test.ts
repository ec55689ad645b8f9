import { expect, test } from 'vitest';
import { median } from './quantile.ts';

test('a median favours neither the better nor the worse of the middle two', () => {
  expect(median([104, 96])).toBe(100);
  expect(median([9, 100, 1, 3])).toBe(6);
  expect(median([9, 100, 1])).toBe(9);
  expect(median([])).toBeNaN();
});
