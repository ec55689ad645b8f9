import type { Page } from '@playwright/test';
import type { Point } from '#shared/grid/grid.ts';

/** Puts fingers down, moves them and lifts them, which Playwright's own touchscreen cannot. */
export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  return (type: 'touchStart' | 'touchMove' | 'touchEnd', ...points: Point[]) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
}
