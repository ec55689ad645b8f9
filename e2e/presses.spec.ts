import { expect, type Locator } from '@playwright/test';
import { connect } from '#shared/client/index.ts';
import { cameraOf } from './testing/board.ts';
import { demoOn } from './testing/demo.ts';
import { downlinkOf } from './testing/downlink.ts';
import { pressSettled } from './testing/keys.ts';
import { DESKTOP, PHONE, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';
import { giveTurn } from './testing/turns.ts';

/** The pause between the halves of a person's double press. */
const GAP_MS = 150;
const DELAY_MS = 250;

/** Presses a control, and then the same spot again, whatever is there by then. */
async function twice(control: Locator, by: 'mouse' | 'finger' = 'mouse') {
  const page = control.page();
  await expect(control).toBeEnabled();
  await control.hover();
  const { x, y, width, height } = await control.boundingBox();
  const press = (slip: number) =>
    by === 'mouse'
      ? page.mouse.click(x + width / 2 + slip, y + height / 2)
      : page.touchscreen.tap(x + width / 2 + 4 * slip, y + height / 2);
  await Promise.all([press(0), page.waitForTimeout(GAP_MS).then(() => press(2))]);
}

async function seated(browser, link: string, device = DESKTOP, delay = 0) {
  const person = await TablePage.open(browser, 'about:blank', device);
  const downlink = await downlinkOf(person.page, delay);
  await person.page.goto(link);
  return Object.assign(person, { downlink });
}

test('a fight over a delayed connection, with every button pressed twice', async ({
  browser,
  server,
}) => {
  const links = await demoOn(server.url);
  const seat = await connect(links.gm);
  const told = (words: RegExp) => seat.all('entry').filter(({ text }) => words.test(text));
  const gm = await seated(browser, links.gm, DESKTOP, DELAY_MS);
  const ana = await seated(browser, links.player, PHONE, DELAY_MS);

  await ana.page.getByLabel('Your name').fill('Ana');
  await twice(ana.button('Join the table'), 'finger');
  await twice(ana.page.getByRole('dialog').getByRole('button', { name: 'Imani' }), 'finger');
  await twice(ana.action('Morph'), 'finger');
  await expect(ana.action('Demorph')).toBeVisible();

  await twice(gm.button('Start fight'));
  await giveTurn(seat, 'Static squad');
  await expect(gm.acting).toContainText('Static squad');
  await twice(gm.action('Blast'));
  await twice(gm.targets.first());
  await expect(gm.log).toContainText(/Static \d (hits|misses)/);

  await twice(gm.button('Pass to Imani'));
  await expect(ana.actions).toContainText('Your turn');
  await twice(ana.button('Pass to Rivet squad'), 'finger');
  await expect(gm.acting).toContainText('Rivet squad');

  await twice(gm.button('Undo'));
  await twice(gm.button('Undo Ana’s step'));
  await expect(ana.log).toContainText('The GM undid your last step');
  await expect(gm.acting).toContainText('Imani');
  await twice(gm.button('Timeline'));
  await twice(gm.button('Close'));
  await twice(gm.button('End fight'));
  // A seat's commands are run in order, so nothing from the presses can come after this.
  await gm.say('Well played.');
  await expect(gm.log).toContainText('Well played.');

  const once = [
    /Ana plays/,
    /morphs/,
    /Initiative!/,
    /^Static \d (hits|misses)/,
    /undid/,
    /is over/,
  ];
  for (const words of once) expect(told(words), String(words)).toHaveLength(1);
  expect(seat.all('fight')).toEqual([]);
  expect([...gm.errors, ...ana.errors]).toEqual([]);
  seat.close();
});

test('on an instant connection a double click acts once, except on a stepper', async ({
  browser,
  server,
}) => {
  const links = await demoOn(server.url);
  const seat = await connect(links.gm);
  const gm = await TablePage.open(browser, links.gm);

  const [{ scene }] = seat.all('token');
  await seat.send({ type: 'walls.edit', scene, add: [[16, 6, 16, 7, 'closed']] });
  await expect.poll(() => gm.frames.join()).toContain('[16,6,16,7,"closed"]');
  const { x, y, scale } = await cameraOf(gm.page);
  const clickDoor = () => gm.page.mouse.click(x + 16 * scale, y + 6.5 * scale);
  await Promise.all([clickDoor(), gm.page.waitForTimeout(GAP_MS).then(clickDoor)]);

  await twice(gm.button('Start fight'));
  await gm.say('Ready?');
  await expect(gm.log).toContainText('Ready?');
  expect(seat.all('fight')).toHaveLength(1);
  expect(seat.all('walls').flatMap(({ walls }) => walls)).toContainEqual([16, 6, 16, 7, 'open']);

  const before = (await cameraOf(gm.page)).scale;
  await twice(gm.button('Zoom in'));
  const zoomed = (await cameraOf(gm.page)).scale;
  await gm.button('Zoom out').click();
  const step = zoomed / (await cameraOf(gm.page)).scale;
  expect(zoomed).toBeCloseTo(before * step ** 2, 0);
  seat.close();
});

test('a held or repeated Enter acts once, and a later press acts again', async ({
  browser,
  server,
}) => {
  const gm = await TablePage.open(browser, (await demoOn(server.url)).gm);
  const { keyboard } = gm.page;
  await gm.button('Start fight').focus();
  // `press` waits for the page before it lets go, so on a busy machine it would release the second press.
  await Promise.all([
    keyboard.down('Enter'),
    keyboard.up('Enter'),
    gm.page.waitForTimeout(GAP_MS).then(() => keyboard.down('Enter')),
  ]);
  await expect(gm.button('End fight')).toBeEnabled();
  await pressSettled(gm.page);
  // The key is still down, so this is a repeat.
  await keyboard.down('Enter');
  await keyboard.up('Enter');
  await gm.say('Still fighting?');
  await expect(gm.log).toContainText('Still fighting?');
  await expect(gm.log).not.toContainText('The fight is over.');
  await pressSettled(gm.page);
  await gm.button('End fight').press('Enter');
  await expect(gm.log).toContainText('The fight is over.');
});

test('presses made during a silent cut wait in sight, and outlast a reload', async ({
  browser,
  server,
}) => {
  const ana = await seated(browser, (await demoOn(server.url)).player);
  await ana.join('Ana');
  await ana.pickRanger('Rafa');
  const waiting = ana.region('Waiting for the server').getByRole('listitem');

  const mend = ana.downlink.cut();
  await ana.action('Morph').click();
  await expect(ana.action('Morph')).toBeDisabled();
  await expect(ana.page.locator('header hgroup').first()).not.toContainText('Online');
  await pressSettled(ana.page);
  await ana.action('Morph').click({ force: true });
  await ana.say('/r 2d6');
  await ana.say('Never mind');
  await expect(waiting).toHaveText([/^Morph/, /^\/r 2d6/, /^Never mind/]);
  await expect(ana.offlineNotice).toBeVisible({ timeout: 10_000 });
  await ana.button('Give up Never mind').click();
  await expect(waiting).toHaveCount(2);

  await ana.page.goto('about:blank');
  mend();
  await ana.page.goBack();
  await expect(
    ana.page.getByText('“/r 2d6” was waiting, and has gone through.').first(),
  ).toBeVisible();
  await expect(ana.log.getByText('Rafa morphs')).toHaveCount(1);
  await expect(ana.log.getByRole('listitem').filter({ hasText: '2d6' })).toHaveCount(1);
  await expect(ana.log).not.toContainText('Never mind');
  await expect(waiting).toHaveCount(0);
});
