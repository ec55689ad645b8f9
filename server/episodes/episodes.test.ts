import { expect, test } from 'vitest';
import { FIRST_EPISODES } from '#shared/protocol/first-episodes.ts';
import { testSeat, testServer } from '../testing/in-process.ts';

const addEpisode = (gm) => gm.fetch('/episodes/first', { method: 'POST' });

test.each(FIRST_EPISODES)(
  '$name arrives in secret, and plays to its end',
  async ({ system, name }) => {
    const { links } = await (await testServer()).newTable({ system, demo: true, episode: true });
    const [gm, spectator] = [await testSeat(links.gm), await testSeat(links.spectator)];
    const [{ id: order, steps, ...rest }] = gm.all('running-order');
    expect(rest).toMatchObject({ name, running: false });
    expect(spectator.all('scene')).toHaveLength(1);
    const own = gm.all('handout').filter(({ folder }) => folder === name);
    expect(own.length).toBeGreaterThan(0);
    for (const { id } of own) expect(spectator.get('handout', id)).toBeUndefined();

    expect(await gm.send({ type: 'episode.start', order })).toMatchObject({ ok: true });
    for (const step of steps) {
      const answer = await gm.send({ type: 'episode.play', order, step: step.id });
      expect(answer, JSON.stringify(step)).toMatchObject({ ok: true });
    }

    expect((await addEpisode(gm)).status).toBe(201);
    await expect.poll(() => gm.all('running-order')).toHaveLength(2);
  },
);

test('a table made for Lights Out does not open on the quarry, which the players must find', async () => {
  const { links } = await (await testServer()).newTable({
    system: 'osr',
    demo: false,
    episode: true,
  });
  const spectator = await testSeat(links.spectator);
  expect(spectator.all('scene').map(({ name }) => name)).toEqual(['Park plaza']);
});
