import { expect } from '@playwright/test';
import { activate } from './testing/keys.ts';
import { PHONE, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

test('two people type in a page, its words outlive a reload, and it waits for its reader', async ({
  browser,
  server,
}) => {
  const gm = await TablePage.open(browser, server.url);
  await gm.startDemo();
  const playerLink = await gm.link('Player');
  const mina = await TablePage.open(browser, playerLink, PHONE);
  await mina.join('Mina');
  await mina.pickRanger('Rafa');

  const text = ({ page }) => page.getByLabel('Text', { exact: true });
  await gm.page.getByRole('tab', { name: 'Journal' }).click();
  await gm.button(/^Shared page/).click();
  await text(gm).fill('Roses\n');
  await gm.page.reload();
  await expect(text(gm)).toHaveValue('Roses\n');

  await mina.button('Log').click();
  await mina.page.getByRole('tab', { name: 'Journal' }).click();
  await mina.button(/^Shared page/).click();
  await mina.button('Edit').click();
  await expect(text(mina)).toHaveValue('Roses\n');
  await text(mina).press('ControlOrMeta+End');
  await text(gm).press('ControlOrMeta+Home');
  await Promise.all([gm.page.keyboard.type('Red '), mina.page.keyboard.type('Vio')]);
  await expect(text(mina)).toHaveValue('Red Roses\nVio');
  await mina.page.keyboard.type('lets');
  await expect(text(gm)).toHaveValue('Red Roses\nViolets');

  await mina.button('All pages').click();
  await expect(mina.button(/^Your page/)).toBeVisible();
  await mina.page.goto('about:blank');
  await gm.button('Show now…').click();
  await gm.page.getByRole('menuitem', { name: 'Only Mina' }).click();
  await mina.page.goto(playerLink);
  const popup = mina.region('Handout: Shared page');
  await expect.poll(() => popup.getByText('Roses').innerText()).toBe('Red Roses\nViolets');
  await mina.button('Put away').click();
  await mina.page.reload();
  await expect(mina.actions).toBeVisible();
  await expect(popup).toBeHidden();
  // A browser with no record of what was read is not shown old handouts.
  await mina.page.evaluate(() => {
    for (const key of Object.keys(localStorage))
      if (key.startsWith('rollcall.read.')) localStorage.removeItem(key);
  });
  await mina.page.reload();
  await expect(mina.actions).toBeVisible();
  await expect(popup).toBeHidden();
  expect([...gm.errors, ...mina.errors]).toEqual([]);
});

test('a builder by keyboard, whose words stay with their seat, and a change of mind', async ({
  browser,
  server,
}) => {
  const me = await TablePage.open(browser, server.url);
  const { page } = me;
  await me.startDemo();
  const [table, playerLink] = [page.url(), await me.link('Player')];
  await page.getByRole('tab', { name: 'Enemies' }).click();
  await me.button('Add a ranger').click();
  await me.button('Build your own').click();
  const name = page.getByLabel('Name', { exact: true });
  await name.fill('The traitor');

  await page.goto(playerLink);
  await me.join('Mina');
  await activate(me.button('Build your own'));
  await expect(name).toBeFocused();
  await expect(name).toHaveValue('');
  await name.fill('K'.repeat(41));
  await expect(name).toHaveAccessibleDescription('Use at most 40 characters. This has 41.');
  await name.press('Enter');
  await name.fill('Kit');
  await name.press('Enter');
  const lists = page.getByRole('group', { name: /skills at/ });
  await expect(lists.first().getByRole('button').first()).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(lists.first().getByRole('button').nth(1)).toBeFocused();
  await page.keyboard.press('Space');
  await expect(lists.first().getByRole('button').nth(1)).toHaveAttribute('aria-pressed', 'true');
  for (const _list of await lists.all()) await page.keyboard.press('Tab');
  await expect(me.button('Back')).toBeFocused();

  await me.button('Or take a ready-made one').click();
  await me.pickRanger('Rafa');
  await page.getByRole('tab', { name: 'Sheet' }).click();
  await me.button('Pick another ranger').click();
  await me.pickRanger('Imani');

  await page.goto(`${table}?as=gm`);
  await page.getByRole('tab', { name: 'Enemies' }).click();
  await me.button('Add a ranger').click();
  await me.button('Build your own').click();
  await expect(name).toHaveValue('The traitor');
  expect(me.errors).toEqual([]);
});
