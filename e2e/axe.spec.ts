import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Locator } from '@playwright/test';
import { type GameServer, startGameServer } from '../server/testing/game-server.ts';
import { connect } from '../shared/client/index.ts';
import { GAMES } from '../shared/systems/registry.ts';
import { demoOn } from './testing/demo.ts';
import { TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

const DIALOG = '[role=dialog]';
const TAB = '[role=tabpanel]:not([hidden])';

let server: GameServer;

test.beforeAll(async () => {
  server = await startGameServer();
});
test.afterEach(({ browser }) => Promise.all(browser.contexts().map((context) => context.close())));
test.afterAll(() => server.stop());

/** Runs every rule on the page, or on the only part of it that has changed. */
async function audit({ page }: TablePage, screen: string, part = 'html') {
  // Lazy content leaves its place empty until it has loaded.
  await expect(page.locator(`${part}:empty, ${DIALOG} > div:empty`)).toHaveCount(0);
  await expect(page.getByRole('progressbar', { name: 'Loading…' })).toHaveCount(0);
  // There are no frames, so axe need not open a second page to join their results.
  const { violations } = await new AxeBuilder({ page }).include(part).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
  );
  expect.soft(found, screen).toEqual([]);
}

async function auditDialog(person: TablePage, opener: Locator) {
  await opener.click();
  await expect(person.button('Close')).toBeVisible();
  await audit(person, opener.toString(), DIALOG);
  await person.button('Close').click();
}

async function auditTabs(person: TablePage) {
  const tabs = person.page.getByRole('tablist', { name: 'Panels' }).getByRole('tab');
  for (const [index, name] of (await tabs.allTextContents()).entries()) {
    await tabs.nth(index).click();
    await audit(person, `${name} tab`, TAB);
  }
}

test('the front page and the dead ends', async ({ browser }) => {
  const visitor = await TablePage.open(browser, server.url);
  await audit(visitor, 'front page');
  await auditDialog(visitor, visitor.button('New table'));
  await auditDialog(visitor, visitor.button('Import a table'));
  const guarded = await startGameServer('level', [], ['--host-key', 'open sesame']);
  try {
    await visitor.page.goto(guarded.url);
    await auditDialog(visitor, visitor.button('Try the demo'));
  } finally {
    await guarded.stop();
  }
  const { player } = await demoOn(server.url);
  for (const url of [`${server.url}/nowhere`, player.split('#')[0]]) {
    await visitor.page.goto(url);
    await expect(visitor.page.getByRole('link', { name: 'Go to the front page' })).toBeVisible();
    await audit(visitor, url);
  }
});

for (const system of GAMES.keys()) {
  test(`a player’s way in to ${system}`, async ({ browser }) => {
    const mina = await TablePage.open(browser, (await demoOn(server.url, system)).player);
    const dialog = mina.page.locator(DIALOG);
    await expect(mina.button('Join the table')).toBeVisible();
    await audit(mina, 'name form');
    await mina.join('Mina');
    await expect(mina.button('Build your own')).toBeVisible();
    await audit(mina, 'picker', DIALOG);
    await mina.button('Build your own').click();
    await expect(dialog.locator('form')).toBeVisible();
    await audit(mina, 'builder', DIALOG);
    const steps = await dialog.getByRole('list', { name: 'Steps' }).getByRole('button').all();
    for (const step of steps.slice(1)) {
      await step.click();
      await audit(mina, await step.innerText(), DIALOG);
    }
    await mina.button('Close').click();
    await mina.page.locator('[data-shortcut=answer]').getByRole('button').click();
    await dialog.locator('button:has(b)').first().click();
    await mina.page.getByRole('tab', { name: 'Sheet' }).click();
    await expect(mina.button('Full size')).toBeVisible();
    await audit(mina, 'table and sheet');
  });
}

test('a fight, as the GM, a spectator and a replay show it', async ({ browser }) => {
  const links = await demoOn(server.url);
  const seat = await connect(links.gm);
  const idOf = (name: string) => seat.all('actor').find((actor) => actor.name === name).id;
  const [actor, target] = [idOf('Rafa'), idOf('Rivet')];
  await seat.send({ type: 'fight.start' });
  await seat.send({ type: 'actor.act', actor, action: 'strike', target, waive: true });
  seat.close();
  (await connect(links.player, { name: 'Mina' })).close();

  const gm = await TablePage.open(browser, links.gm);
  await gm.button('Find Rafa').click();
  await gm.action('Strike').click();
  await gm.button('Zoom in').press('Tab');
  await expect(gm.page.getByRole('tooltip')).toBeAttached();
  await audit(gm, 'table, with a tooltip');
  await auditDialog(gm, gm.button('Amend'));
  await auditTabs(gm);
  await gm.button('Table').press('Enter');
  await expect(gm.page.getByRole('menu')).toBeVisible();
  await audit(gm, 'menu');
  const item = (name: string) => gm.page.getByRole('menuitem', { name });
  await auditDialog(gm, item('Export table'));
  await gm.button('Table').click();
  await auditDialog(gm, item('Delete table'));
  for (const name of ['Hand a ranger', 'Move to another device', 'Make co-GM', 'Remove from']) {
    await gm.button(/^\d+ connected/).click();
    await expect(gm.button('Seat: Mina')).toBeVisible();
    if (name === 'Hand a ranger') await audit(gm, 'people', DIALOG);
    await gm.button('Seat: Mina').click();
    await auditDialog(gm, item(name));
  }
  for (const name of [
    'Who is where',
    'Keyboard shortcuts',
    'Invite',
    'Search',
    'Stunt',
    'Conditions',
    'Edit',
  ]) {
    await auditDialog(gm, gm.button(name));
  }
  await gm.button('Timeline').click();
  const fight = gm.page.getByRole('button', { name: /^Fight 1/ });
  await expect(fight).toBeVisible();
  await audit(gm, 'timeline', DIALOG);
  await fight.click();
  await expect(gm.region('Replay controls')).toBeVisible();
  await audit(gm, 'replay');
  await auditDialog(gm, gm.button('Recap'));

  const spectator = await TablePage.open(browser, links.spectator);
  await expect(spectator.region('Audience')).toBeVisible();
  await audit(spectator, 'spectator');
  const address = new URL(links.spectator);
  address.searchParams.set('view', 'overlay');
  const overlay = await TablePage.open(browser, address.href);
  await expect(overlay.acting).toBeVisible();
  await audit(overlay, 'stream overlay');
});
