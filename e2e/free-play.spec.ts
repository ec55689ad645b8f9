import { expect } from '@playwright/test';
import { PHONE, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

const RANGERS = /\b(ranger|evil|(de|un)?morph|helmet|(mega)?zord)|logo\.svg/i;

/** The markup has the labels and pictures as well as the text. */
async function expectNoRangers({ page }: TablePage) {
  const markup = await page.content();
  expect(markup.replaceAll(/<script.*?<\/script>/gs, '')).not.toMatch(RANGERS);
}

test('a free-play table has sheets, rolls and its own units, and no rangers', async ({
  browser,
  server,
}) => {
  const gm = await TablePage.open(browser, server.url);
  await gm.createTable('Free play');
  const mina = await TablePage.open(browser, await gm.link('Player'), PHONE);
  await expect(mina.button('Join the table')).toBeVisible();
  await expectNoRangers(mina);
  await mina.join('Mina');
  await mina.page.getByLabel('Name', { exact: true }).fill('Wren');
  await expectNoRangers(mina);
  await mina.button('Join the party').click();

  await mina.button('Open sheet').click();
  await mina.button('Edit sheet').click();
  await mina.button('Add a bar').click();
  await mina.page
    .getByLabel(/^Bar \d name/)
    .last()
    .fill('Nerve');
  await mina.button('Add a value').click();
  await mina.page
    .getByLabel(/^Value \d name/)
    .last()
    .fill('Sleight of hand');
  await mina.page
    .getByLabel(/^Value \d number/)
    .last()
    .fill('30');
  await mina.button('Save').click();
  await mina.button('Lower Nerve').click();
  await expect(gm.page.getByRole('meter', { name: 'Nerve' })).toHaveAttribute('value', '9');
  await mina.page.getByLabel('Dice', { exact: true }).fill('7d1');
  await mina.button('Sleight of hand 30').click();
  await expect(gm.log).toContainText('37');

  await gm.page.getByRole('tab', { name: 'Turns' }).click();
  await gm.button('Turn order and units').click();
  await gm.page.getByLabel('A cell measures', { exact: true }).fill('1.5 m');
  await gm.button('Save house rules').click();
  await gm.button('Close').click();
  await expect(mina.page.getByText('1.5 m grid')).toBeVisible();

  for (const tab of await gm.page.getByRole('tab').all()) {
    await tab.click();
    await expect(tab).toHaveAttribute('aria-selected', 'true');
    await expect(gm.page.getByText('Loading…')).toHaveCount(0);
    await expectNoRangers(gm);
  }
  await expectNoRangers(mina);
  expect([...gm.errors, ...mina.errors]).toEqual([]);
});
