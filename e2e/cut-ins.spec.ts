import { expect } from '@playwright/test';
import { demoOn } from './testing/demo.ts';
import { TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';
import { actFor, cutIn } from './testing/zord-steps.ts';

test.use({ reducedMotion: 'no-preference' });

test('a cut-in lets presses through, and can be switched off', async ({ browser, server }) => {
  const gm = await TablePage.open(browser, (await demoOn(server.url)).gm);
  const { page } = gm;
  await actFor(gm, 'Rafa');
  await gm.action('Morph').click();
  await expect(cutIn(gm)).toContainText('Prism power, light it up!RafaRed Ranger');
  await actFor(gm, 'Imani');

  await gm.button(/connected/).click();
  await page.getByRole('switch', { name: 'Cut-ins' }).click();
  await page.reload();
  await actFor(gm, 'Imani');
  await gm.action('Morph').click();
  await expect(gm.log).toContainText('Imani morphs');
  expect(await cutIn(gm).count()).toBe(0);
  expect(gm.errors).toEqual([]);
});
