import { expect, test } from 'vitest';
import { durationText } from './wording.ts';

test('a duration is in minutes and seconds, with hours if it has any', () => {
  expect([0, 59_999, 187_000, 3_787_000].map(durationText)).toEqual([
    '0:00',
    '0:59',
    '3:07',
    '1:03:07',
  ]);
});
