import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { z } from 'zod';
import { connect, type Seat } from '#shared/client/index.ts';
import { sum } from '#shared/dice/die.ts';
import { sure } from '#shared/engine/kind.ts';
import { type CommandMessage, GAMES } from '#shared/systems/registry.ts';
import { Simulation } from '#shared/table/combat/bots/simulation.ts';
import { stageOf } from '#shared/table/map/scenes/scene.ts';
import { type SeededRandom, seededRandom } from '#shared/testing/random.ts';
import { systemRandom } from '../../server/rooms/random.ts';
import { mp3 } from '../../server/testing/audio.ts';
import { openBoard, withBrowser } from '../browser/chromium.ts';
import { chatter, furnish, lightUp } from '../browser/crowd.ts';
import { fitStopwatch, lastPress } from '../browser/stopwatch.ts';
import { importPages, journalFiles, language, listOf, type Words } from '../journal.ts';
import { createTable, must } from '../peers/rollcall.ts';
import { median } from '../quantile.ts';
import { type Finding, grid, type Scenario } from '../report.ts';
import { timed } from '../timed.ts';
import { readUsage } from '../usage.ts';

const SYSTEM = 'power-d6';
/** Ten times these reach the limits on the cast, on those present, on steps and on a playlist. */
const USUAL = {
  pages: 200,
  cast: 20,
  present: 2,
  steps: 10,
  props: 50,
  lights: 10,
  tracks: 10,
  spectators: 10,
  lines: 200,
};
const SAMPLES = 10;
const CLICK_MS = 100;
/** Work that is linear grows ten times, give or take the noise. */
const GROWTH = 12;

/** Work in bulk moves a file or a whole table, mostly by HTTP, and is not held to a click's time. */
type Route = 'client' | 'in bulk' | 'page';

interface Timing {
  readonly route: Route;
  readonly times: number[];
  /** In milliseconds: the server's, or for a page its main thread's. */
  readonly cpu: number[];
}

/** One table at one size, and the times taken at it. */
interface Trial {
  readonly url: string;
  readonly links: Awaited<ReturnType<typeof createTable>>;
  readonly gm: Seat;
  readonly size: typeof USUAL;
  readonly random: SeededRandom;
  readonly words: Words;
  note(route: Route, name: string, time: number, cpu: number): void;
  time<T>(route: Route, name: string, work: () => Promise<T>): Promise<T>;
}

const send = ({ gm, time }: Trial, name: string, command: CommandMessage) =>
  time('client', name, () => must(gm, command));

const ask = ({ time }: Trial, name: string, question: () => Promise<{ ok: boolean }>) =>
  time('client', name, async () => assert((await question()).ok));

async function bodyOf(request: Promise<Response>): Promise<Blob> {
  const response = await request;
  if (!response.ok) assert.fail(await response.text());
  return response.blob();
}

const post = (gm: Seat, path: string, body: Blob) =>
  bodyOf(gm.fetch(path, { method: 'POST', body }));

async function useJournal(trial: Trial): Promise<void> {
  const { gm, size, random, words, time } = trial;
  const files = journalFiles(size.pages, words);
  await time('in bulk', 'Journal: import Markdown', () => importPages(gm, files));
  for (let n = 0; n < SAMPLES; n++) {
    const { id: handout, revision } = random.pick(gm.all('handout'));
    await ask(trial, 'Journal: search', () => gm.ask('page-search', { query: words(2) }));
    await ask(trial, 'Journal: open a page', () => gm.ask('page', { handout }));
    const splices: [number, number, string][] = [[0, 0, 'a']];
    await send(trial, 'Journal: a keystroke', { type: 'handout.edit', handout, revision, splices });
    await send(trial, 'Journal: share a page', { type: 'handout.show', handout, quiet: true });
  }
  await time('in bulk', 'Journal: export Markdown', () => bodyOf(gm.fetch('/journal')));
}

async function useCast(trial: Trial): Promise<void> {
  const { gm, size, words, time } = trial;
  await must(gm, { type: 'story.add', backdrop: 'lair' });
  const scene = sure(gm.all('story-scene')[0]).id;
  for (let n = 0; n < size.cast; n++) {
    const member = { name: `${words(2)} ${n}`, notes: words(50) };
    await send(trial, 'Cast: add a member', { type: 'cast.save', ...member });
  }
  for (const { id: who } of gm.all('design').slice(0, size.present)) {
    const create = { width: 512, height: 512, channels: 3, background: 'teal' } as const;
    const picture = new Blob([await sharp({ create }).png().toBuffer()]);
    const answer = await time('in bulk', 'Cast: upload a portrait', () =>
      post(gm, '/images?for=portrait', picture),
    );
    const { url } = z.object({ url: z.string() }).parse(JSON.parse(await answer.text()));
    await must(gm, { type: 'cast.save', member: who, image: url.split('/').at(-1) });
    await send(trial, 'Story scene: bring someone on', { type: 'story.present', scene, who });
  }
}

