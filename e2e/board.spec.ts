import { type Browser, expect, type Page } from '@playwright/test';
import { connect, type Seat, type Signal } from '#shared/client/index.ts';
import { type GameServer, startGameServer } from '../server/testing/game-server.ts';
import { boardOf, cameraOf, clickCell, dragToken, holdToken, pointOf } from './testing/board.ts';
import { demoOn } from './testing/demo.ts';
import { downlinkOf } from './testing/downlink.ts';
import { fingersOn } from './testing/fingers.ts';
import { TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';
import { giveTurn } from './testing/turns.ts';

test.use({ reducedMotion: 'no-preference' });

const RED = { x: 14, y: 10 };
const RIVETS = [
  { x: 15, y: 9 },
  { x: 15, y: 11 },
];

let server: GameServer;
let links: Record<'gm' | 'player' | 'spectator', string>;
/** A second GM, who reports what the server holds. */
let witness: Seat;
let signals: Signal[];

test.beforeAll(async () => {
  server = await startGameServer();
});
test.afterAll(() => server.stop());
test.beforeEach(async () => {
  links = await demoOn(server.url);
  witness = await connect(links.gm);
  signals = [];
  witness.on('signal', (signal) => signals.push(signal));
});
test.afterEach(() => witness.close());

const tokenAt = ({ x, y }) => witness.all('token').find(({ cell }) => cell.x === x && cell.y === y);
const cellOf = (token) => witness.get('token', token.id)?.cell;

async function open(page: Page, link: string) {
  await page.goto(link);
  await expect(boardOf(page)).toBeVisible();
}

async function phone(browser: Browser) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true });
  return { page, touch: await fingersOn(page) };
}

test('a drag is seen live, Escape cancels it, and letting go commits it', async ({ page }) => {
  await open(page, links.gm);
  const red = tokenAt(RED);
  await holdToken(page, RED, { x: 17, y: 10 });
  const lastSignal = () => signals.at(-1);
  await expect.poll(lastSignal).toMatchObject({ drags: [{ token: red.id, to: { x: 17, y: 10 } }] });
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect.poll(lastSignal).toMatchObject({ drags: [{ to: null }] });
  expect(cellOf(red)).toEqual(RED);

  await dragToken(page, RED, { x: 16, y: 10 });
  await expect.poll(() => cellOf(red)).toEqual({ x: 16, y: 10 });
});

test('a token that moves between the press and the drag still lands under the pointer', async ({
  page,
}) => {
  const downlink = await downlinkOf(page);
  await open(page, links.gm);
  const red = tokenAt(RED);
  async function dragAfter(from, to, meanwhile) {
    const [start, end] = [await pointOf(page, from), await pointOf(page, to)];
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await meanwhile();
    // Messages arrive in order, so the page has then heard of the move.
    const text = `Off to ${to.x}`;
    await witness.send({ type: 'chat.say', text });
    await expect(page.getByRole('log')).toContainText(text);
    await page.mouse.move(end.x, end.y, { steps: 4 });
    await page.mouse.up();
    await expect.poll(() => cellOf(red)).toEqual(to);
  }

  await test.step('its own last move is answered', async () => {
    const release = downlink.stall();
    await dragToken(page, RED, { x: 17, y: 10 });
    await expect.poll(() => cellOf(red)).toEqual({ x: 17, y: 10 });
    await dragAfter({ x: 17, y: 10 }, { x: 18, y: 12 }, release);
  });

  await test.step('someone else moves it', () =>
    dragAfter({ x: 18, y: 12 }, { x: 16, y: 12 }, () =>
      witness.send({ type: 'token.move', token: red.id, to: RED }),
    ));
});

test('a click on a shaded cell moves the selected token', async ({ page }) => {
  await open(page, links.gm);
  const red = tokenAt(RED);
  await clickCell(page, RED);
  await clickCell(page, { x: 17, y: 11 });
  await expect.poll(() => cellOf(red)).toEqual({ x: 17, y: 11 });
});

test('the GM box-selects a group, then moves, hides and removes it', async ({ page }) => {
  await open(page, links.gm);
  const rivets = RIVETS.map(tokenAt);
  const [from, to] = [await pointOf(page, { x: 16, y: 8 }), await pointOf(page, RIVETS[1])];
  await page.keyboard.down('Shift');
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x - 10, to.y + 10);
  await page.mouse.up();
  await page.keyboard.up('Shift');

  await dragToken(page, RIVETS[1], { x: 17, y: 11 });
  await expect.poll(() => rivets.map(cellOf)).toEqual(RIVETS.map(({ y }) => ({ x: 17, y })));
  const moved = await pointOf(page, { x: 17, y: 11 });
  await page.mouse.click(moved.x, moved.y, { button: 'right' });
  await page.getByRole('menuitem', { name: 'Hide', exact: true }).click();
  await expect
    .poll(() => rivets.map(({ id }) => witness.get('token', id).hidden))
    .toEqual([true, true]);
  await page.keyboard.press('Delete');
  await expect.poll(() => rivets.map(cellOf)).toEqual([undefined, undefined]);
});

test('Backspace leaves a selected ranger on the map', async ({ page }) => {
  await open(page, links.gm);
  const [red, rivet] = [RED, RIVETS[0]].map(tokenAt);
  await clickCell(page, RED);
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Escape');
  await clickCell(page, RIVETS[0]);
  await page.keyboard.press('Backspace');
  await expect.poll(() => cellOf(rivet)).toBeUndefined();
  expect(cellOf(red)).toEqual(RED);
});

