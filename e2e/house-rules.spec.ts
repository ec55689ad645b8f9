import { expect } from '@playwright/test';
import { startGameServer } from '../server/testing/game-server.ts';
import { STORE_KINDS } from '../server/testing/storage.ts';
import { PHONE, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

test('the GM sets a house rule, and a spectator follows the log to it', async ({
  browser,
}, info) => {
  const server = await startGameServer(STORE_KINDS[0]);
  try {
    const gm = await TablePage.open(browser, server.url);
    await gm.startDemo();
    const watcher = await TablePage.open(browser, await gm.link('Spectator'), PHONE);

    await gm.page.getByLabel('Message').fill('Half a thought');
    await gm.page.getByRole('tab', { name: 'Rules' }).click();
    await gm.page.getByRole('radio', { name: 'House rules' }).check();
    const cost = gm.page.getByLabel('Attack cost', { exact: true });
    await gm.page.getByLabel('Last-turn bonus', { exact: true }).selectOption('off');
    await cost.fill('-1');
    await gm.button('Save house rules').click();
    await expect(cost).toHaveAccessibleDescription('Use a whole number from 0 to 100.');
    await expect(cost).toHaveValue('-1');
    await gm.page.screenshot({ path: info.outputPath('form.png') });
    await gm.button('Add to Megazord traits').click();
    await gm.button('Reset to our ruling: Attack cost').click();
    await gm.button('Save house rules').click();

    const traits = gm.page.getByRole('group', { name: 'Megazord traits' });
    await expect(traits.getByLabel('Name 4')).toHaveAccessibleDescription(/Give it a name/);
    await gm.page.screenshot({ path: info.outputPath('lists.png') });
    await traits.getByLabel('Name 4').fill('Cloak');
    await gm.button('Save house rules').click();

    await watcher.button('Log').click();
    await watcher.button('Last-turn bonus').click();
    const article = watcher.page.getByRole('article', { name: 'The last-turn bonus' });
    await expect(article).toBeInViewport();
    await expect(article).toContainText('House rule This table plays without the bonus.');
    await watcher.page.screenshot({ path: info.outputPath('reference.png') });
    await watcher.page.getByLabel('Search the rules').fill('pistol');
    await expect(watcher.page.getByRole('article', { name: 'Weapons' })).toBeVisible();
    await expect(article).toBeHidden();
    await watcher.page.getByLabel('Search the rules').clear();
    await expect(watcher.page.getByLabel('Search the rules')).toBeFocused();

    await gm.page.getByRole('tab', { name: 'Log' }).click();
    await expect(gm.page.getByLabel('Message')).toHaveValue('Half a thought');
    expect([...gm.errors, ...watcher.errors]).toEqual([]);
  } finally {
    await Promise.all(browser.contexts().map((context) => context.close()));
    await server.stop();
  }
});
