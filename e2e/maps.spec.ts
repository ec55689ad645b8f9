import { expect, type Locator, type Route } from '@playwright/test';
import sharp from 'sharp';
import { type GameServer, startGameServer } from '../server/testing/game-server.ts';
import { boardOf, cameraOf, clickCell, dragToken } from './testing/board.ts';
import { PHONE, TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

let server: GameServer;
let gm: TablePage;

test.beforeEach(async ({ browser }) => {
  server = await startGameServer();
  gm = await TablePage.open(browser, server.url);
  await gm.startDemo();
  await gm.page.getByRole('tab', { name: 'Scenes' }).click();
  await gm.button('Upload a map').waitFor();
});

test.afterEach(async ({ browser }) => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  await server.stop();
  expect(gm.errors).toEqual([]);
});

async function drop(bytes: Buffer, ...names: string[]) {
  const dataTransfer = await gm.page.evaluateHandle(
    ([names, bytes]) => {
      const carried = new DataTransfer();
      for (const name of names) carried.items.add(new File([new Uint8Array(bytes)], name));
      return carried;
    },
    [names, [...bytes]] as const,
  );
  await boardOf(gm.page).dispatchEvent('drop', { dataTransfer });
}

const answerMap = () => gm.page.getByRole('dialog').getByRole('button', { name: /^Map/ }).click();

async function choose(scene: string, item: string) {
  await gm.button(`More: ${scene}`).click();
  await gm.page.getByRole('menuitem', { name: item }).click();
}

/** The colour of the map at the middle of someone's screen. */
const groundOf = ({ page }: TablePage) =>
  boardOf(page)
    .locator('canvas')
    .first()
    .evaluate((canvas: HTMLCanvasElement) => {
      const context = canvas.getContext('2d');
      const [red, green] = context.getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data;
      return red > 120 && green < 40 ? 'red' : 'other';
    });

test('a dropped map opens in private, is aligned, and reaches a phone with the party', async ({
  browser,
}) => {
  const watcher = await TablePage.open(browser, await gm.link('Spectator'), PHONE);
  await drop(Buffer.from('not a picture'), 'notes.png');
  await expect(gm.region('Uploads').getByRole('alert')).toBeVisible();

  const create = { width: 1450, height: 1160, channels: 3, background: '#f00' } as const;
  await drop(await sharp({ create }).png().toBuffer(), 'Crypt.png');
  await answerMap();
  await expect(gm.region('Private scene')).toContainText('The players are in Park plaza');
  await expect.poll(() => groundOf(gm)).toBe('red');

  await gm.button('Align the grid').click();
  const before = Number(await gm.page.getByLabel('Pixels a cell').inputValue());
  const { x, y, scale } = await cameraOf(gm.page);
  const at = (cells: number) => (cells * 72.5 * scale) / before;
  await gm.page.mouse.move(x + at(2), y + at(9));
  await gm.page.mouse.down();
  await gm.page.mouse.move(x + at(7) + 1, y + at(12), { steps: 3 });
  await gm.page.mouse.up();
  await gm.page.getByLabel('Cells across').fill('5');
  await expect(gm.page.getByLabel('Pixels a cell')).toHaveValue('72.5');
  await gm.button('Keep this grid').click();
  await expect(gm.button('Open Crypt')).toContainText('20 × 16');
  expect(watcher.frames.join()).not.toContain('Crypt');

  await gm.button('Bring the party').click();
  await expect(gm.region('Private scene')).toBeHidden();
  await expect.poll(() => groundOf(watcher)).toBe('red');
  await gm.page.reload();
  await gm.page.getByRole('tab', { name: 'Scenes' }).click();
  await choose('Crypt', 'Align the grid');
  await expect(gm.page.getByLabel('Pixels a cell')).toHaveValue('72.5');
});

