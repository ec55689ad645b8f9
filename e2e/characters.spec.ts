import { expect } from '@playwright/test';
import {
  awardXp,
  buildRanger,
  inOwnSheet,
  levelUp,
  newDay,
  openTab,
  startAtLevel,
} from './testing/characters.ts';
import { PHONE, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

test('players build rangers, make checks, level up and see a new day', async ({
  browser,
  server,
}) => {
  const gm = await TablePage.open(browser, server.url);
  await gm.startDemo();
  const link = await gm.link('Player');
  const ana = await TablePage.open(browser, link);
  const ben = await TablePage.open(browser, link, PHONE);

  await test.step('a player builds a ranger and sees the dice', async () => {
    await ana.join('Ana');
    await buildRanger(ana, 'Nova', 'Teal');
    await expect(ana.region('Latest roll')).toContainText(/\d \+ 20 = \d+ HP/);
    await ana.button('Hide the roll').click();
  });

  await test.step('bad input gets its reason beside the field, and loses nothing', async () => {
    await ben.join('Ben');
    await ben.button('Build your own').click();
    await ben.button('Surprise me').click();
    await ben.page.getByRole('radio', { name: 'Gold' }).check();
    await expect(ben.page.getByText('Gold is close to Juno’s yellow.')).toBeVisible();
    const name = ben.page.getByLabel('Name', { exact: true });
    await name.fill('x'.repeat(10_000));
    await ben.button('Zord').click();
    await ben.button('Roll HP and join').click();
    await expect(name).toHaveAccessibleDescription(/at most 40 characters/);
    await expect(name).toHaveValue('x'.repeat(10_000));
    await name.fill('Kit');
    await ben.page.getByRole('radio', { name: 'Teal' }).check();
    await ben.button('Zord').click();
    await expect(ben.page.getByText('Nova is already the Teal Ranger.')).toBeInViewport();
    await ben.button('Ranger').click();
    await ben.page.getByRole('radio', { name: 'Gold' }).check();
    await ben.button('Zord').click();
    await ben.button('Roll HP and join').click();
    await expect(ben.actions).toContainText('Kit');
  });

  await test.step('the sheet rolls skills, keeps notes private and prints alone', async () => {
    await openTab(ana, 'Sheet');
    await ana.page.getByLabel('Notes').fill('I owe Otto a sandwich');
    await ana.page.getByLabel('New item').fill('Grappling hook');
    await ana.button('Add item').click();
    await ana.button('Perception +2').click();
    await expect(gm.log).toContainText('Nova rolls Perception');
    expect(gm.frames.join()).toContain('sandwich');
    expect(ben.frames.join()).not.toContain('sandwich');
    await ana.button('Full size').click();
    await ana.page.emulateMedia({ media: 'print' });
    await expect(ana.page.getByRole('dialog').getByText('Grappling hook')).toBeVisible();
    await expect(ana.page.locator('canvas').first()).toBeHidden();
    await ana.page.emulateMedia({ media: 'screen' });
    await ana.button('Close').click();
  });

  await test.step('the GM asks for a secret check, and rolls for someone absent', async () => {
    await openTab(gm, 'Sheet');
    await gm.button('Ask for a check').click();
    await gm.page.getByRole('switch', { name: 'Secret' }).click();
    await gm.button('Ask').click();
    await expect(ana.region('Rolls asked for')).toContainText('against a secret target');
    await ana.button('Roll for Nova').click();
    await gm.button('Roll for Rafa').click();
    await openTab(gm, 'Log');
    await expect(gm.log).toContainText(/GM only\s*Rafa/);
    expect(ana.frames.join()).not.toContain('check.judged');
  });

  await test.step('XP, a level with its upgrade, and a new day', async () => {
    await awardXp(gm, 300);
    await levelUp(ana, 4);
    await openTab(ana, 'Sheet');
    await inOwnSheet(ana, 'Choose an upgrade').click();
    await ana.page.getByRole('radio', { name: 'Fleet of foot' }).check();
    await ana.button('Take the upgrade').click();
    await expect(ana.page.getByRole('article')).toContainText('40 ft');
    await startAtLevel(gm, 5);
    await newDay(gm);
  });

  expect([gm, ana, ben].flatMap(({ errors }) => errors)).toEqual([]);
});
