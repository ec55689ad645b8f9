import { expect } from '@playwright/test';
import { openTab } from './testing/characters.ts';
import { buildOsrRanger, endEpisode, rollAttributes } from './testing/osr.ts';
import { PHONE, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

test('an OSR draft survives a reload, and a Special Ranger rolls from the sheet', async ({
  browser,
  server,
}) => {
  const gm = await TablePage.open(browser, server.url);
  await gm.createTable('OSR Rangers');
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
  await openTab(gm, 'Sheet');
  await gm.button('Ask for a check').click();
  await gm.page.getByRole('radio', { name: 'DEX' }).check();
  await gm.button('Ask').click();
  await theo.button('Roll for Kit').click();
  await expect(mina.log).toContainText(/Kit rolls \d+ for DEX, which (meets|falls short of) 12/);
  await theo.button('Full size').click();
  await expect(theo.page.getByRole('dialog')).toContainText('2 of 2 left today');
  await endEpisode(gm);
  expect([gm, mina, theo].flatMap(({ errors }) => errors)).toEqual([]);
});
