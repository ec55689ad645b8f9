import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { connect } from '#shared/client/index.ts';
import { chromiumWith } from '../scripts/programs.mjs';
import { hostSecret } from '../server/access/host.ts';
import { type GameServer, startGameServer } from '../server/testing/game-server.ts';
import { PHONE, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

// One server under two names, which share no storage in the browser.
const NAMES = ['old.test', 'new.test'];
const at = (name: string, link: string) => link.replace('127.0.0.1', name);
test.use({
  launchOptions: chromiumWith('--host-resolver-rules=MAP *.test 127.0.0.1', '--no-proxy-server'),
});

let server: GameServer;
let links: Record<string, string>;
test.beforeEach(async ({ request }) => {
  const origins = NAMES.flatMap((name) => ['--origin', `http://${name}`]);
  server = await startGameServer('level', [], origins);
  const headers = { Authorization: `Bearer ${await hostSecret(server.storage.options.data)}` };
  const data = { system: 'power-d6', name: 'Squad' };
  ({ links } = await (await request.post(`${server.url}/api/tables`, { data, headers })).json());
});
test.afterEach(async ({ browser }) => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  await server.stop();
});

test('a GM who is not the host saves their link, and it opens the table at a new address', async ({
  page,
}) => {
  const gm = new TablePage(page);
  await page.goto(at('old.test', links.gm));
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    gm.button('Save as a file').click(),
  ]);
  await expect(gm.region('Keep your GM link')).toBeHidden();

  await page.goto(at('new.test', links.player));
  await gm.join('gm');
  await expect(page.getByLabel('Your name')).toHaveAccessibleDescription(/paste your GM link/);
  await page.getByText('Are you the GM?').click();
  await gm.button('Open it here').click();
  await expect(page.getByLabel('Link you kept')).toHaveAccessibleDescription(/the whole link/);
  await page.getByLabel('Link you kept').fill(await readFile(await file.path(), 'utf8'));
  await gm.button('Open it here').click();
  await expect(gm.button('Invite')).toBeVisible();
  await expect(page).toHaveURL(/new\.test/);
});

test('a connected player’s name makes no second seat, and can move theirs', async ({ browser }) => {
  const [gm, laptop] = [await connect(links.gm), await connect(links.player, { name: 'Jo Ann' })];
  const phone = await TablePage.open(browser, links.player, PHONE);
  await phone.join(' JOANN');
  await phone.button('I’m Jo Ann, on another device').click();
  await expect.poll(() => gm.all('claim')).toHaveLength(1);
  await gm.send({ type: 'claim.approve', claim: gm.all('claim')[0].id });
  await expect(phone.page.getByRole('dialog')).toBeVisible();
  expect([laptop.status, gm.all('seat').length]).toEqual(['closed', 2]);

  await gm.send({ type: 'seat.remove', seat: laptop.viewer.seat });
  await phone.button('Join again').click();
  await expect(phone.page.getByLabel('Your name')).toBeVisible();

  const theo = await connect(links.player, { name: 'Theo' });
  await phone.join('Theo');
  await phone.button('I’m Theo, on another device').click();
  await expect(phone.button('Cancel the request')).toBeVisible();
  await gm.send({ type: 'seat.remove', seat: theo.viewer.seat });
  await expect(phone.page.getByText('Theo’s seat was removed')).toBeVisible();
  gm.close();
});
