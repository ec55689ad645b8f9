import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { scratchStorage } from '../testing/storage.ts';
import { openStore } from './open-store.ts';

test.each([
  ['--appendfsync always --maxmemory-policy volatile-lru', []],
  ['--appendfsync everysec', [/appendfsync everysec.*Set appendfsync always/]],
  ['--appendonly no --maxmemory-policy allkeys-lru', [/appendonly no/, /allkeys-lru.*noeviction/]],
  [
    '--maxmemory-policy allkeys-lfu --user default on nopass ~* &* +@all -config',
    [/does not say how often it syncs/, /allkeys-lfu/],
  ],
  ['--appendfsync always --user default on nopass ~* &* +@all -info', []],
])('what the host is told of a Redis with %s', async (flags, expected) => {
  const storage = await scratchStorage('redis', flags.split(' '));
  onTestFinished(storage.remove);
  const lines = [];
  const log = pino({}, { write: (line) => lines.push(JSON.parse(line).msg) });
  await (await openStore(storage.options, log)).close();
  expect(lines).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});
