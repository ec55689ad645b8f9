import { expect } from '@playwright/test';
import { type GameServer, startGameServer } from '../server/testing/game-server.ts';
import { openTab } from './testing/characters.ts';
import { buildOsrRanger, endEpisode, rollAttributes } from './testing/osr.ts';
import { PHONE, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

let server: GameServer;
test.beforeAll(async () => {
  server = await startGameServer('level');
});
test.afterAll(() => server.stop());

test('an OSR draft survives a reload, and a Special Ranger rolls from the sheet', async ({
  browser,
}) => {
  const gm = await TablePage.open(browser, server.url);
  await gm.button('New table').click();
  await gm.page.getByLabel('Table name').fill('Quarry');
  await gm.page.getByRole('radio', { name: 'OSR Rangers' }).check();
  await gm.button('Create table').click();
  const link = await gm.link('Player');

  const mina = await TablePage.open(browser, link, PHONE);
  await mina.join('Mina');
  await rollAttributes(mina);
  const block = mina.region('Ranger attributes');
  const rolled = await block.innerText();
  await mina.page.reload();
  await mina.button('Build your own').click();
  await expect(block).toHaveText(rolled, { useInnerText: true });

  const theo = await TablePage.open(browser, link);
  await theo.join('Theo');
  await buildOsrRanger(theo, 'Kit', 'Teal', ['Air', 'Hardened Skin']);
  await openTab(theo, 'Sheet');
  await theo.page.getByRole('button', { name: /^WIS/, disabled: false }).click();
  await expect(gm.log).toContainText(/Kit rolls \d+ for WIS/);
  await theo.button('Full size').click();
  await expect(theo.page.getByRole('dialog')).toContainText('2 of 2 left today');
  await endEpisode(gm);
  expect([gm, mina, theo].flatMap(({ errors }) => errors)).toEqual([]);
});
