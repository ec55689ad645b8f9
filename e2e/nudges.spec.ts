import { expect } from '@playwright/test';
import { TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

/** Counts the chime by its last note, which no other sound has. */
function countChimes() {
  const { setValueAtTime } = AudioParam.prototype;
  window.chimes = 0;
  AudioParam.prototype.setValueAtTime = function (pitch, at) {
    if (pitch === 988) window.chimes++;
    return setValueAtTime.call(this, pitch, at);
  };
}

test('dismissed hints stay away, and only another’s pass chimes', async ({ browser, server }) => {
  const gm = await TablePage.open(browser, server.url);
  await gm.startDemo();
  await gm.button('No more hints').click();
  await gm.page.reload();
  const ana = await TablePage.open(browser, await gm.link('Player'));
  await expect(gm.region('Hint')).toBeHidden();
  await ana.join('Ana');
  await ana.pickRanger('Rafa');

  await gm.page.evaluate(countChimes);
  const chimes = () => gm.page.evaluate(() => window.chimes);
  await gm.button('Start fight').click();
  await gm.openNextRoundWith('Rivet squad');
  await gm.passTo('Rafa');
  expect(await chimes()).toBe(0);
  await ana.passTo('Static squad');
  await expect.poll(chimes).toBe(1);
});
