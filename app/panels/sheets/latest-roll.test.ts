import { expect, test } from 'vitest';
import { isStale } from './latest-roll.tsx';

const lines = [{ text: '4', dice: [{ sides: 6, value: 4 }] }];
const roll = { id: 'roll', at: 1, type: 'ranger.levelled', actor: 'red', lines };

test.each([
  ['a change of scene', { type: 'scene.staged' }, true],
  ['the start of an episode', { type: 'episode.began', moment: 'opening' }, true],
  ['the same character’s next roll', { type: 'check.rolled', actor: 'red', lines }, true],
  ['someone else’s roll', { type: 'check.rolled', actor: 'blue', lines }, false],
])('whether the latest roll is hidden by %s', (_, later, hidden) => {
  expect(isStale(roll, [roll, { id: 'later', at: 2, ...later }])).toBe(hidden);
});
