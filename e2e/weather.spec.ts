import { expect, type Page } from '@playwright/test';
import { connect } from '#shared/client/index.ts';
import { boardOf, dragToken } from './testing/board.ts';
import { demoOn } from './testing/demo.ts';
import { TablePage } from './testing/table-page.ts';
import { test } from './testing/test.ts';

test.use({ reducedMotion: 'no-preference' });

/** How many of the board's canvases change over the next few frames. */
const changingCanvases = (page: Page) =>
  boardOf(page).evaluate(async (board) => {
    const canvases = [...board.querySelectorAll('canvas')];
    const cleared = new Set<HTMLCanvasElement>();
    const { prototype } = CanvasRenderingContext2D;
    const original = Object.getOwnPropertyDescriptor(prototype, 'clearRect');
    prototype.clearRect = function clearRect(...box) {
      cleared.add(this.canvas);
      original?.value.apply(this, box);
    };
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    Object.defineProperty(prototype, 'clearRect', { ...original });
    return canvases.filter((canvas) => cleared.has(canvas)).length;
  });

test('rain redraws only its own canvas, takes no press, and stops for reduced motion', async ({
  browser,
  server,
}) => {
  const links = await demoOn(server.url);
  const { page, errors } = await TablePage.open(browser, links.gm);
  const gm = await connect(links.gm);
  const scene = gm.all('scene')[0].id;
  const canvases = boardOf(page).locator('canvas');
  await expect(canvases).not.toHaveCount(0);
  const usual = await canvases.count();

  await gm.send({ type: 'scene.ambience', scene, weather: 'rain' });
  await expect(canvases).toHaveCount(usual + 1);
  await expect.poll(() => changingCanvases(page)).toBe(1);
  await dragToken(page, { x: 15, y: 13 }, { x: 16, y: 14 });
  await expect.poll(() => gm.all('token').map(({ cell }) => cell)).toContainEqual({ x: 16, y: 14 });

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(() => changingCanvases(page)).toBe(0);
  await expect(canvases).toHaveCount(usual + 1);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await gm.send({ type: 'scene.ambience', scene, weather: 'clear' });
  await expect(canvases).toHaveCount(usual);
  gm.close();
  expect(errors).toEqual([]);
});