test('maps dropped or chosen together each make a scene, unless cancelled', async () => {
  const create = { width: 200, height: 200, channels: 3, background: '#f00' } as const;
  const buffer = await sharp({ create }).png().toBuffer();
  const rows = gm.region('Uploads').getByRole('listitem');
  const held: Route[] = [];
  await gm.page.route(/filename=Attic/, (route) => held.push(route));
  await drop(buffer, 'Attic.png', 'Barn.png', 'Cellar.png');
  await answerMap();
  await rows.filter({ hasText: 'Barn' }).getByLabel('Cancel the upload').click();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(rows).toHaveText([/Attic.*Align the grid/, /Cellar.*Open/]);

  const choosing = gm.page.waitForEvent('filechooser');
  await gm.button('Upload a map').click();
  const names = ['Dock', 'Eyrie', 'Ford', 'Gate', 'Hut'];
  const files = names.map((name) => ({ name: `${name}.png`, mimeType: 'image/png', buffer }));
  await (await choosing).setFiles(files);
  for (const name of ['Attic', 'Cellar', ...names])
    await expect(gm.button(`Open ${name}`)).toBeVisible();
  await expect(gm.button('Open Barn')).toBeHidden();

  await test.step('a Foundry scene and its picture make one', async () => {
    const scene = { width: 500, height: 500, grid: 100, lights: [{ x: 400, y: 400, dim: 10 }] };
    await gm.page.locator('[data-drop=map] input[type=file][multiple]').setInputFiles([
      { name: 'art.png', mimeType: 'image/png', buffer },
      {
        name: 'Inn.json',
        mimeType: 'application/json',
        buffer: Buffer.from(JSON.stringify(scene)),
      },
    ]);
    await expect(rows).toHaveText(['Inn.json5 × 5 cells · 1 light']);
    await expect(gm.region('No picture')).toBeHidden();
  });
});

test('a pasted picture becomes a scene, unless it came with text for a field', async () => {
  const create = { width: 200, height: 200, channels: 3, background: '#f00' } as const;
  const bytes = [...(await sharp({ create }).png().toBuffer())];
  const isClaimed = (target: Locator) =>
    target.evaluate((element, bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', 'From a spreadsheet');
      clipboardData.items.add(new File([new Uint8Array(bytes)], 'image.png'));
      const init = { clipboardData, bubbles: true, cancelable: true };
      return !element.dispatchEvent(new ClipboardEvent('paste', init));
    }, bytes);
  expect(await isClaimed(boardOf(gm.page))).toBe(true);
  await answerMap();
  await expect(gm.button('Open Pasted picture')).toBeVisible();
  await gm.page.getByRole('tab', { name: 'Log' }).click();
  expect(await isClaimed(gm.page.getByLabel('Message'))).toBe(false);

  await test.step('a toast keeps clear of the notices', async () => {
    await gm.page.keyboard.press('Control+Shift+Z');
    const toast = gm.page.getByRole('region', { name: 'Notifications' }).getByRole('listitem');
    await expect
      .poll(async () => {
        const [above, below] = [
          await gm.region('Uploads').boundingBox(),
          await toast.boundingBox(),
        ];
        return below.y - above.y - above.height;
      })
      .toBeGreaterThan(0);
  });
});

test('a copy is prepared on hexes without a word to the players', async ({ browser }) => {
  const watcher = await TablePage.open(browser, await gm.link('Spectator'));
  await cameraOf(watcher.page);
  const heard = () => watcher.frames.filter((frame) => /"(frame|signal)"/.test(frame));
  await choose('Park plaza', 'Duplicate');
  await gm.button('Open Park plaza (2)').click();
  await choose('Park plaza (2)', 'Name, scale and grid');
  await gm.page.getByRole('radio', { name: 'Hex columns' }).click();
  await gm.button('Save').click();
  await expect(boardOf(gm.page)).toHaveAttribute('data-shape', 'flat');

  await gm.button('Fit the map').click();
  await gm.page.getByRole('tab', { name: 'Enemies' }).click();
  await gm.page.locator('button[draggable]').first().click();
  await clickCell(gm.page, { x: 5, y: 15 });
  await expect.poll(() => gm.frames.join()).toContain('"cell":{"x":5,"y":15}');
  await dragToken(gm.page, { x: 5, y: 15 }, { x: 10, y: 17 });
  await expect.poll(() => gm.frames.join()).toContain('"cell":{"x":10,"y":17}');

  const shot = await cameraOf(gm.page);
  await gm.page.getByRole('tab', { name: 'Scenes' }).click();
  await choose('Park plaza (2)', 'Name, scale and grid');
  await gm.page.getByRole('textbox', { name: 'Name' }).fill('Ambush');
  await gm.button('Save').click();
  await expect(gm.button('Open Ambush')).toBeVisible();
  expect(await cameraOf(gm.page)).toEqual(shot);

  await choose('Ambush', 'Delete');
  await expect(gm.region('Private scene')).toBeHidden();
  expect(heard()).toEqual([]);
});
