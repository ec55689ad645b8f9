import { expect, test } from 'vitest';
import { statsFor } from './scaling.ts';

test('a lone ranger meets the giant that two would', () => {
  expect(statsFor('giant', { level: 3, size: 1 })).toMatchObject({ hp: 30, dodge: 5, defense: 5 });
});
