import { expect } from '@playwright/test';
import { connect } from '#shared/client/index.ts';
import { startGameServer } from '../server/testing/game-server.ts';
import { boardOf, cameraOf } from './testing/board.ts';
import { PHONE, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

test('a spectator watches a fight live, and learns no secret', async ({ browser, request }) => {
  const server = await startGameServer();
  const data = { system: 'power-d6', name: 'Show', demo: true };
  const { links } = await (await request.post(`${server.url}/api/tables`, { data })).json();
  const director = await connect(links.gm);
  const must = async (command) =>
    expect(await director.send({ ...command, waive: true })).toMatchObject({ ok: true });
  const named = (name) => director.all('token').find((token) => token.name.startsWith(name)).id;
  const [gm, fan] = await Promise.all([
    TablePage.open(browser, links.gm, PHONE),
    TablePage.open(browser, links.spectator),
  ]);
  const captions = fan.region('Captions');
  const act = (action, target?) =>
    must({ type: 'actor.act', actor: named('Rafa'), action, target });
  try {
    await test.step('the camera and captions follow the story', async () => {
      await expect(fan.region('Party')).toContainText('Rafa');
      const opening = await cameraOf(fan.page);
      await must({ type: 'fight.start' });
      await act('morph');
      await expect(captions).toContainText('Rafa morphs');
      expect((await cameraOf(fan.page)).scale).toBeGreaterThan(opening.scale);

      await fan.button('Zoom out').click();
      const own = await cameraOf(fan.page);
      await act('strike', named('Rivet'));
      await expect(captions).toContainText(/roll(:|, but) a (hit|miss)/);
      expect(await cameraOf(fan.page)).toEqual(own);
      await fan.button('Follow the action').click();
      expect(await cameraOf(fan.page)).not.toEqual(own);
    });

    await test.step('reactions reach the table until the GM turns them off', async () => {
      await gm.button('1 connected, 1 watching').click();
      await Promise.all([
        gm.page.locator('[data-reaction=cheer]').waitFor(),
        fan.button('Cheer').click(),
      ]);
      await gm.page.getByRole('switch', { name: 'Spectators can react' }).click();
      await expect(fan.button('Cheer')).toBeHidden();
    });

    await test.step('a title card takes the table’s place', async () => {
      await gm.page.getByLabel('Title card').fill('Snack break');
      await gm.button('Pause broadcast').click();
      await expect(fan.page.getByRole('heading', { name: 'Snack break' })).toBeVisible();
      await expect(boardOf(fan.page)).toHaveCount(0);
      await gm.button('Resume broadcast').click();
      await expect(fan.region('Turn order')).toBeVisible();
    });

    await test.step('the hidden monster is in no frame and nowhere on the page', async () => {
      const seen = fan.frames.join() + (await fan.page.content());
      expect(seen).toContain('Rivet');
      expect(seen).not.toMatch(/gridlock/i);
      expect(seen).not.toContain(named('Gridlock'));
    });

    await test.step('an overlay keeps its option, and loses its secret and its ground', async () => {
      await fan.page.goto(links.spectator.replace('#', '?view=overlay#'));
      await expect(fan.region('Party')).toBeVisible();
      await expect(fan.page).toHaveURL(/\?view=overlay$/);
      await expect(boardOf(fan.page)).toHaveCount(0);
      await expect(fan.page.locator('body')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
    });

    await test.step('it opens on the last attack, and reads out a move', async () => {
      await expect(captions).toContainText(/Rafa (hits|misses) Rivet/);
      await must({ type: 'token.move', token: named('Otto'), to: { x: 12, y: 14 } });
      await must({ type: 'chat.say', text: '/roll 1d6' });
      await expect(fan.region('Announcements')).toContainText(/Otto moves.*GM rolls 1d6/);
    });

    await test.step('a shown page fills it, without the secret, until it is withdrawn', async () => {
      const [handout, text] = ['ransomnote', 'Come alone.\n\n:::secret\nIt is a trap.\n:::'];
      await must({ type: 'handout.add', pages: [{ id: handout, title: 'Ransom', text }] });
      await must({ type: 'handout.show', handout });
      await expect(fan.region('Handout: Ransom')).toHaveText('RansomCome alone.');
      expect(fan.frames.join()).not.toContain('a trap');
      await must({ type: 'handout.withdraw', handout });
      await expect(fan.region('Handout: Ransom')).toBeHidden();
    });
    expect([...gm.errors, ...fan.errors]).toEqual([]);
  } finally {
    director.close();
    await Promise.all([gm, fan].map(({ page }) => page.context().close()));
    await server.stop();
  }
});
