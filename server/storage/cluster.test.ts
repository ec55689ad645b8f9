import { expect, test } from 'vitest';
import { testSeat, testServer, testStorage } from '../testing/in-process.ts';

test('two nodes share a game on a cluster with a password, and outlast its restart', async () => {
  const storage = await testStorage('cluster');
  const { masters } = storage.redis;
  for (const master of masters) await master.command('config', 'set', 'requirepass', 'p@ss');
  const at = ({ url }) => ({
    options: { ...storage.options, redis: url.replace('//', '//:p%40ss@') },
  });
  const [one, two] = [await testServer(at(masters[0])), await testServer(at(masters[1]))];
  const { links } = await one.newTable();
  const gm = await testSeat(links.gm);
  const mina = await testSeat(links.player.replace(one.url, two.url), { name: 'Mina' });
  await expect.poll(() => [gm, mina].map(({ presence }) => presence.seats.length)).toEqual([2, 2]);
  expect(await gm.send({ type: 'fight.start' })).toEqual({ ok: true });
  await expect.poll(() => mina.all('fight')).toHaveLength(1);

  await storage.redis.kill();
  await expect.poll(() => [gm.outage, mina.outage]).toEqual([true, true]);
  await storage.redis.start();
  for (const master of masters) await master.command('config', 'set', 'requirepass', 'p@ss');
  await expect.poll(() => [gm.outage, mina.outage]).toEqual([false, false]);
  expect(await mina.send({ type: 'chat.say', text: 'Back' })).toEqual({ ok: true });
  await expect.poll(() => gm.all('entry').at(-1).text).toBe('Back');
});
