import { expect, onTestFinished, test, vi } from 'vitest';
import { Outbox } from './outbox.ts';

test('a reconnection during a retry’s wait sends one more copy, not two', () => {
  vi.useFakeTimers();
  onTestFinished(vi.useRealTimers);
  const sent = [];
  const outbox = new Outbox((envelope, answer) => sent.push({ envelope, answer }));
  void outbox.send('hello');
  sent[0].answer('unknown');
  outbox.setOnline(false);
  outbox.setOnline(true);
  vi.runAllTimers();
  expect(sent.map(({ envelope }) => envelope)).toEqual([
    { count: 1, command: 'hello' },
    { count: 1, command: 'hello', again: true },
  ]);
});