async function useMusic(trial: Trial): Promise<void> {
  const { gm, size, words, time } = trial;
  for (let n = 0; n < size.tracks; n++) {
    const file = new Blob([mp3(120, words(2))]);
    await time('in bulk', 'Music: upload a track', () => post(gm, '/tracks', file));
  }
  await gm.ask('clock', {});
  const tracks = gm.all('track').map(({ id }) => id);
  for (let n = 0; n < SAMPLES; n++) {
    await send(trial, 'Music: make a playlist', { type: 'playlist.add', name: words(3), tracks });
    const source = { type: 'playlist', id: sure(gm.all('playlist').at(-1)).id } as const;
    await send(trial, 'Music: play a playlist', { type: 'music.play', source });
  }
  await must(gm, { type: 'music.stop', all: true });
}

async function useMap(trial: Trial): Promise<void> {
  const { gm, size, random, time } = trial;
  const { id: scene, entrance } = stageOf(gm.views);
  await must(gm, { type: 'fog.set', scene, fog: 'sight' });
  await time('in bulk', 'Props: add them all', () => furnish(gm, size.props, random));
  await time('in bulk', 'Lights: add them all', () => lightUp(gm, size.lights, random));
  await must(gm, { type: 'scene.ambience', scene, weather: 'clear' });
  const token = sure(gm.all('token').find(({ side }) => side === 'party')).id;
  for (let n = 0; n < SAMPLES; n++) {
    const objects = [{ kind: 'prop', id: random.pick(gm.all('prop')).id } as const];
    await send(trial, 'Props: move one', { type: 'object.move', objects, by: { x: 0.5, y: 0 } });
    const { id, on } = random.pick(gm.all('light'));
    await send(trial, 'Lights: switch one', { type: 'light.switch', lights: [id], on: !on });
    const to = { x: n, y: entrance.y };
    await send(trial, 'Lights: a move among them', { type: 'token.move', token, to });
    await send(trial, 'Lights: chat among them', { type: 'chat.say', text: trial.words(5) });
  }
}

/** An episode of story scenes, pages and enemies. */
async function useEpisode(trial: Trial): Promise<void> {
  const { gm, size, random, words, time } = trial;
  const game = sure(GAMES.get(SYSTEM));
  const { id: map, entrance: at } = stageOf(gm.views);
  await must(gm, { type: 'episode.add', name: words(2) });
  const order = sure(gm.all('running-order')[0]).id;
  const plans = [
    () => ({ type: 'scene', scene: sure(gm.all('story-scene')[0]).id }) as const,
    () => ({ type: 'page', page: random.pick(gm.all('handout')).id }) as const,
    () => ({ type: 'scene', scene: map }) as const,
    () => ({ type: 'enemies', foe: random.pick(gm.all('design')).id, scene: map, at }) as const,
  ];
  for (const plan of listOf(size.steps, (n) => sure(plans[n % plans.length])()))
    await send(trial, 'Episode: add a step', { type: 'episode.add-step', order, plan });

  const copy = await connect((await createTable(trial.url, { system: SYSTEM })).gm);
  const files = { Cast: '/cast/export', Episode: `/episodes/${order}/export` };
  for (const [name, path] of Object.entries(files)) {
    const zip = await time('in bulk', `${name}: export`, () => bodyOf(gm.fetch(path)));
    await time('in bulk', `${name}: import`, () => post(copy, '/import', zip));
    await must(copy, { type: 'history.undo' });
  }
  copy.close();

  await time('in bulk', 'Episode: forecast one fight', async () => {
    const story = await gm.ask('story', {});
    assert(story.ok);
    const simulation = new Simulation(game, story.answer, systemRandom);
    simulation.prepare({ scene: map, withHidden: true });
    simulation.fight();
  });
  for (const { id: step } of sure(gm.get('running-order', order)).steps.slice(0, 2 * plans.length))
    await send(trial, 'Episode: play a step', { type: 'episode.play', order, step });
}

async function useAudience(trial: Trial): Promise<void> {
  const { gm, links, size, random, words, time } = trial;
  const crowd = await Promise.all(listOf(size.spectators, () => connect(links.spectator)));
  await send(trial, 'Poll: start', { type: 'poll.start', question: words(5), options: ['A', 'B'] });
  const poll = sure(gm.all('poll')[0]).id;
  await time('in bulk', 'Poll: count every vote', async () => {
    for (const seat of crowd) seat.vote({ poll, option: random.between(0, 1) });
    while (sum(gm.totals?.poll?.votes ?? []) < crowd.length) await sleep(10);
  });
  await send(trial, 'Poll: end', { type: 'poll.end', poll });
  for (const seat of crowd) seat.close();

  await chatter(gm, size.lines, random);
  const recap = () => gm.ask('recap', { at: Date.now() });
  await time('in bulk', 'Recap: the first', async () => assert((await recap()).ok));
  await ask(trial, 'Recap: again', recap);
}

