import { expect, test } from 'vitest';
import { relay } from '../peers/relay.ts';
import { measureMoves, withTokens } from './moves.ts';

const brief = { warmUpMoves: 20, seconds: 1 };

test('the probe counts the bytes of each move', async () => {
  const [{ cpu, bytes }] = await measureMoves(withTokens(30, [relay]), brief);
  expect(cpu).toBeGreaterThan(0);
  expect(bytes).toBeGreaterThan('42["moved",{"token":"t6","x":0,"y":0}]'.length);
  expect(bytes).toBeLessThan(50);
});

test('a server that tells everyone of a hidden move fails the run', async () => {
  await expect(
    measureMoves(withTokens(30, [{ ...relay, secrecy: 'silence' }]), brief),
  ).rejects.toThrow(/the GM alone/);
});
