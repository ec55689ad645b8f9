import { expect } from '@playwright/test';
import { startGameServer } from '../server/testing/game-server.ts';
import { PHONE, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

test('a player changes their colour, and proposes a stunt that the GM alters', async ({
  browser,
}) => {
  const server = await startGameServer();
  try {
    const gm = await TablePage.open(browser, server.url);
    await gm.startDemo();
    const mina = await TablePage.open(browser, await gm.link('Player'), PHONE);
    await mina.join('Mina');
    await mina.pickRanger('Rafa');

    await mina.button('Stunt').click();
    await mina.page.getByLabel('What happens').fill('Swings from the lamp post');
    await mina.button('Propose').click();
    await expect(mina.region('Proposed stunt')).toContainText('waiting for the GM');
    await gm.button('Alter…').click();
    await gm.page.getByRole('dialog').getByLabel('Dice').fill('2d6');
    await gm.button('Resolve').click();
    await expect(gm.log).toContainText('Rafa: Swings from the lamp post');
    await expect(mina.region('Proposed stunt')).toBeHidden();

    await mina.button('Sheet').click();
    await mina.button('Change ranger…').click();
    await mina.page.getByRole('radio', { name: 'Teal' }).check();
    await mina.button('Save').click();
    await expect(gm.log).toContainText('Colour: Red → Teal.');
    expect([...gm.errors, ...mina.errors]).toEqual([]);
    for (const { page } of [gm, mina]) await page.context().close();
  } finally {
    await server.stop();
  }
});
