import type { Browser } from '@playwright/test';
import { GAMES } from '#shared/systems/registry.ts';
import { MOST_SCRIPT_KB, weighScripts } from '../../e2e/testing/script-weight.ts';
import { createTable } from '../peers/rollcall.ts';
import { median } from '../quantile.ts';
import type { Finding, Scenario } from '../report.ts';
import { timed } from '../timed.ts';
import { blankPage, painted, withBrowser } from './chromium.ts';

const MOST_MS = 1000;

/** A new player with an empty cache. The time that they take to type a name is left out. */
async function arrive(browser: Browser, link: string) {
  const page = await blankPage(browser);
  const weight = weighScripts(page);
  await page.goto(link, { waitUntil: 'commit' });
  const asked = await painted(page, 'form input');
  await page.getByLabel('Your name').fill('Mina');
  const answered = await page.evaluate(() => {
    document.querySelector('form')?.requestSubmit();
    return performance.now();
  });
  const ms = asked + (await painted(page, 'canvas')) - answered;
  await page.getByRole('dialog').waitFor();
  const kilobytes = await weight();
  await page.close();
  return { ms, kilobytes };
}

export const page: Scenario = {
  title: 'From nothing to a usable board',
  run: ({ runs }) =>
    withBrowser(async (browser, server) => {
      const findings: Finding[] = [];
      for (const system of GAMES.keys()) {
        const links = await createTable(server.url, { system, demo: true });
        const visits = [];
        for (let run = 0; run < runs; run++) visits.push(await arrive(browser, links.player));
        findings.push(
          {
            what: `${system}: a player’s script, gzipped`,
            value: Math.max(...visits.map(({ kilobytes }) => kilobytes)),
            unit: 'kB',
            most: MOST_SCRIPT_KB,
          },
          {
            what: `${system}: link to board`,
            value: median(visits.map(({ ms }) => ms)),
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
