import { expect } from '@playwright/test';
import { startGameServer } from '../server/testing/game-server.ts';
import { TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

test('the printed link signs the host in, to open, delete and restore any table', async ({
  browser,
}) => {
  const server = await startGameServer('level', [], ['--proxy']);
  try {
    const link = /\S+\/host#\S+/.exec(server.output())[0];
    const guest = await TablePage.open(browser, server.url);
    await expect(guest.page.getByText('Open the link that your GM sent you')).toBeVisible();
    await expect(guest.button('Try the demo')).toBeHidden();
    await guest.page.goto(`${server.url}/host#guess`);
    await expect(guest.page.getByText('not this server’s host link')).toBeVisible();

    const host = await TablePage.open(browser, link);
    await expect(host.button(/^Please Hold/)).toBeVisible();
    await host.page.getByRole('switch', { name: 'Let guests make tables' }).click();
    await expect(host.page.getByRole('switch')).toBeChecked();
    expect(host.page.url()).toBe(`${server.url}/host`);
    const body = JSON.stringify({ system: 'osr', name: 'Friday' });
    await fetch(`${server.url}/api/tables`, { method: 'POST', body });

    // The dialog is closed before the answer comes, and opens again with the new link.
    await host.page.route('**/api/host/link', async (route) => {
      await host.page.keyboard.press('Escape');
      await expect(host.page.getByRole('dialog')).toBeHidden();
      await route.continue();
    });
    await host.button('Replace the host link…').click();
    await host.button('Replace link').click();
    await expect(host.page.getByRole('dialog')).toContainText('The link is replaced');

    await server.restart();
    await host.page.reload();
    await host.button('Back up now').click();
    await expect(host.region('Backups')).toContainText('1 table');
    await host.button('Delete Friday').click();
    const saving = host.page.waitForEvent('download');
    await host.button('Export first').click();
    expect((await saving).suggestedFilename()).toMatch(/^Friday .*\.zip$/);
    await host.button('Delete for good').click();
    await expect(host.region('Tables')).toContainText('No tables yet');

    await host.button(/^Open the backup/).click();
    await host.button('Restore Friday').click();
    await expect(host.page.getByText('there is none to restore')).toBeVisible();
    await host.button('Close').click();
    await host.button('Open as GM: Friday').click();
    await expect(host.button('Invite')).toBeVisible();
    expect(host.errors).toEqual([]);
  } finally {
    await Promise.all(browser.contexts().map((context) => context.close()));
    await server.stop();
  }
});
