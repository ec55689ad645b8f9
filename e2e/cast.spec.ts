import { expect } from '@playwright/test';
import { connect } from '#shared/client/index.ts';
import { type GameServer, startGameServer } from '../server/testing/game-server.ts';
import { clickCell } from './testing/board.ts';
import { demoOn } from './testing/demo.ts';
import { TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

let server: GameServer;

test.afterEach(async ({ browser }) => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  await server.stop();
});

test('the GM adds a scientist and an evil ranger, whom the audience meets on the map', async ({
  browser,
}) => {
  server = await startGameServer('level');
  const gm = await TablePage.open(browser, server.url);
  await gm.createTable('Power d6');
  const fan = await TablePage.open(browser, await gm.link('Spectator'));
  const dialog = gm.page.getByRole('dialog');

  await gm.page.getByRole('tab', { name: 'Cast', exact: true }).click();
  await gm.page.getByLabel('Add to the cast').fill('Dr. Okoro');
  await gm.page.keyboard.press('Enter');
  await gm.button('Edit Dr. Okoro').click();
  await dialog.getByRole('radio', { name: 'Scientist' }).check();
  await dialog.getByLabel('Private notes').fill('A double agent');
  await dialog.getByRole('button', { name: 'Save', exact: true }).click();

  await gm.button('New evil ranger').click();
  await gm.button('Build your own').click();
  await gm.button('Zord').click();
  await expect(gm.button('Add to the cast')).toBeVisible();
  await gm.button('Or take a ready-made one').click();
  await dialog.getByRole('button', { name: /Rafa/ }).click();
  await expect(dialog).toBeHidden();

  await gm.button(/^Dr\. Okoro/).click();
  await clickCell(gm.page, { x: 12, y: 9 });
  await expect.poll(() => fan.frames.join()).toContain('/art/cast/scientist.svg');
  expect(fan.frames.join()).not.toMatch(/double agent|Rafa/);

  await gm.button(/^Rafa/).click();
  await clickCell(gm.page, { x: 14, y: 9 });
  await expect(fan.log).toContainText(/Rafa.* appears!/);
  expect([...gm.errors, ...fan.errors]).toEqual([]);
});

test('a long cast shows whoever was just added, and lists the rest on request', async ({
  browser,
}) => {
  server = await startGameServer('level');
  const links = await demoOn(server.url);
  const [gm, seat] = await Promise.all([TablePage.open(browser, links.gm), connect(links.gm)]);
  for (let n = 10; n < 60; n++)
    await seat.send({ type: 'cast.save', name: `Extra ${n}`, side: 'bystanders' });
  seat.close();

  await gm.page.getByRole('tab', { name: 'Cast', exact: true }).click();
  await gm.page.getByLabel('Add to the cast').fill('Zed');
  await gm.button('Add').click();
  await expect(gm.button('Edit Zed')).toBeInViewport();
  await gm.page.getByLabel('Search the cast').clear();
  await gm.button('List more (1 left)').click();
  await expect(gm.button(/^Edit (Extra|Zed)/)).toHaveCount(51);
});
