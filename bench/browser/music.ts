import { setTimeout as wait } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { connect, type Seat } from '#shared/client/index.ts';
import { sure } from '#shared/engine/kind.ts';
import { type Heard, listenTo } from '../../e2e/testing/audio.ts';
import { downlinkOf } from '../../e2e/testing/downlink.ts';
import { wav } from '../../server/testing/audio.ts';
import { createTable, must } from '../peers/rollcall.ts';
import { median } from '../quantile.ts';
import type { Finding, Scenario } from '../report.ts';
import { blankPage, painted, withBrowser } from './chromium.ts';

const APART_MS = 250;
const SAMPLE_MS = 100;
const TRACK_SECONDS = 8;
/** All of it is on the way down, which is the worst case for estimating the server's clock. */
const LATENCY_MS = 100;

type Listener = () => Promise<Heard[]>;

async function openListener(browser: Browser, link: string, distant = false): Promise<Listener> {
  const page = await blankPage(browser);
  const hears = await listenTo(page, { hoursWrong: distant ? 3 : 0 });
  if (distant) await downlinkOf(page, LATENCY_MS);
  await page.goto(link);
  await painted(page, 'canvas');
  await page.keyboard.press('Enter');
  return hears;
}

async function playPlaylist(gm: Seat): Promise<void> {
  for (const name of ['One', 'Two', 'Three'])
    await gm.fetch(`/tracks?filename=${name}.wav`, {
      method: 'POST',
      body: new Uint8Array(wav(TRACK_SECONDS)),
    });
  const tracks = gm.all('track').map(({ id }) => id);
  await must(gm, { type: 'playlist.add', name: 'Three tracks', tracks });
  const { id } = sure(gm.all('playlist')[0]);
  await must(gm, { type: 'music.play', source: { type: 'playlist', id } });
}

/** How far apart two listeners are, whenever both play the same file. */
async function compare(who: string, one: Listener, other: Listener, seconds: number) {
  const gaps: number[] = [];
  let samples = 0;
  for (const end = Date.now() + seconds * 1000; Date.now() < end; samples++) {
    const [[first], others] = await Promise.all([one(), other()]);
    const second = others.find(({ src }) => src === first?.src);
    if (first && second) gaps.push(Math.abs(first.origin - second.origin));
    await wait(SAMPLE_MS);
  }
  return [
    { what: `${who}: median gap`, value: median(gaps), unit: 'ms' },
    { what: `${who}: widest gap`, value: Math.max(...gaps), unit: 'ms', most: APART_MS },
    { what: `${who}: on the same track`, value: (100 * gaps.length) / samples, unit: '%' },
  ] satisfies Finding[];
}

export const music: Scenario = {
  title: 'Music in step between two browsers',
  seconds: 20,
  run: ({ seconds }) =>
    withBrowser(async (browser, { url }) => {
      const links = await createTable(url, { demo: true });
      const gm = await connect(links.gm);
      const host = await openListener(browser, links.gm);
      await playPlaylist(gm);
      const stream = links.spectator.replace('#', '?view=clean#');
      const near = await openListener(browser, stream);
      const distant = await openListener(browser, links.spectator, true);
      const findings = await Promise.all([
        compare('A late stream view', host, near, seconds),
        compare(`Late, ${LATENCY_MS} ms away, clock 3 h wrong`, host, distant, seconds),
      ]);
      gm.close();
      return findings.flat();
    }),
};
