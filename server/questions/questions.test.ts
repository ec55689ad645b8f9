import { expect, test } from 'vitest';
import { testSeat, testServer } from '../testing/in-process.ts';

test('only the GM is given the story, and it holds no link', async () => {
  const { links } = await (await testServer()).newTable();
  const { answer } = await (await testSeat(links.gm)).ask('story', {});
  expect(answer.token.filter(({ hidden }) => hidden)).toHaveLength(1);
  expect(JSON.stringify(answer)).not.toContain(links.player.split('#')[1]);
  for (const link of [links.player, links.spectator]) {
    const seat = await testSeat(link, { name: 'Mina' });
    expect(await seat.ask('story', {})).toEqual({
      ok: false,
      reason: 'Your seat cannot ask for that.',
    });
  }
});
