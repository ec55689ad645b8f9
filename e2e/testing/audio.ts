import type { Page } from '@playwright/test';

const HOUR_MS = 3_600_000;

/** An audio element that is playing. */
export interface Heard {
  readonly src: string;
  readonly volume: number;
  /** When its file would have begun, by the computer's true clock. */
  readonly origin: number;
}

declare const heard: () => Heard[];

export const BLOCKED = 'The browser blocked sound.';

function trackAudio([blocked, clockError]: readonly [string, number]) {
  const elements = new Set<HTMLMediaElement>();
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function (this: HTMLMediaElement) {
    elements.add(this);
    const started = play.call(this);
    started.catch(({ name }) => this.src && name === 'NotAllowedError' && console.info(blocked));
    return started;
  };
  const trueNow = Date.now;
  Date.now = () => trueNow() + clockError;
  // A method, because tsx adds a helper to name an arrow function, and the page lacks the helper.
  Object.assign(globalThis, {
    heard(): Heard[] {
      return [...elements]
        .filter(({ paused, currentTime }) => !paused && currentTime > 0)
        .map(({ src, volume, currentTime }) => ({
          src,
          volume,
          origin: trueNow() - currentTime * 1000,
        }));
    },
  });
}

/** Returns a function that tells what a page is playing. Call it before the page loads. */
export async function listenTo(page: Page, { hoursWrong = 0 } = {}) {
  await page.addInitScript(trackAudio, [BLOCKED, hoursWrong * HOUR_MS] as const);
  return () => page.evaluate(() => heard());
}
