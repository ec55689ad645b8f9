import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ADDRESS, rateLimit, standInDiscord, TOKEN } from '../testing/discord.ts';
import { testSeat, testServer, testStorage } from '../testing/in-process.ts';
import { unzip } from '../testing/zips.ts';

const until = (check) => vi.waitUntil(check, { interval: 5, timeout: 20_000 });

async function connected(kind = 'level') {
  const discord = await standInDiscord();
  onTestFinished(discord.close);
  const lines = [];
  const log = pino({}, { write: (line) => lines.push(line) });
  const storage = await testStorage(kind);
  const start = (port = 0) =>
    testServer(storage, port, { log, discord: { origin: discord.origin, retryMs: 5 } });
  const server = await start();
  const { id, links } = await server.newTable({ name: '*Night* <@&1> shift' });
  const gm = await testSeat(links.gm);
  const call = async (method, path = '', input?) =>
    (await gm.fetch(`/discord${path}`, { method, body: JSON.stringify(input) })).json();
  const begin = (name) => gm.send({ type: 'episode.begin', name });
  await begin('Before');
  await call('PUT', '', { address: ADDRESS });
  const headings = () => discord.messages.map(({ content }) => content.split('\n')[0]);
  return {
    ...{ discord, lines, server, start, id, links, gm, call, begin, headings },
    posted: (name) => until(() => headings().some((heading) => heading.includes(name))),
    lastIs: (state) => until(async () => (await call('GET')).last?.state === state),
    async star(text) {
      await gm.send({ type: 'chat.say', text });
      const { id: entry, at } = gm.all('entry').at(-1);
      expect(await gm.send({ type: 'recap.choose', entry, at, starred: true })).toEqual({
        ok: true,
      });
    },
  };
}

test('an episode’s start is posted, and its names stay text', async () => {
  const { discord, begin, posted } = await connected();
  await begin('@everyone ||[a](https://a.example)||');
  await posted('Episode 2');
  expect(discord.messages.map(({ content }) => content)).toEqual([
    String.raw`## Episode 2: “\@everyone \|\|\[a\](https\://a.example)\|\|”
Now playing at **\*Night\* \<\@\&1\> shift**.`,
  ]);
});

test('a recap precedes the next start, and has only what spectators saw', async () => {
  const { discord, begin, star, posted, headings } = await connected();
  await star('Hello @here');
  await star('/w gm The mayor did it');
  await begin('Next');
  await posted('Next');
  expect(headings()).toEqual(['## Recap of Episode 1: “Before”', '## Episode 2: “Next”']);
  expect(discord.messages[0].content).toContain(String.raw`Hello \@here`);
  expect(discord.messages[0].content).not.toContain('mayor');
});

test('a recap that the GM posts is posted once', async () => {
  const { discord, call, begin, star, posted, headings } = await connected();
  expect((await call('POST', '/recap')).error).toMatch(/nothing to recap/);
  await star('Farewell');
  discord.script.push((c) => c.text('Down', 502));
  await call('POST', '/recap');
  await until(async () => (await call('GET')).last.retryAt < Date.now());
  const answers = await Promise.all([call('POST', '/recap'), call('POST', '/recap')]);
  expect(answers.flatMap(({ error }) => error ?? [])).toEqual([expect.stringMatching(/already/)]);
  await begin('Next');
  await posted('Next');
  expect(headings()).toEqual(['## Recap of Episode 1: “Before”', '## Episode 2: “Next”']);
});

test('an episode that begins while the stream is paused is announced when it resumes', async () => {
  const { discord, gm, call, begin, star, posted, headings } = await connected();
  expect(await gm.send({ type: 'broadcast.set', card: 'Soon' })).toEqual({ ok: true });
  await begin('Shown');
  await star('Backstage');
  expect((await call('POST', '/recap')).error).toMatch(/nothing to recap/);
  expect(headings()).toEqual([]);
  await gm.send({ type: 'broadcast.set', card: null });
  await posted('Shown');
  await star('On air');
  await begin('Next');
  await posted('Next');
  expect(headings()).toEqual([
    '## Episode 2: “Shown”',
    '## Recap of Episode 2: “Shown”',
    '## Episode 3: “Next”',
  ]);
  expect(discord.messages[1].content.match(/Backstage|On air/g)).toEqual(['On air']);
});