test('on a phone, a refusal leaves the turn order in sight', async ({ browser }) => {
  const { page } = await phone(browser);
  await open(page, links.gm);
  const gm = new TablePage(page);
  await gm.button('Start fight').click();
  await expect(gm.acting).toBeVisible();
  await giveTurn(witness, 'Rafa');
  await expect(gm.acting).toContainText('Rafa');
  await expect(gm.action('Morph')).toBeVisible();
  await gm.action('Blast').click();
  await gm.targets.first().click();
  const turns = await gm.region('Turn order').boundingBox();
  const toasts = page.getByRole('region', { name: 'Notifications' }).getByRole('list');
  await expect(toasts).toContainText('Do it anyway');
  expect((await toasts.boundingBox()).y).toBeGreaterThan(turns.y + turns.height);
  await page.close();
});

test('on a phone, an empty map closes in on a player’s new ranger', async ({
  browser,
  request,
}) => {
  const data = { system: 'power-d6', name: 'Empty' };
  const made = await (await request.post(`${server.url}/api/tables`, { data })).json();
  const { page } = await phone(browser);
  await page.goto(made.links.player);
  const mina = new TablePage(page);
  await mina.join('Mina');
  await mina.pickRanger('Rafa');
  await expect.poll(async () => (await cameraOf(page)).scale).toBeGreaterThanOrEqual(44);
  await page.close();
});

test('a spectator’s drag pans the map and moves nobody', async ({ page }) => {
  await open(page, links.spectator);
  const before = await cameraOf(page);
  await dragToken(page, RED, { x: 16, y: 10 });
  await expect
    .poll(async () => (await cameraOf(page)).x)
    .toBeCloseTo(before.x + 2 * before.scale, 0);
  expect(tokenAt(RED)).toBeDefined();
});

test('a wheel zooms about the pointer', async ({ page }) => {
  await open(page, links.gm);
  const [{ scale }, at] = [await cameraOf(page), await pointOf(page, RED)];
  await page.mouse.move(at.x, at.y);
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await cameraOf(page)).scale).toBeGreaterThan(scale);
  expect((await pointOf(page, RED)).x).toBeCloseTo(at.x, 0);
});

test('a pinch from a token moves nothing, a finger moves it, a long press pings', async ({
  browser,
}) => {
  const { page, touch } = await phone(browser);
  await open(page, links.gm);
  const red = tokenAt(RED);
  const [{ scale }, at] = [await cameraOf(page), await pointOf(page, RED)];
  const other = { x: at.x - 100, y: at.y };
  await touch('touchStart', at);
  await touch('touchStart', at, other);
  await touch('touchMove', { x: at.x - 30, y: at.y }, other);
  await touch('touchEnd');
  await expect.poll(async () => (await cameraOf(page)).scale).toBeLessThan(scale);
  expect(signals).toEqual([]);

  await touch('touchStart', await pointOf(page, RED));
  await touch('touchMove', await pointOf(page, { x: 13, y: 9 }));
  await touch('touchEnd');
  await expect.poll(() => cellOf(red)).toEqual({ x: 13, y: 9 });

  await touch('touchStart', await pointOf(page, RED));
  await expect.poll(() => signals.at(-1).type).toBe('ping');
  await touch('touchEnd');
  expect(cellOf(red)).toEqual({ x: 13, y: 9 });
  await page.close();
});

test('a drop does what the drag showed, though a ranger steps under the pointer', async ({
  page,
}) => {
  await open(page, links.gm);
  const [red, rivet, other] = [RED, ...RIVETS].map(tokenAt);
  const spot = { x: 18, y: 13 };
  await clickCell(page, RIVETS[0]);
  await page.keyboard.down('Shift');
  await clickCell(page, RIVETS[1]);
  await page.keyboard.up('Shift');
  await holdToken(page, RIVETS[0], spot);
  await witness.send({ type: 'token.move', token: red.id, to: spot });
  await witness.send({ type: 'chat.say', text: 'Stepped in' });
  await expect(new TablePage(page).log).toContainText('Stepped in');
  await page.mouse.up();
  await expect.poll(() => cellOf(other)).toEqual({ x: 18, y: 15 });
  expect(cellOf(rivet)).not.toEqual(spot);
  expect(witness.all('charge')).toEqual([]);
});

test('a token takes a drag from the prop under it, and Escape puts a dragged prop back', async ({
  page,
}) => {
  const scene = witness.get('table', 'table').stage;
  const box = { x: RED.x + 0.5, y: RED.y + 0.5, width: 3, height: 1 };
  const props = [{ builtIn: 'crate', name: 'Rug', box, blocksMovement: false }];
  await witness.send({ type: 'prop.add', scene, props });
  const rug = () => witness.all('prop').find(({ name }) => name === 'Rug').box;
  await open(page, links.gm);
  const red = tokenAt(RED);
  const corner = { x: 13, y: 10 };

  await holdToken(page, corner, { x: 13, y: 13 });
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await page.keyboard.press('Escape');
  await dragToken(page, RED, { x: 17, y: 10 });
  await expect.poll(() => cellOf(red)).toEqual({ x: 17, y: 10 });
  expect(rug()).toMatchObject(box);

  // Hit-testing stops while the camera moves, and must be back for the next press.
  const { scale } = await cameraOf(page);
  await page.mouse.wheel(0, 100);
  await expect.poll(async () => (await cameraOf(page)).scale).toBeLessThan(scale);
  const camera = await cameraOf(page);
  await dragToken(page, corner, { x: 13, y: 13 });
  await expect.poll(rug).toMatchObject({ x: box.x, y: box.y + 3 });
  expect(await cameraOf(page)).toEqual(camera);
});
