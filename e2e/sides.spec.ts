import { expect } from '@playwright/test';
import { clickCell } from './testing/board.ts';
import { demoOn } from './testing/demo.ts';
import { TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

const [BYSTANDER, ALLY] = [
  { x: 15, y: 9 },
  { x: 15, y: 11 },
];

test('a player carries a bystander, and plays an ally that they are handed', async ({
  browser,
  server,
}) => {
  const links = await demoOn(server.url);
  const gm = await TablePage.open(browser, links.gm);
  const ana = await TablePage.open(browser, links.player);
  await ana.join('Ana');
  await ana.pickRanger('Rafa');
  const dialog = gm.page.getByRole('dialog');

  await clickCell(gm.page, BYSTANDER);
  await gm.button('Change side').click();
  await dialog.getByRole('radio', { name: 'Bystander' }).check();
  await gm.button('Save').click();
  await ana.action('Carry').click();
  await ana.targets.first().click();
  await expect(ana.actions).toContainText('Carrying Rivet');

  await clickCell(gm.page, ALLY);
  await gm.button('Change side').click();
  await dialog.getByRole('radio', { name: 'Friend' }).check();
  await dialog.getByLabel('Played by').selectOption('Ana');
  await gm.button('Save').click();
  await expect(ana.log).toContainText('Ana now plays Rivet 2 too.');
  await clickCell(ana.page, ALLY);
  await expect(ana.actions).toContainText('Ally');
  await expect(ana.action('Strike')).toBeVisible();
  expect([...gm.errors, ...ana.errors]).toEqual([]);
});
