import { expect } from '@playwright/test';
import { clickCell } from './testing/board.ts';
import { awardXp, buildRanger, newDay, openTab, startAtLevel } from './testing/characters.ts';
import { TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';
import {
  combineZords,
  fireCombinedWeapon,
  growMonster,
  summonZord,
  unleashFinisher,
} from './testing/zord-steps.ts';

test.use({ reducedMotion: 'no-preference' });

test('a whole episode, from building rangers to the next day', async ({ browser, server }) => {
  const body = JSON.stringify({ system: 'power-d6', name: 'Episode one' });
  const { links } = await (
    await fetch(`${server.url}/api/tables`, { method: 'POST', body })
  ).json();
  const gm = await TablePage.open(browser, links.gm);
  const [ana, ben] = [
    await TablePage.open(browser, links.player),
    await TablePage.open(browser, links.player),
  ];

  async function place(foe: string, x: number) {
    await openTab(gm, 'Enemies');
    await gm.page
      .getByRole('button', { name: new RegExp(`^${foe} \\d`) })
      .first()
      .click();
    await clickCell(gm.page, { x, y: 10 });
    await openTab(gm, 'Log');
  }

  await test.step('two players build rangers', async () => {
    await startAtLevel(gm, 3);
    await ana.join('Ana');
    await buildRanger(ana, 'Nova', 'Red');
    await ben.join('Ben');
    await buildRanger(ben, 'Kit', 'Blue');
    await openTab(gm, 'Team');
    await gm.button('Pick Nova Cannon').click();
  });

  await test.step('soldiers ambush them, and they morph', async () => {
    await place('Rivet', 16);
    await expect(ana.log).toContainText('3 Rivets appear!');
    await gm.button('Start fight').click();
    for (const player of [ana, ben]) await player.action('Morph').click();
    await gm.openNextRoundWith('Rivet squad');
    await gm.button('Bots').click();
    await gm.button('Play Rivet squad’s turn').click();
    await expect(ben.log).toContainText(/Rivet \d (hits|misses) (Nova|Kit)/);
    await gm.page.keyboard.press('Escape');
  });

  await test.step('the monster falls to the combined weapon, and grows', async () => {
    await place('Gridlock', 17);
    await clickCell(gm.page, { x: 17, y: 10 });
    await gm.button('Edit').click();
    await gm.page.getByRole('dialog').getByLabel('HP', { exact: true }).fill('13');
    await gm.button('Save').click();
    await gm.openNextRoundWith('Nova');
    await fireCombinedWeapon(ana, 'Gridlock');
    await growMonster(gm);
    await expect(ben.page.getByText('20 ft grid')).toBeVisible();
  });

  await test.step('the zords combine for the finisher', async () => {
    for (const player of [ana, ben]) await summonZord(player);
    await combineZords(gm, 'Nova');
    await gm.openNextRoundWith('Kit');
    await unleashFinisher(ben, 'Giant Gridlock');
    await expect(ana.actions).toContainText('only once a battle');
    await gm.button('End fight').click();
  });

  await test.step('XP, a level and a new day', async () => {
    await expect(gm.region('Victory')).toContainText('60 for a monster');
    await gm.button(/^Award \d+ XP each$/).click();
    await expect(gm.region('Victory')).toBeHidden();
    await awardXp(gm, 300);
    await ana.button('Level up').click();
    await ana.button('Choose an upgrade').click();
    await ana.page.getByRole('radio', { name: /Deep reserves/ }).check();
    await ana.page.getByRole('dialog').locator('[type=submit]').click();
    await expect(gm.log).toContainText('Deep reserves');
    await newDay(gm);
    await expect(ben.log).toContainText('dawns');
  });
  expect([gm, ana, ben].flatMap(({ errors }) => errors)).toEqual([]);
});
