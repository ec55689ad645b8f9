import { expect } from '@playwright/test';
import { connect } from '#shared/client/index.ts';
import { type GameServer, startGameServer } from '../server/testing/game-server.ts';
import { PHONE, TablePage } from './testing/table-page.ts';
import { test, violations } from './testing/test.ts';

let server: GameServer;
let links: Record<string, string>;
test.beforeEach(async ({ request }) => {
  server = await startGameServer('redis');
  const data = { system: 'power-d6', name: 'Squad', demo: true };
  ({ links } = await (await request.post(`${server.url}/api/tables`, { data })).json());
});
test.afterEach(async ({ browser }) => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  await server.stop();
});

const heading = ({ page }: TablePage, name: string) => page.getByRole('heading', { name });

async function choose(person: TablePage, seat: string, item: string) {
  await person.button(/\d+ connected/).click();
  await person.button(`Seat: ${seat}`).click();
  await person.page.getByRole('menuitem', { name: item }).click();
}

async function replaceLink(gm: TablePage, tab: string) {
  await gm.page.getByRole('tab', { name: tab }).click();
  await gm.button('Replace link…').click();
  await gm.button('Replace link').click();
  await expect(gm.button('Replace link')).toBeHidden();
}

test('the GM replaces links, hands over a ranger, and removes a player', async ({ page }) => {
  const gm = new TablePage(page);
  const [mina, thief] = [await connect(links.player, { name: 'Mina' }), await connect(links.gm)];
  await page.goto(links.gm);
  await gm.button('Invite').click();
  await replaceLink(gm, 'Players');
  await expect(page.getByRole('textbox', { name: 'Player link' })).not.toHaveValue(links.player);
  await replaceLink(gm, 'GM');
  await expect.poll(() => thief.status).toBe('closed');
  expect(await page.evaluate('JSON.stringify(localStorage)')).not.toContain(
    `secret\\":\\"${links.gm.split('#')[1]}`,
  );
  await page.reload();

  await choose(gm, 'Mina', 'Hand a ranger');
  await gm.button('Hand over').click();
  await expect.poll(() => mina.get('seat', mina.viewer.seat).actor).not.toBeNull();
  await choose(gm, 'Mina', 'Remove');
  await page.getByRole('switch', { name: 'Lock the table' }).last().click();
  await gm.button('Remove').click();
  await expect.poll(() => mina.status).toBe('closed');
  await expect(connect(await gm.link('Player'), { name: 'Mina' })).rejects.toThrow(/locked/);
});

test('a player keeps one seat through a new link, a spell as co-GM and a move to a phone', async ({
  page,
  browser,
}) => {
  const gm = await connect(links.gm);
  const mina = new TablePage(page);
  const playerLink = () => links.player.replace(/#.*/, `#${gm.get('link', 'player').secret}`);
  await page.goto(links.player);
  await mina.join('Mina');
  await mina.pickRanger('Rafa');
  const { id: seat } = gm.all('seat').find(({ name }) => name === 'Mina');
  await gm.send({ type: 'link.replace', role: 'player' });
  await page.goto(playerLink());
  await expect(mina.actions).toContainText('Rafa');

  await gm.send({ type: 'seat.promote', seat, role: 'gm' });
  await mina.button('Invite').click();
  await expect(page.getByRole('dialog').getByRole('tab')).toHaveText(['Players', 'Spectators']);
  await mina.button('Close').click();
  await mina.button('Table').click();
  await expect(page.getByRole('menuitem')).toHaveText(['Export table…', 'Storage…', 'Discord…']);
  await page.keyboard.press('Escape');
  await mina.button(/^View as/).click();
  await page.getByRole('menuitem', { name: /spectator/i }).click();
  await expect(page.getByText('Watching', { exact: true })).toBeVisible();
  await gm.send({ type: 'seat.promote', seat, role: 'player' });
  await expect(mina.actions).toContainText('Rafa');
  await expect(page.getByText('The GM has changed your role').first()).toBeVisible();

  await choose(mina, 'Mina', 'Move to another device');
  const link = await page.getByRole('textbox', { name: 'Seat link' }).inputValue();
  const phone = await TablePage.open(browser, 'about:blank', PHONE);
  await phone.page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
  });
  await phone.page.goto(link);
  await expect(heading(mina, 'You no longer have a seat here')).toBeVisible();
  await expect(phone.actions).toBeVisible();
  await phone.page.reload();
  await expect(phone.actions).toBeVisible();
  await gm.send({ type: 'seat.remove', seat });
  await expect(phone.page.getByText('The GM has removed your seat')).toBeVisible();
  await phone.page.reload();
  await expect(heading(phone, 'Check your link')).toBeVisible();
  await expect(heading(phone, 'Your seats at this table')).toBeHidden();
  expect([gm.all('seat').length, ...mina.errors, ...phone.errors]).toEqual([1]);
  gm.close();
});