test('undo, redo and starting again announce an episode once', async () => {
  const { gm, begin, posted, headings } = await connected();
  await gm.send({ type: 'episode.add', name: 'Twice' });
  const order = gm.all('running-order').find(({ name }) => name === 'Twice').id;
  for (const type of [
    'episode.start',
    'history.undo',
    'history.redo',
    'history.undo',
    'episode.start',
  ])
    expect(await gm.send({ type, order })).toEqual({ ok: true });
  await begin('Last');
  await posted('Last');
  expect(headings().filter((heading) => heading.includes('Twice'))).toHaveLength(1);
});

test('two processes post each start once, in order', async () => {
  const { start, server, links, gm, posted, headings } = await connected('redis');
  const other = await testSeat(links.gm.replace(server.url, (await start()).url));
  for (const [n, seat] of [gm, other, gm].entries())
    await seat.send({ type: 'episode.begin', name: `Part ${n}` });
  await posted('Part 2');
  expect(headings()).toEqual([0, 1, 2].map((n) => `## Episode ${n + 2}: “Part ${n}”`));
});

test('a restart sends what was waiting, and repeats nothing', async () => {
  const { discord, server, start, begin, posted, lastIs, headings } = await connected();
  await begin('Sent');
  await posted('Sent');
  discord.script.push(...Array(10_000).fill((c) => c.text('Down', 503)));
  await begin('Waiting');
  await lastIs('delayed');
  await server.stop();
  discord.script.length = 0;
  await start(server.port);
  await posted('Waiting');
  expect(headings()).toEqual(['## Episode 2: “Sent”', '## Episode 3: “Waiting”']);
});

test('play goes on while Discord hangs, and only the newest episodes wait', async () => {
  const { discord, begin, posted, headings } = await connected();
  let answer = () => {};
  discord.script.push(
    () =>
      new Promise<void>((resolve) => {
        answer = resolve;
      }),
  );
  await begin('A');
  await until(() => discord.requests.length > 0);
  for (const name of 'BCDEF') expect(await begin(name)).toEqual({ ok: true });
  answer();
  await posted('F');
  expect(headings().map((heading) => heading.at(-2))).toEqual(['A', 'D', 'E', 'F']);
});

test('nothing is sent until a rate limit has passed', async () => {
  const { discord, call, begin, posted } = await connected();
  discord.script.push(rateLimit(0.05));
  await begin('Limited');
  await posted('Limited');
  const [first, second] = discord.requests;
  expect(second).toBeGreaterThanOrEqual(first + 50);
  discord.script.push(rateLimit(600));
  expect((await call('POST', '/test')).last.state).toBe('delayed');
  expect((await call('POST', '/test')).error).toMatch(/Try again in \d+ s/);
  expect(discord.requests).toHaveLength(3);
});

test('a deleted webhook is not used again, and a new address works', async () => {
  const { discord, call, begin, lastIs, posted, headings } = await connected();
  await call('PUT', '', { address: ADDRESS.replace('123', '999') });
  await begin('Lost');
  await lastIs('gone');
  await begin('Also lost');
  expect((await call('POST', '/test')).error).toMatch(/no such webhook/);
  expect(await call('PUT', '', { address: ADDRESS })).toMatchObject({ last: null });
  await begin('Found');
  await posted('Found');
  expect([headings().length, discord.requests.length]).toEqual([1, 2]);
});

test('a refused address leaves the old one in place', async () => {
  const { call } = await connected();
  expect((await call('PUT', '', { address: 'general' })).error).toMatch(/Copy Webhook URL/);
  expect((await call('POST', '/test')).last).toMatchObject({ type: 'test', state: 'posted' });
});

test('the address is in no answer, log, commit or export, and removal erases it', async () => {
  const { discord, lines, server, id, gm, call, begin, lastIs } = await connected();
  discord.script.push((c) => c.json({ message: c.req.url }, 400));
  await begin('Secret');
  await lastIs('refused');
  const files = await unzip(await (await gm.fetch('/export')).arrayBuffer());
  const commits = await Readable.from(server.store.read(id, 0)).toArray();
  const everything = [lines, commits, await call('GET'), Object.values(files).map(String)];
  expect(lines.join()).toContain('a post to Discord failed');
  expect(JSON.stringify(everything)).not.toContain(TOKEN);

  const saved = () => readdir(join(server.data, 'discord'));
  expect(await call('DELETE')).toEqual({ connected: false, inThread: false, last: null });
  expect(await saved()).toEqual([]);
  await call('PUT', '', { address: ADDRESS });
  expect(await saved()).toEqual([id]);
  await gm.fetch('', { method: 'DELETE' });
  expect(await saved()).toEqual([]);
});
