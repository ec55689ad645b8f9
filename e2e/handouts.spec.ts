import { expect } from '@playwright/test';
import sharp from 'sharp';
import { connect } from '#shared/client/index.ts';
import { startGameServer } from '../server/testing/game-server.ts';
import { STORE_KINDS } from '../server/testing/storage.ts';
import { demoOn } from './testing/demo.ts';
import { PHONE, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

const LETTER = `Come **alone** to [the docks](https://example.com), not [here](javascript:void(0)).

![a seal](https://example.com/seal.png) <b>Z</b>
:::secret
The mayor did it. [[2d6*10|Mayor]]
:::`;

test('a page with a secret, shown to one player, and a player’s portrait', async ({ browser }) => {
  const server = await startGameServer(STORE_KINDS[0]);
  try {
    const buffer = await sharp('public/art/rangers/pink.svg').resize(600, 400).png().toBuffer();
    const picture = { name: 'clue.png', mimeType: 'image/png', buffer };
    const links = await demoOn(server.url);
    const gm = await TablePage.open(browser, links.gm);
    const mina = await TablePage.open(browser, links.player, PHONE);
    await mina.join('Mina');
    await mina.pickRanger('Rafa');

    await gm.page.getByRole('tab', { name: 'Journal' }).click();
    await gm.button('New page').click();
    await gm.page.getByLabel('Title').fill('Ransom note');
    await gm.page.getByLabel('Text', { exact: true }).fill(LETTER);
    const page = gm.region('Page: Ransom note');
    await page.locator('[type=file]').setInputFiles(picture);
    await expect(gm.page.getByLabel('Text', { exact: true })).toHaveValue(/\.webp\)/);
    await expect(page).toContainText('Saved.');
    await gm.button('Done').click();
    await expect(page.getByRole('note')).toContainText('The mayor did it');
    await gm.button('Roll Mayor (2d6*10) in private').click();
    await expect(gm.log).toContainText('2d6');
    await gm.button('Show now…').click();
    expect(mina.frames.join()).not.toMatch(/Ransom/);
    await gm.page.getByRole('menuitem', { name: 'Only Mina' }).click();

    const popup = mina.region('Handout: Ransom note');
    await expect(popup.locator('strong')).toHaveText('alone');
    await expect(popup).toContainText('a seal <b>Z</b>');
    await expect(popup.locator('img')).toHaveJSProperty('naturalWidth', 600);
    await expect(popup.getByRole('link')).toHaveText(['the docks', '']);
    expect(mina.frames.join()).not.toMatch(/mayor/i);
    await gm.button('Share…').click();
    await gm.page.getByRole('switch', { name: 'Mina' }).click();
    await expect(popup).toBeHidden();

    await mina.page.clock.install();
    await gm.page.keyboard.press('Escape');
    await gm.button('Show now…').click();
    await gm.page.getByRole('menuitem', { name: /^Everyone/ }).click();
    await expect(popup).toBeVisible();
    const host = await connect(links.gm);
    await host.send({ type: 'scene.add', map: 'quarry' });
    const [park, quarry] = host.all('scene');
    await host.send({ type: 'scene.stage', scene: quarry.id });
    await expect(mina.log).toContainText('The scene changes');
    await mina.page.clock.fastForward(30_000);
    await expect(popup).toBeVisible();
    await host.send({ type: 'scene.stage', scene: park.id });
    await expect(popup).toBeHidden();
    host.close();

    await mina.button('Log').click();
    await mina.page.getByRole('tab', { name: 'Sheet' }).click();
    await mina.button('Change portrait').click();
    await mina.page.getByRole('dialog').locator('[type=file]').setInputFiles(picture);
    await mina.page.getByRole('slider', { name: 'Zoom' }).fill('1.5');
    await mina.button('Save portrait').click();
    const uploaded = gm.region('Party').locator('[style*="/images/"]');
    await expect(uploaded).toHaveCount(1);
    await mina.button('Change portrait').click();
    await mina.button('Use the built-in art').click();
    await expect(uploaded).toHaveCount(0);
    expect([...gm.errors, ...mina.errors]).toEqual([]);
  } finally {
    await server.stop();
  }
});
