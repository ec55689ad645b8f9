import { expect } from '@playwright/test';
import { connect } from '../shared/client/index.ts';
import { PHONE, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

test('the GM trims the last episode’s highlights, and opens the next with them', async ({
  browser,
  server,
}) => {
  const body = JSON.stringify({ system: 'power-d6', name: 'Park', demo: true });
  const { links } = await (
    await fetch(`${server.url}/api/tables`, { method: 'POST', body })
  ).json();
  const seat = await connect(links.gm);
  const play = async (command) => expect(await seat.send(command)).toMatchObject({ ok: true });
  const [gm, fan] = await Promise.all([
    TablePage.open(browser, links.gm),
    TablePage.open(browser, links.spectator, PHONE),
  ]);

  for (const text of ['Pass the crisps', 'You will regret this']) {
    await play({ type: 'chat.say', text });
    const line = gm.log.getByRole('listitem').filter({ hasText: text });
    await line.hover();
    await line.getByRole('button', { name: 'Star for the highlights' }).click();
    await expect(line.getByRole('button', { pressed: true })).toBeVisible();
  }
  await play({ type: 'episode.begin', name: 'Revenge' });
  seat.close();

  await gm.button('Trim').click();
  const dialog = gm.page.getByRole('dialog', { name: 'Highlights' });
  await dialog.getByRole('listitem').filter({ hasText: 'crisps' }).getByRole('button').click();
  await dialog.getByRole('button', { name: 'Play for everyone (7 s)' }).click();

  await expect(fan.region('Previously on')).toContainText('You will regret this');
  await expect(fan.region('Previously on')).not.toContainText('crisps');
  await fan.button('Skip').click();
  await expect(fan.region('Previously on')).toBeHidden();
});
