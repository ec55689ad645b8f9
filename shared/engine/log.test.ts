import { expect, test } from 'vitest';
import { Log, RECENT_ENTRIES } from './log.ts';
import { ANY, EVERYONE, GM_ONLY } from './viewer.ts';

test('secret entries do not push public ones out of a player’s log', () => {
  const log = new Log();
  log.add({ audience: EVERYONE, entry: { id: 'public' } });
  for (let n = 0; n < RECENT_ENTRIES; n++) log.add({ audience: GM_ONLY, entry: { id: `${n}` } });
  expect(log.recent(ANY.player)).toEqual([{ id: 'public' }]);
  expect(log.recent(ANY.gm)).toHaveLength(RECENT_ENTRIES);
});