test('a player on a new device asks for their seat, and gets it once the GM approves', async ({
  page,
  browser,
}) => {
  const laptop = await connect(links.player, { name: 'Ana' });
  const ranger = laptop.all('actor').find(({ side }) => side === 'party');
  await laptop.send({ type: 'seat.claim', actor: ranger.id });
  await laptop.send({ type: 'chat.say', text: '/w GM I am the traitor' });
  laptop.close();
  const gm = new TablePage(page);
  await page.goto(links.gm);
  await expect(gm.button(/^1 connected/)).toBeVisible();

  const ana = await TablePage.open(browser, links.player, PHONE);
  await ana.button('I’m Ana').click();
  await expect(gm.button('Approve')).toBeVisible();
  await ana.button('Cancel the request').click();
  await expect(gm.button('Approve')).toBeHidden();

  await gm.button(/^View as/).click();
  await page.getByRole('menuitem', { name: 'A new player' }).click();
  await expect(gm.region('Viewing as')).toBeVisible();
  await ana.join(' ana');
  await gm.button('Decline').click();
  await expect(ana.page.getByText('The GM did not give you Ana’s seat')).toBeVisible();
  await gm.button('Back to GM').click();

  await ana.button('I’m Ana').click();
  await expect(heading(ana, 'Waiting for the GM')).toBeVisible();
  await ana.page.reload();
  const code = await ana.page.getByText(/^\d{4}$/).innerText();
  await expect(gm.button('Approve')).toHaveAccessibleDescription(new RegExp(code));
  expect(ana.frames.join()).not.toContain('traitor');
  await gm.button('Approve').click();
  await expect(ana.actions).toContainText(ranger.name);
  expect(ana.frames.join()).toContain('traitor');
  expect([...gm.errors, ...ana.errors]).toEqual([]);
});

test('a table tells of an outage, and reloads once for an upgrade with nothing lost', async ({
  page,
}) => {
  const gm = new TablePage(page);
  await page.goto(links.gm);
  await expect(gm.button('Invite')).toBeVisible();
  await server.storage.redis.kill();
  await expect(page.getByText('The server cannot save')).toBeVisible();
  await server.storage.redis.start();
  await expect(page.getByText('The server cannot save')).toBeHidden();

  // The worst case: the page is told of a build that reloading never brings.
  let loads = 0;
  page.on('load', () => loads++);
  await page.route(page.url(), (route, request) =>
    request.isNavigationRequest()
      ? route.continue()
      : route.fulfill({ body: '<script src="/newer.js"></script>' }),
  );
  await server.kill();
  await expect(gm.offlineNotice).toBeVisible();
  for (const text of ['First', 'Second']) await gm.say(text);
  await server.restart();
  await expect(page.getByText('Rollcall has been updated').first()).toBeVisible();
  await expect(gm.log.getByText(/First|Second/)).toHaveCount(2);

  await Promise.all([page.waitForResponse(page.url()), server.restart()]);
  await gm.say('Third');
  await expect(gm.log).toContainText('Third');
  expect(loads).toBe(1);

  await page.evaluate(() =>
    document.head.append(Object.assign(document.createElement('script'), { text: '1' })),
  );
  await expect.poll(() => violations.splice(0).join()).toContain('script-src');
});
