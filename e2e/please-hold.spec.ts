import { expect } from '@playwright/test';
import { TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

test('Next keeps its place, and undoing it brings back the page and drops the caption', async ({
  browser,
  server,
}) => {
  const gm = await TablePage.open(browser, server.url);
  const next = gm.region('Running episode').getByRole('button').last();
  const caption = gm.page.locator('[aria-label="Captions"]');
  async function play(effect: RegExp) {
    await expect(next).toHaveText(effect);
    await next.click();
    await expect(next).not.toHaveText(effect);
  }
  await gm.button(/^Please Hold/).click();
  await gm.button(/^Begin/).click();
  for (const effect of [/Before you begin/, /juice bar/, /Cold open/, /Park/]) await play(effect);
  await expect(gm.region('Page: Cold open')).toBeHidden();
  await gm.button('Undo').click();
  await expect(gm.region('Page: Cold open')).toBeVisible();

  for (const effect of [/Park/, /a good time/, /Cold Caller.*start fight/]) await play(effect);
  await expect(caption).not.toBeEmpty();
  await gm.button('Undo').click();
  await expect(next).toHaveText(/start fight/);
  expect(await caption.textContent()).toBe('');
  await gm.button('Undo').click();
  await expect(gm.region('Page: Is now a good time?')).toBeHidden();
  await gm.button('Redo').click();
  await expect(gm.region('Page: Is now a good time?')).toBeVisible();

  const place = await next.boundingBox();
  await gm.button(/connected/).click();
  await gm.button('Pause broadcast').click();
  await gm.page.keyboard.press('Escape');
  await expect(gm.button(/^Resume/)).toBeVisible();
  expect([await next.boundingBox(), gm.errors]).toEqual([place, []]);
});
