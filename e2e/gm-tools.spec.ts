import { expect } from '@playwright/test';
import { type GameServer, startGameServer } from '../server/testing/game-server.ts';
import { boardOf, clickCell, dragToken, pointOf } from './testing/board.ts';
import { PHONE, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

let server: GameServer;

test.afterEach(async ({ browser }) => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  await server.stop();
});

test('the GM runs a fight, and bends its rules', async ({ browser }) => {
  server = await startGameServer('level');
  const gm = await TablePage.open(browser, server.url);
  await gm.startDemo();
  const ana = await TablePage.open(browser, await gm.link('Player'), PHONE);
  await ana.join('Ana');
  await ana.pickRanger('Rafa');
  const dialog = gm.page.getByRole('dialog');
  const field = (label: string) => dialog.getByLabel(label, { exact: true });
  const press = (name: string) => dialog.getByRole('button', { name, exact: true }).click();
  const hp = ana.actions.getByRole('meter', { name: 'HP' });

  async function giveTurn(name: string) {
    const marker = gm
      .region('Turn order')
      .getByRole('button', { name: new RegExp(`^${name}(,|$)`) });
    await marker.click();
    await gm.page.getByRole('menuitem', { name: 'Give the turn' }).click();
    await expect(ana.acting).toContainText(name);
  }

  await test.step('a player undoes their own morph', async () => {
    await ana.action('Morph').click();
    await expect(ana.action('Demorph')).toBeVisible();
    await ana.button('Undo').click();
    await expect(gm.log).toContainText('Ana undid');
    await expect(ana.action('Morph')).toBeVisible();
  });

  await test.step('the GM edits a ranger', async () => {
    await clickCell(gm.page, { x: 14, y: 10 });
    await gm.button('Edit').click();
    await field('HP').fill('90');
    await press('Save');
    await expect(field('HP')).toHaveAccessibleDescription(/at most the maximum/);
    await field('Maximum HP').fill('90');
    await field('Energy').fill('0');
    await press('Save');
    await expect(hp).toHaveAttribute('value', '90');
  });

  await test.step('a squad is dragged onto a ranger, and attacks as one', async () => {
    await gm.button('Start fight').click();
    await giveTurn('Rivet squad');
    await dragToken(gm.page, { x: 15, y: 13 }, { x: 14, y: 10 });
    await gm.button('Attack with all').click();
    await expect(ana.log).toContainText(/4 Rivets attack: \d of 4 hit/);
  });

  await test.step('one of its attacks is amended, and the amendment undone', async () => {
    const before = await hp.getAttribute('value');
    await gm.log.getByRole('button', { name: 'Amend' }).first().click();
    await dialog.getByRole('radio', { name: 'Hit' }).check();
    await field('Target').selectOption({ label: 'Rafa' });
    await field('Damage').fill('200');
    await press('Amend');
    await expect(ana.log).toContainText('hits Rafa for 200. Rafa is knocked out!');
    await expect(gm.log.locator('del').filter({ hasText: 'Rivet' })).toHaveCount(1);
    await gm.button('Undo').click();
    await expect(hp).toHaveAttribute('value', String(before));
  });

  await test.step('the GM attacks for a player, waiving energy and range', async () => {
    await giveTurn('Rafa');
    await clickCell(gm.page, { x: 14, y: 10 });
    await gm.action('Strike').click();
    await clickCell(gm.page, { x: 20, y: 8 });
    await gm.button('Do it anyway').click();
    await expect(ana.log).toContainText(/Rafa (hits|misses) Static/);
    await gm.page.keyboard.press('Escape');
  });

  await test.step('a stunt refuses a negative cost, and leaves a condition', async () => {
    await clickCell(gm.page, { x: 14, y: 10 });
    await gm.button('Stunt').click();
    await field('What happens').fill('Stares into the sun');
    await field('Condition').fill('Dazed');
    await field('Target').selectOption({ label: 'Rafa' });
    await field('Cost in energy').fill('-3');
    await press('Resolve');
    await expect(field('Cost in energy')).toHaveAccessibleDescription(/cannot be negative/);
    await field('Cost in energy').fill('0');
    await press('Resolve');
    await expect(ana.actions).toContainText('Dazed');
  });

  await test.step('a new enemy is saved, dragged onto the map and uses its gimmick', async () => {
    await gm.page.getByRole('tab', { name: 'Enemies' }).click();
    await gm.button('Edit Jukebrute').click();
    await field('Name').fill('Discobrute');
    await press('Save as new');
    const listed = gm.page.getByRole('button', { name: /^Discobrute/ });
    await expect(listed).toBeVisible();
    expect(ana.frames.join()).not.toContain('Discobrute');
    const targetPosition = await pointOf(gm.page, { x: 17, y: 9 });
    await listed.dragTo(boardOf(gm.page), { targetPosition });
    await giveTurn('Discobrute');
    await gm.action('Floor Filler').click();
    await expect(ana.log).toContainText('Discobrute: Floor Filler!');
  });

  expect([...gm.errors, ...ana.errors]).toEqual([]);
});
