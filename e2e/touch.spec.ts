import { expect } from '@playwright/test';
import { connect, type Seat } from '#shared/client/index.ts';
import { cameraOf, pointOf } from './testing/board.ts';
import { demoOn } from './testing/demo.ts';
import { fingersOn } from './testing/fingers.ts';
import { PHONE, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';
import { giveTurn } from './testing/turns.ts';

const START = { x: 14, y: 10 };
const STEP = { x: 15, y: 10 };
const NEAR = { x: 15, y: 9 };
const FAR = { x: 20, y: 8 };

let gm: Seat;

test.afterEach(() => gm.close());

test('a player wins a fight by touch alone', async ({ browser, server }) => {
  const links = await demoOn(server.url);
  gm = await connect(links.gm);
  const must = async (command) => expect(await gm.send(command)).toMatchObject({ ok: true });
  const idAt = ({ x, y }) => gm.all('token').find(({ cell }) => cell.x === x && cell.y === y)?.id;
  const [rafa, near, far] = [START, NEAR, FAR].map(idAt);
  const others = gm.all('token').filter(({ id }) => ![rafa, near, far].includes(id));
  await must({
    type: 'token.remove',
    token: others.filter(({ side }) => side !== 'party').map(({ id }) => id),
  });
  const standing = (id) => gm.get('health', id)?.points.hp > 0;
  const attacks = () => gm.all('entry').filter(({ text }) => /^Rafa (hits|misses)/.test(text));

  const mina = await TablePage.open(browser, links.player, PHONE);
  const { page } = mina;
  const touch = await fingersOn(page);
  await page.getByLabel('Your name').fill('Mina');
  await mina.button('Join the table').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Rafa' }).tap();
  await mina.action('Morph').tap();

  /** A new fight, so that Rafa has a turn whatever the dice did. */
  async function takeTurn() {
    if (gm.all('fight').length > 0) await must({ type: 'fight.end' });
    await expect(mina.acting).toBeHidden();
    await must({ type: 'fight.start' });
    await giveTurn(gm, 'Rafa');
    await expect(mina.actions).toContainText('Your turn');
  }

  await test.step('a pinch from the token moves nothing, and lifting a finger moves it', async () => {
    await takeTurn();
    const [{ scale }, at] = [await cameraOf(page), await pointOf(page, START)];
    const other = { x: at.x, y: at.y + 100 };
    await touch('touchStart', at);
    await touch('touchMove', await pointOf(page, STEP));
    await touch('touchStart', await pointOf(page, STEP), other);
    await touch('touchMove', { x: at.x + 90, y: at.y }, other);
    await touch('touchEnd');
    await expect.poll(async () => (await cameraOf(page)).scale).toBeGreaterThan(scale);
    expect(idAt(START)).toBe(rafa);

    // Hesitating opens the token's menu, and the drag still goes ahead.
    await touch('touchStart', await pointOf(page, START));
    await expect(page.getByRole('menu', { name: 'Rafa' })).toBeVisible();
    await touch('touchMove', await pointOf(page, STEP));
    await expect(page.getByRole('menu')).toBeHidden();
    await touch('touchEnd');
    await expect.poll(() => idAt(STEP)).toBe(rafa);
  });

  await test.step('a long press offers attacks, and a tap elsewhere only closes it', async () => {
    async function holdEnemy() {
      await touch('touchStart', await pointOf(page, NEAR));
      await expect(page.getByRole('menu')).toContainText('to hit');
      await touch('touchEnd');
    }
    await holdEnemy();
    const { x, y } = await pointOf(page, { x: 15, y: 8 });
    await page.touchscreen.tap(x, y);
    await expect(page.getByRole('menu')).toBeHidden();
    await holdEnemy();
    await page.getByRole('menuitem', { name: 'Strike' }).tap();
    await expect(page.getByLabel('Captions').getByText(/^Rafa (hits|misses)/)).toBeInViewport();
    expect(idAt(STEP)).toBe(rafa);
    const pass = mina.passes.first();
    const warns = await pass.getAttribute('aria-haspopup');
    await pass.tap();
    if (warns) await mina.button('Pass anyway').tap();
    await expect(mina.actions).not.toContainText('Your turn');
  });

  await test.step('aiming brings a target into view, to be tapped until it falls', async () => {
    if (standing(near)) await must({ type: 'token.remove', token: [near] });
    await must({ type: 'actor.edit', actor: far, settings: [{ dial: 'hp', value: 1 }] });
    expect((await pointOf(page, FAR)).x).toBeGreaterThan(PHONE.viewport.width);
    while (standing(far)) {
      await takeTurn();
      const before = attacks().length;
      await mina.action('Blast').tap();
      await expect(mina.targets.first()).toBeVisible();
      await expect
        .poll(async () => (await pointOf(page, FAR)).x)
        .toBeLessThan(PHONE.viewport.width);
      const { x, y } = await pointOf(page, FAR);
      await page.touchscreen.tap(x, y);
      await expect.poll(attacks).toHaveLength(before + 1);
    }
    await expect(mina.log).toContainText('Static 1 is knocked out!');
  });

  await test.step('every button fits a finger, and the sheet is one tap away', async () => {
    const cramped = await page
      .getByRole('button')
      .evaluateAll((buttons) =>
        buttons
          .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 40)
          .map((one) => one.outerHTML),
      );
    expect(cramped).toEqual([]);
    await mina.button('Sheet').tap();
    await expect(page.getByRole('tabpanel', { name: 'Sheet' })).toContainText('Red Ranger');
  });

  await test.step('a phone that comes back online checks its connection', async () => {
    const heard = mina.frames.length;
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await expect.poll(() => mina.frames.slice(heard).join()).toContain('no such question');
  });

  expect(mina.errors).toEqual([]);
});
