import { expect, test } from 'vitest';
import { shorten } from './nameplate.ts';

test.each([
  ['Rivet 3', 'Rivet 3'],
  ['Maya Okafor', 'Maya'],
  ['Dr. Okoro', 'Okoro'],
  ['Lady Vexation', 'Vexation'],
  ['Captain 12', 'Capta…12'],
  ['Rivet Captain 2', 'Rivet 2'],
  ['Skyscrapper 12', 'Skysc…12'],
])('in eight letters, %s reads %s', (name, shown) => {
  expect(shorten(name, (text) => text.length <= 8)).toBe(shown);
});
