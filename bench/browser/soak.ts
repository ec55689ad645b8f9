import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { connect, type Seat } from '#shared/client/index.ts';
import type { Game } from '#shared/engine/game.ts';
import { sure } from '#shared/engine/kind.ts';
import { RECENT_ENTRIES } from '#shared/engine/log.ts';
import { type CommandMessage, GAMES } from '#shared/systems/registry.ts';
import type { System } from '#shared/table/core/table/system.ts';
import { type SeededRandom, seededRandom } from '#shared/testing/random.ts';
import { randomRound } from '#shared/testing/random-play.ts';
import { session, takePart, uploadTrack } from '../../server/testing/faults/session.ts';
import { createTable, must } from '../peers/rollcall.ts';
import { median } from '../quantile.ts';
import { grid, type Scenario } from '../report.ts';
import { readUsage } from '../usage.ts';
import { openBoard, withBrowser } from './chromium.ts';
import { chatter, scatter } from './crowd.ts';

const SYSTEMS = ['power-d6', 'free-play'];
const SAMPLES = 30;
const PAUSE_MS = 300;
const MOST_GROWTH = 1.1;

/** A prepared session and then a round of random play, without end. */
async function* playOn(
  game: Game<System>,
  [gm, player, spectator]: readonly [Seat, Seat, Seat],
  page: Page,
  choices: SeededRandom,
) {
  const start = Date.now();
  await sleep(PAUSE_MS);
  for (;;) {
    for (const command of session(gm)) {
      yield (await gm.send(command)).ok;
      takePart(spectator, choices.between(0, 1));
    }
    for (const { seat, command } of randomRound(
      { game, gm, seats: [gm, player] },
      choices,
      start,
    )) {
      // It could stop what the spectator is sent.
      if (command.type === 'broadcast.set') continue;
      yield (await (seat === 0 ? gm : player).send(command as CommandMessage)).ok;
    }
    // Each round ends on the log, so that samples see the same panel.
    const tabs = await page.getByRole('tablist', { name: 'Panels' }).getByRole('tab').all();
    for (const tab of tabs.length > 0 ? [choices.pick(tabs), sure(tabs[0])] : []) {
      await tab.dispatchEvent('mousedown');
      await sleep(PAUSE_MS);
    }
  }
}

async function gaugesOf(name: string, page: Page) {
  const devTools = await page.context().newCDPSession(page);
  return async () => {
    await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devTools.send('Runtime.getHeapUsage');
    const { nodes } = await devTools.send('Memory.getDOMCounters');
    return [
      { what: `${name}’s heap`, value: usedSize / 1e6, unit: 'MB' },
      { what: `${name}’s DOM`, value: nodes, unit: 'nodes' },
    ];
  };
}

/** A table in play, with a GM's page and a spectator's. */
async function setTable(browser: Browser, url: string, system: string, choices: SeededRandom) {
  const game = sure(GAMES.get(system));
  const links = await createTable(url, { system, demo: true });
  const [gm, player] = [await connect(links.gm), await connect(links.player, { name: 'Mina' })];
  const spectator = await connect(links.spectator);
  await scatter(gm, game.rules, 30, choices);
  await chatter(player, RECENT_ENTRIES, choices);
  await uploadTrack(gm);
  const character = sure(gm.all('actor').find(({ side }) => side === 'party'));
  await must(player, { type: 'seat.claim', actor: character.id });
  const page = await openBoard(browser, links.gm);
  const gauges = [
    await gaugesOf(`${system}: the GM`, page),
    await gaugesOf(`${system}: a spectator`, await openBoard(browser, links.spectator)),
  ];
  const seats = [gm, player, spectator] as const;
  return { seats, gauges, moves: playOn(game, seats, page, choices) };
}

export const soak: Scenario = {
  title: 'Memory through a long session',
  long: true,
  seconds: 1800,
  run: ({ seconds, seed }) =>
    withBrowser(async (browser, server) => {
      const choices = seededRandom(seed);
      const tables = [];
      for (const system of SYSTEMS)
        tables.push(await setTable(browser, server.url, system, choices));
      const samples = [];
      const start = performance.now();
      let accepted = 0;
      for (let n = 1; n <= SAMPLES; n++) {
        while (performance.now() - start < (n * seconds * 1000) / SAMPLES) {
          for (const { moves } of tables) if ((await moves.next()).value) accepted++;
          await sleep(PAUSE_MS);
        }
        const { heap, buffers } = await readUsage(server.child(), 'collected');
        const sample = [
          { what: 'The server’s heap', value: heap / 1e6, unit: 'MB' },
          { what: 'The server’s buffers', value: buffers / 1e6, unit: 'MB' },
        ];
        for (const read of tables.flatMap(({ gauges }) => gauges)) sample.push(...(await read()));
        samples.push(sample);
      }
      for (const seat of tables.flatMap(({ seats }) => seats)) seat.close();

      const gauges = sure(samples[0]);
      const values = samples.map((sample) => sample.map(({ value }) => value));
      const head = ['Second', ...gauges.map(({ what, unit }) => `${what}, ${unit}`)];
      const rows = values.map((row, n) => [((n + 1) * seconds) / SAMPLES, ...row]);
      console.log(`${accepted} commands accepted\n\n${grid(head, rows)}\n`);
      const third = (nth: number, gauge: number) =>
        median(
          values
            .slice((nth * SAMPLES) / 3, ((nth + 1) * SAMPLES) / 3)
            .map((row) => sure(row[gauge])),
        );
      return gauges.map(({ what, unit }, gauge) => ({
        what: `${what}, last third`,
        value: third(2, gauge),
        unit,
        beside: ['middle third', third(1, gauge)],
        most: MOST_GROWTH,
      }));
    }),
};
