import type { Page } from '@playwright/test';

declare global {
  var watched: { pressed: number; answer: number; filled: number };
}

/** Chromium reports no event that is answered faster than this. */
const LEAST_REPORTED_MS = 16;
/** A page that has not changed for this long has finished answering. */
const QUIET_MS = 250;

export interface Timing {
  /** From the input to the next paint, as the Event Timing API gives it. */
  readonly answer: number;
  /** Until the page's last change was painted, with whatever had to be fetched. */
  readonly filled: number;
}

export const fitStopwatch = (page: Page) =>
  page.evaluate((durationThreshold) => {
    globalThis.watched = { pressed: 0, answer: 0, filled: 0 };
    addEventListener(
      'pointerdown',
      ({ timeStamp }) => {
        globalThis.watched = { pressed: timeStamp, answer: durationThreshold, filled: 0 };
      },
      { capture: true },
    );
    const events = { type: 'event', durationThreshold };
    new PerformanceObserver((list) => {
      for (const { name, startTime, duration } of list.getEntries())
        if (/down|up|click/.test(name) && startTime > watched.pressed - 1)
          watched.answer = Math.max(watched.answer, duration);
    }).observe(events);
    new MutationObserver(() =>
      requestAnimationFrame(() =>
        setTimeout(() => {
          watched.filled = performance.now() - watched.pressed;
        }),
      ),
    ).observe(document.body, { childList: true, subtree: true });
  }, LEAST_REPORTED_MS);

/** Waits for the page to fall quiet, and gives the last press's times. */
export async function lastPress(page: Page): Promise<Timing> {
  await page.waitForFunction(
    (quiet) =>
      performance.now() - watched.pressed > Math.max(watched.filled, watched.answer) + quiet,
    QUIET_MS,
    { polling: 50 },
  );
  return page.evaluate(() => ({ ...watched, filled: Math.max(watched.answer, watched.filled) }));
}
