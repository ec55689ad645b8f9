import { expect } from '@playwright/test';
import { connect } from '#shared/client/index.ts';
import { startGameServer } from '../server/testing/game-server.ts';
import { PHONE, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

test('a spectator votes from a phone, and keeps one vote through a reload and a second tab', async ({
  browser,
  request,
}) => {
  const server = await startGameServer();
  const data = { system: 'power-d6', name: 'Show', demo: true };
  const { links } = await (await request.post(`${server.url}/api/tables`, { data })).json();
  const gm = await connect(links.gm);
  const fan = await TablePage.open(browser, links.spectator, PHONE);
  try {
    await gm.send({
      type: 'poll.start',
      question: 'Which way?',
      options: ['Left', 'Right'],
      seconds: 600,
    });
    const poll = fan.region('Poll');
    await poll.getByRole('button', { name: 'Left' }).tap();
    const tab = await fan.page.context().newPage();
    await tab.goto(links.spectator);
    await tab.getByRole('button', { name: 'Right' }).tap();
    await fan.page.reload();
    await expect(poll.getByRole('button', { pressed: true })).toHaveText('Right 100%');
    await gm.send({ type: 'poll.end', poll: gm.all('poll')[0].id });
    await expect(poll.getByRole('status')).toHaveText('The audience chose “Right”.');
    expect([gm.all('poll')[0].result, fan.errors]).toEqual([[0, 1], []]);
  } finally {
    gm.close();
    await fan.page.context().close();
    await server.stop();
  }
});
