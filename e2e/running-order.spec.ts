import { expect } from '@playwright/test';
import { clickCell } from './testing/board.ts';
import { TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

test('the GM lines up an episode, reorders it and steps through it', async ({
  browser,
  server,
}) => {
  const gm = await TablePage.open(browser, server.url);
  const { page } = gm;
  const steps = page.getByRole('list', { name: 'Running order' }).getByRole('listitem');
  const next = gm.region('Running episode').getByRole('button').last();
  // The tool that places enemies loads only after the click that is meant for it.
  let release = () => {};
  const clicked = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/_next/**/*.js', async (route) => {
    const response = await route.fetch();
    if ((await response.text()).includes('`Waiting: ')) await clicked;
    await route.fulfill({ response });
  });
  await gm.startDemo();
  await page.getByRole('tab', { name: 'Scenes' }).click();
  await gm.button(/^Add .*quarry/i).click();
  await page.getByRole('tab', { name: 'Episode' }).click();
  await gm.button('New episode').click();
  await page.getByLabel('Name').fill('Stone Cold');
  await gm.button('Add').click();
  await gm.button('Add a scene').click();
  await page.getByRole('dialog').getByRole('combobox').selectOption({ index: 1 });
  await gm.button('Add').click();
  await gm.button('Add enemies').click();
  await page.getByLabel('Plus, for each').fill('1');
  await gm.button('Add').click();
  await expect(gm.region('Where they come on')).toBeVisible();
  await clickCell(page, { x: 18, y: 12 });
  await expect(gm.region('Where they come on')).toBeVisible();
  release();
  await expect(gm.region('Where they come on')).toBeHidden();

  const grip = (n: number) => steps.nth(n).getByRole('button', { name: /^Move/ });
  await grip(1).dragTo(steps.first());
  await expect(steps).toContainText([/×/, /quarry/i]);
  await grip(0).press('ArrowDown');
  await expect(steps).toContainText([/quarry/i, /×/]);
  await expect(grip(1)).toBeFocused();

  await gm.button(/^Begin/).click();
  await page.getByRole('tab', { name: 'Log' }).click();
  await expect(next).toHaveText(/Bring the party to .*quarry/i);
  await next.dblclick();
  await expect(next).toHaveText(/Bring on \d+ × .*, and start fight/);
  await next.click();
  await expect(gm.button('End fight')).toBeVisible();
  await expect(next).toHaveText(/Finish/);
  expect(gm.errors).toEqual([]);
});
