import { expect } from '@playwright/test';
import { connect } from '#shared/client/index.ts';
import { startGameServer } from '../server/testing/game-server.ts';
import { boardOf, cameraOf, clickCell, dragToken, pointOf } from './testing/board.ts';
import { test } from './testing/test.ts';

test('the GM measures, draws and brings a phone along', async ({ page, browser, request }) => {
  const server = await startGameServer();
  const data = { system: 'power-d6', name: 'Tools', demo: true };
  const { links } = await (await request.post(`${server.url}/api/tables`, { data })).json();
  const witness = await connect(links.spectator);
  const phone = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true });
  try {
    let ruler = [];
    witness.on('signal', (signal) => {
      if (signal.type === 'ruler') ruler = signal.points;
    });
    const press = (name, on = page) => on.getByRole('button', { name, exact: true }).click();
    const drawn = () =>
      witness
        .all('drawing')
        .map(({ shape }) => shape)
        .sort();
    await Promise.all([page.goto(links.gm), phone.goto(links.gm)]);
    await expect(boardOf(phone)).toBeVisible();

    await press('Draw');
    await dragToken(page, { x: 12, y: 9 }, { x: 13, y: 11 });
    await press('Cone template');
    await dragToken(page, { x: 14, y: 10 }, { x: 17, y: 10 });
    await press('Text');
    await page.getByLabel('Type, then tap the map').fill('Trap');
    await clickCell(page, { x: 13, y: 9 });
    await expect.poll(drawn).toEqual(['cone', 'pen', 'text']);
    await press('Eraser');
    await clickCell(page, { x: 16, y: 10 });
    await expect.poll(drawn).toEqual(['pen', 'text']);
    await page.keyboard.press('Control+z');
    await expect.poll(drawn).toHaveLength(3);

    await press('Tools', phone);
    await press('Ruler', phone);
    for (const cell of [
      { x: 14, y: 10 },
      { x: 15, y: 11 },
      { x: 16, y: 10 },
    ]) {
      const { x, y } = await pointOf(phone, cell);
      await phone.touchscreen.tap(x, y);
    }
    await expect.poll(() => ruler).toHaveLength(3);

    const before = await cameraOf(phone);
    await press('Zoom in');
    await cameraOf(page);
    await press('Bring everyone here');
    await expect.poll(() => cameraOf(phone)).not.toEqual(before);

    await phone.close();
    await expect.poll(() => ruler).toEqual([]);
    await press('Clear all drawings');
    await expect.poll(drawn).toEqual([]);
  } finally {
    witness.close();
    await server.stop();
  }
});
