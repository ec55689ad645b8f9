import { expect } from '@playwright/test';
import { wav } from '../server/testing/audio.ts';
import { BLOCKED, listenTo } from './testing/audio.ts';
import { PHONE, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

test('a late arrival with a wrong clock hears the GM’s moment', async ({ browser, server }) => {
  const gm = new TablePage(await browser.newPage());
  const gmHears = await listenTo(gm.page);
  await gm.page.goto(server.url);
  await gm.startDemo();
  const link = await gm.link('Spectator');

  await gm.page.getByRole('tab', { name: 'Music' }).click();
  const chooser = gm.page.waitForEvent('filechooser');
  await gm.button('Upload music').click();
  await (await chooser).setFiles([
    { name: 'Theme.wav', mimeType: 'audio/wav', buffer: wav(120) },
    { name: 'Betrayal.wav', mimeType: 'audio/wav', buffer: wav(1) },
  ]);
  await gm.button('Play Theme').click();
  await expect(gm.region('Now playing')).toContainText('0:01 of 2:00');

  const fan = new TablePage(await browser.newPage(PHONE));
  const fanHears = await listenTo(fan.page, { hoursWrong: 3 });
  // Looking at a page counts as pressing it, so this waits for the refusal from outside.
  const blocked = fan.page.waitForEvent('console', (line) => line.text() === BLOCKED);
  await fan.page.goto(link);
  await blocked;
  await fan.button('Turn on sound').click();
  await expect(fan.button('Turn on sound')).toBeHidden();
  const apart = async () => Math.abs((await fanHears())[0]?.origin - (await gmHears())[0]?.origin);
  await expect.poll(apart).toBeLessThan(250);
  expect(fan.frames.join()).not.toContain('Betrayal');

  await fan.button('Volume').click();
  await fan.page.getByRole('slider', { name: 'Music' }).fill('50');
  await expect.poll(fanHears).toMatchObject([{ volume: 0.25 }]);

  await gm.page.getByLabel('Fade').selectOption('No fade');
  await gm.button('Pause').click();
  await expect.poll(fanHears).toEqual([]);
  expect([...gm.errors, ...fan.errors]).toEqual([]);
});
