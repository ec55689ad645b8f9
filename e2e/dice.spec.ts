import { expect } from '@playwright/test';
import { connect } from '../shared/client/index.ts';
import { demoOn } from './testing/demo.ts';
import { TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

test.use({ reducedMotion: 'no-preference' });

test('dice tumble until they are skipped, and a cutaway keeps the acting token selected', async ({
  browser,
  server,
}) => {
  const links = await demoOn(server.url);
  const seat = await connect(links.gm);
  await seat.send({ type: 'story.add', backdrop: 'lair' });
  await seat.send({ type: 'fight.start' });
  const gm = await TablePage.open(browser, links.gm);
  await expect(gm.action('Morph')).toBeVisible();

  await seat.send({
    type: 'scene.stage',
    scene: seat.all('scene').find(({ name }) => name === 'Lair').id,
  });
  await expect(gm.actions).toHaveCount(0);
  // A stopped clock keeps the dice from leaving by themselves.
  await gm.page.clock.install();
  await gm.page.clock.pauseAt(Date.now() + 5000);
  await gm.say('/r 2d1+40');
  const dice = gm.page.locator('[data-tumble]');
  await expect(dice).toContainText('42');
  await gm.page.keyboard.press('Escape');
  await expect(dice).toHaveCount(0);
  await gm.page.clock.resume();

  await gm.page.getByRole('tab', { name: 'Scenes' }).click();
  await gm.button('Go to Park plaza').click();
  await expect(gm.action('Morph')).toBeVisible();
  seat.close();
});
