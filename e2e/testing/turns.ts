import { expect } from '@playwright/test';
import type { Seat } from '#shared/client/index.ts';

/**
 * Makes it this combatant's turn, whoever won initiative. One who has it is not given another,
 * since a page would then look ready before it had heard of the new turn.
 */
export async function giveTurn(gm: Seat, name: string) {
  await expect.poll(() => gm.all('fight')).toHaveLength(1);
  const { id: to } = gm.all('combatant').find((one) => one.name === name);
  if (gm.all('fight')[0].acting === to) return;
  expect(await gm.send({ type: 'turn.pass', to, waive: true })).toMatchObject({ ok: true });
}
