import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { nanoid } from 'nanoid';
import { GAMES } from '#shared/systems/registry.ts';
import { createTable } from '../peers/rollcall.ts';
import { median } from '../quantile.ts';
import type { Finding, Scenario } from '../report.ts';
import { timed } from '../timed.ts';
import { blankPage, painted, withBrowser } from './chromium.ts';

const MOST_MS = 1000;
/** Chromium spends about 0.7 s of CPU on a new window's own interface, which is no part of a page. */
const NEW_WINDOW_MS = 1500;

/** Sends the name, and gives the time until a frame has been painted with the map's art in it. */
const join = (page: Page) =>
  page.evaluate(async () => {
    const answered = performance.now();
    document.querySelector('form')?.requestSubmit();
    for (let opacity = 0; opacity < 255; ) {
      await new Promise(requestAnimationFrame);
      const ground = document.querySelector('canvas')?.getContext('2d');
      opacity = ground?.getImageData(innerWidth / 2, innerHeight / 2, 1, 1).data[3] ?? 0;
    }
    await new Promise((done) => setTimeout(done));
    return performance.now() - answered;
  });

/** A new player with an empty cache. The time that they take to type a name is left out. */
async function arrive(page: Page, link: string): Promise<number> {
  await page.goto(link, { waitUntil: 'commit' });
  const asked = await painted(page, 'form input');
  // A name that is already at the table would ask for its seat.
  await page.getByLabel('Your name').fill(`Mina ${nanoid(4)}`);
  const ms = asked + (await join(page));
  await page.getByRole('dialog').waitFor();
  return ms;
}

async function timeVisit(browser: Browser, link: string): Promise<number> {
  const page = await blankPage(browser);
  await sleep(NEW_WINDOW_MS);
  return arrive(page, link).finally(() => page.close());
}

/** On a visit of its own, because copying the scripts out of the browser slows it. */
async function weighVisit(browser: Browser, link: string): Promise<number> {
  const page = await blankPage(browser);
  const weight = weighScripts(page);
  await arrive(page, link);
  return weight().finally(() => page.close());
}

export const page: Scenario = {
  title: 'From nothing to a usable board',
  run: ({ runs }) =>
    withBrowser(async (browser, server) => {
      const findings: Finding[] = [];
      for (const system of GAMES.keys()) {
        const links = await createTable(server.url, { system, demo: true });
        const visits = [];
        for (let run = 0; run < runs; run++) visits.push(await timeVisit(browser, links.player));
        findings.push(
          {
            what: `${system}: a player’s script, gzipped`,
            value: await weighVisit(browser, links.player),
            unit: 'kB',
          },
          {
            what: `${system}: link to board`,
            value: median(visits),
            unit: 'ms',
            most: MOST_MS,
          },
        );
      }
      const starts = [];
      for (let run = 0; run < runs; run++) {
        await server.kill();
        starts.push((await timed(() => server.restart())).took);
      }
      return [
        ...findings,
        { what: 'Server start', value: median(starts), unit: 'ms', most: MOST_MS },
      ];
    }),
};

/** Notes the scripts that a page fetches from now on. The function gives their gzipped kilobytes. */
function weighScripts(page: Page): () => Promise<number> {
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (new URL(response.url()).pathname.endsWith('.js')) bodies.push(response.body());
  });
  return async () =>
    (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}
