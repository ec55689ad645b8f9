import { expect } from '@playwright/test';
import { PHONE, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

test('a story scene replaces the map, and lights whoever speaks', async ({ browser, server }) => {
  const gm = await TablePage.open(browser, server.url);
  await gm.startDemo();
  const fan = await TablePage.open(browser, await gm.link('Spectator'), PHONE);

  await gm.page.getByRole('tab', { name: 'Scenes' }).click();
  await gm.button('Add the story scene Lair').click();
  await expect(gm.region('Story scene: Lair')).toBeVisible();
  expect(fan.frames.join()).not.toContain('Lair');
  await gm.button('Bring the party').click();
  const story = fan.region('Story scene: Lair');
  await expect(story).toBeVisible();
  await expect(fan.page.locator('canvas')).toHaveCount(0);
  await expect(gm.actions).toBeHidden();

  await gm.button(/^Speak as Rafa/).click();
  await expect(gm.page.getByPlaceholder(/^Speak as Rafa/)).toBeFocused();
  await gm.say('Show yourself!');
  await expect(story.locator('[aria-current=true]')).toContainText('Rafa');
  await gm.say('/as "A voice" Never!');
  await expect(story.locator('[aria-current=true]')).toContainText('A voice');
  await expect(story).toContainText('Never!');

  await gm.page.getByRole('tab', { name: 'Scenes' }).click();
  await gm.button('Go to Park plaza').click();
  await expect(fan.page.locator('canvas').first()).toBeVisible();
});
