import { type Browser, expect } from '@playwright/test';
import sharp from 'sharp';
import { connect } from '#shared/client/index.ts';
import { chromiumWith } from '../scripts/programs.mjs';
import { startGameServer } from '../server/testing/game-server.ts';
import { freeOrigin, startCaddy, startNginx } from '../server/testing/proxies.ts';
import { dragToken } from './testing/board.ts';
import { DESKTOP, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

// Browsers treat localhost as secure, which would hide what a LAN lacks.
const args = ['--host-resolver-rules=MAP rollcall.* 127.0.0.1', '--no-proxy-server'];
test.use({ launchOptions: chromiumWith(...args) });

const cleanUps: (() => Promise<void>)[] = [];
test.afterEach(async ({ browser }) => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  await Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp()));
});

const open = (browser: Browser, url: string) =>
  TablePage.open(browser, url, { ...DESKTOP, ignoreHTTPSErrors: true });

/** Invites, joins, moves and uploads. `direct` is the server's own address. */
async function play(browser: Browser, gm: TablePage, origin: string, direct: string) {
  const link = await gm.link('Player');
  expect(new URL(link).origin).toBe(origin);
  const mina = await open(browser, link);
  await mina.join('Mina');
  await expect(gm.button(/^2 connected/)).toBeVisible();

  const witness = await connect(link.replace(origin, direct), { name: 'Witness' });
  const [{ cell }] = witness.all('token');
  witness.close();
  const to = { x: cell.x, y: cell.y - 3 };
  await dragToken(gm.page, cell, to);
  await expect.poll(() => mina.frames.join()).toContain(`"cell":${JSON.stringify(to)}`);
  await mina.page.close();

  // Noise, so that it is over the 1 MB that nginx allows by default.
  const noise = { type: 'gaussian', mean: 128, sigma: 60 } as const;
  const create = { width: 700, height: 700, channels: 3, background: '#000', noise } as const;
  const buffer = await sharp({ create }).png().toBuffer();
  expect(buffer.length).toBeGreaterThan(2 ** 20);
  await gm.page.getByRole('tab', { name: 'Scenes' }).click();
  const choosing = gm.page.waitForEvent('filechooser');
  await gm.button('Upload a map').click();
  const tile = gm.page.waitForResponse(/\/tiles\//);
  await (await choosing).setFiles({ name: 'Crypt.png', mimeType: 'image/png', buffer });
  expect((await tile).status()).toBe(200);
  expect([...gm.errors, ...mina.errors]).toEqual([]);
}

test('a table is played over plain http', async ({ browser }) => {
  const server = await startGameServer(
    'level',
    [],
    ['--origin', 'http://rollcall.test', '--allow-guest-tables'],
  );
  cleanUps.push(server.stop);
  const origin = server.url.replace('127.0.0.1', 'rollcall.test');
  const gm = await open(browser, origin);
  expect(await gm.page.evaluate('isSecureContext')).toBe(false);
  await gm.startDemo();
  await play(browser, gm, origin, server.url);

  await gm.page.goto(origin.replace('.test', '.example.com'));
  await expect(gm.page.getByText('--origin http://rollcall.example.com')).toBeVisible();
});

test('a table is played behind nginx with TLS, and the host key is asked for once', async ({
  browser,
}) => {
  const server = await startGameServer('level', [], ['--proxy', '--host-key', 'open sesame']);
  cleanUps.push(server.stop);
  const origin = await freeOrigin();
  const nginx = await startNginx(origin, [server.url]);
  cleanUps.push(nginx.stop);
  const gm = await open(browser, origin);
  await gm.button('Try the demo').click();
  const key = gm.page.getByLabel('Host key', { exact: true });
  await key.fill('open barley');
  await key.press('Enter');
  await expect(key).toHaveAccessibleDescription(/not this server’s/);
  await key.fill('open sesame');
  await key.press('Enter');
  await play(browser, gm, origin, server.url);

  await gm.button('Table').click();
  await gm.page.getByRole('menuitem', { name: 'Export table' }).click();
  const saving = gm.page.waitForEvent('download');
  await gm.page
    .getByRole('dialog')
    .getByRole('button', { name: /^(Export|Download)/ })
    .click();
  const zip = await (await saving).path();
  await gm.page.goto(origin);
  await gm.button('Import a table').click();
  await gm.page.locator('input[type=file]').setInputFiles(zip);
  await expect(gm.page.getByRole('heading', { name: 'Your table is imported' })).toBeVisible();
});

test('a table is played behind Caddy from the printed host link, and by a player who must poll', async ({
  browser,
}) => {
  // Invite makes the server fetch its own address, so the name must be a loopback one.
  const origin = await freeOrigin('localhost');
  const server = await startGameServer('level', [], ['--url', origin]);
  cleanUps.push(server.stop);
  const caddy = await startCaddy(origin, [server.url]);
  cleanUps.push(caddy.stop);
  const [hostLink] = /https:\S+\/host#\S+/.exec(server.output());
  const gm = await open(browser, hostLink);
  await gm.startDemo();
  await play(browser, gm, origin, server.url);

  const ana = await open(browser, 'about:blank');
  await ana.page.routeWebSocket(/socket\.io/, (socket) => socket.close());
  await ana.page.goto(await gm.link('Player'));
  await ana.join('Ana');
  await gm.page.getByRole('tab', { name: 'Log' }).click();
  await gm.say('Can you hear me?');
  await expect(ana.log).toContainText('Can you hear me?');
  // Only a polled handshake offers an upgrade.
  expect(ana.frames[0]).toContain('"upgrades":["websocket"]');
});