async function useTable({ url, gm, links, time }: Trial): Promise<void> {
  (await time('in bulk', 'Table: the GM joins', () => connect(links.gm))).close();
  const body = await time('in bulk', 'Table: export', () => bodyOf(gm.fetch('/export')));
  await time('in bulk', 'Table: import', () =>
    bodyOf(fetch(`${url}/api/tables/import`, { method: 'POST', body })),
  );
}

/** Times each press on the GM's page to its next paint. */
async function usePage({ words, note }: Trial, page: Page): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function cpuUsed() {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return 1000 * sure(metrics.find(({ name }) => name === 'TaskDuration')).value;
  }
  async function press(name: string, selector: string) {
    const target = page.locator(selector).first();
    await target.hover();
    const before = await cpuUsed();
    await page.mouse.down();
    await page.mouse.up();
    const { answer } = await lastPress(page);
    note('page', name, answer, (await cpuUsed()) - before);
  }
  const tab = (name: string) =>
    press(`${name} tab`, `[aria-label=Panels] > [role=tab]:has-text("${name}")`);
  await fitStopwatch(page);
  await lastPress(page);

  for (const name of ['Scenes', 'Library', 'Music', 'Episode', 'Cast']) await tab(name);
  await press('Cast: edit a member', '[role=tabpanel] [aria-label^="Edit "]');
  await page.keyboard.press('Escape');
  await press('Episode: next, to a story scene', 'button:has-text("Next")');
  await tab('Journal');
  await press('Journal: open a folder', '[role=tabpanel] li [aria-expanded]');
  await page.getByLabel('Search the journal').fill(words(1));
  await page.getByText(/^Found in/).waitFor();
  await press('Journal: open a found page', '[role=tabpanel] li > button');
}

export const features: Scenario = {
  title: 'A prepared campaign, at the usual size and at ten times it',
  run: ({ seed }) =>
    withBrowser(async (browser, server) => {
      const cpuUsed = async () => (await readUsage(server.child())).cpu / 1000;
      async function timeAll(times: number) {
        const timings = new Map<string, Timing>();
        const note: Trial['note'] = (route, name, time, cpu) => {
          const old = timings.get(name) ?? { times: [], cpu: [] };
          timings.set(name, { route, times: [...old.times, time], cpu: [...old.cpu, cpu] });
        };
        const time: Trial['time'] = async (route, name, work) => {
          const before = await cpuUsed();
          const { value, took } = await timed(work);
          note(route, name, took, (await cpuUsed()) - before);
          return value;
        };
        const links = await createTable(server.url, { system: SYSTEM, demo: true });
        const [gm, player] = [
          await connect(links.gm),
          await connect(links.player, { name: 'Mina' }),
        ];
        const scaled = Object.entries(USUAL).map(([name, count]) => [name, times * count]);
        const size = { ...USUAL, ...Object.fromEntries(scaled) };
        const random = seededRandom(seed + times);
        const trial = {
          url: server.url,
          links,
          gm,
          size,
          random,
          words: language(random),
          note,
          time,
        };
        for (const use of [
          useJournal,
          useCast,
          useMusic,
          useMap,
          useEpisode,
          useAudience,
          useTable,
        ])
          await use(trial);
        const page = await openBoard(browser, links.gm);
        await usePage(trial, page);
        await page.close();
        for (const seat of [gm, player]) seat.close();
        return timings;
      }
      return compare(await timeAll(1), await timeAll(10));
    }),
};

function compare(usual: Map<string, Timing>, large: Map<string, Timing>): Finding[] {
  const rows = [...large].map(([name, many]) => {
    const few = sure(usual.get(name));
    const [time, cpu] = [median(many.times), median(many.cpu)];
    const slowest = Math.max(...many.times);
    return { name, route: many.route, few, time, cpu, slowest, growth: cpu / median(few.cpu) };
  });
  const head = ['What', 'Route', 'Median, ms', 'At 10×', 'Slowest', 'CPU, ms', 'At 10×', 'Growth'];
  const cells = rows.map(({ name, route, few, time, slowest, cpu, growth }) => [
    name,
    route,
    median(few.times),
    time,
    slowest,
    median(few.cpu),
    cpu,
    growth,
  ]);
  console.log(`${grid(head, cells)}\n`);

  const worst = (field: 'slowest' | 'growth', route?: Route) =>
    rows
      .filter((row) => !route || row.route === route)
      .reduce((a, b) => (b[field] > a[field] ? b : a));
  const steepest = worst('growth');
  return [
    ...(['client', 'page'] as const).map((route) => {
      const { name, slowest } = worst('slowest', route);
      return {
        what: `The ${route}’s slowest (${name})`,
        value: slowest,
        unit: 'ms',
        most: CLICK_MS,
      };
    }),
    {
      what: `The steepest growth (${steepest.name})`,
      value: steepest.growth,
      unit: '×',
      most: GROWTH,
    },
  ];
}
