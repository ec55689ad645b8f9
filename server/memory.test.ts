import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { MEGABYTE } from '#shared/engine/size.ts';
import { putLinks } from '#shared/table/core/seats/link.ts';
import { Drawing } from '#shared/table/map/drawings/drawing.ts';
import { TestTable } from '#shared/testing/test-table.ts';
import { newTableId } from './rooms/random.ts';
import { openStore } from './storage/open-store.ts';
import { startChild } from './testing/child.ts';
import { testSeat, testStorage } from './testing/in-process.ts';
import { storeSavedTable } from './testing/saved-tables.ts';

/** `MEMORY_TIMES=4 npx vitest run server/memory` makes the tables and the heap four times as large. */
const TIMES = Number(process.env.MEMORY_TIMES ?? 1);
/** The seeking test needs about 110 MB: 30 for code, 23 for each of two copies of its table, and room to parse one. */
const HEAP_MEGABYTES = 128 * TIMES;
const many = (length, make) => Array.from({ length }, (_, n) => make(n));

/** A table whose links' secrets are the names of their roles. */
function newTable() {
  const table = new TestTable('power-d6');
  table.arrange((play) => putLinks(play, { gm: 'gm', player: 'player', spectator: 'spectator' }));
  return table;
}

/** Stores some commits and a snapshot of them all, and serves them with a capped heap. */
async function cappedServerWith(commits, snapshot) {
  const { options } = await testStorage();
  const [id, store] = [newTableId(), await openStore(options, pino({ level: 'silent' }))];
  await storeSavedTable(store, id, {
    commits: commits.map((commit) => ({ id: commit.id, body: JSON.stringify(commit) })),
    snapshot: {
      seq: commits.length,
      id: commits.at(-1).id,
      body: JSON.stringify({ ...snapshot, length: commits.length, latest: commits.at(-1).at }),
    },
  });
  await store.close();
  const flags = [`--max-old-space-size=${HEAP_MEGABYTES}`, '--import', 'tsx'];
  const script = ['server/testing/capped-server.ts', options.data, `${60 * TIMES}`];
  const child = await startChild(process.execPath, [...flags, ...script], /Listening at (\S+)/);
  onTestFinished(() => child.kill());
  return (role) => testSeat(`${child.match[1]}/t/${id}#${role}`);
}

async function answerTo(seat, type, input) {
  const reply = await seat.ask(type, input);
  expect(reply.reason).toBeUndefined();
  return reply.answer;
}

test('a table that 0.1 left full of huge rolls opens, and answers 16 questions at once', {
  timeout: 60_000 * TIMES,
}, async () => {
  const { gm, commits, state } = newTable();
  gm.must({ type: 'chat.say', text: '[[1000d6]]'.repeat(10) });
  const said = commits.pop();
  const [{ audience, entry }] = said.posts;
  const log = many(50 * TIMES, (n) => ({
    audience,
    entry: { ...entry, id: `e${n}`, at: said.at + n },
  }));
  const lines = log.map((post, n) => ({ ...said, id: `c${n}`, at: post.entry.at, posts: [post] }));
  const join = await cappedServerWith([...commits, ...lines], { ...state.snapshot(), log });

  const [host, spectator] = [await join('gm'), await join('spectator')];
  expect(host.all('entry').at(-1).id).toBe(log.at(-1).entry.id);
  const { at } = lines.at(-1);
  const answers = await Promise.all([
    ...many(16, () => answerTo(spectator, 'moment', { at })),
    answerTo(host, 'log', { until: at }),
    answerTo(host, 'replay', { after: said.at, until: at }),
  ]);
  for (const answer of answers) expect(JSON.stringify(answer).length).toBeLessThan(MEGABYTE);
  expect(await host.send({ type: 'chat.say', text: 'Still here' })).toEqual({ ok: true });
});

test('four spectators seek all over a big campaign, and play goes on', {
  timeout: 60_000 * TIMES,
}, async () => {
  const { gm, commits, state } = newTable();
  gm.must({ type: 'scene.duplicate', scene: gm.all('scene')[0].id });
  const scene = gm.all('scene').at(-1).id;
  const points = many(300, (n) => ({ x: n / 8, y: n / 16 }));
  const stroke = { scene, by: gm.viewer.seat, shape: 'line', points, colour: 'red', text: '' };
  const drawing = many(1000 * TIMES, (n) => ({ ...stroke, id: `d${n}` }));
  const snapshot = state.snapshot();
  const records = { ...snapshot.records, [Drawing.name]: drawing };
  const join = await cappedServerWith(commits, { ...snapshot, records });

  const spectators = await Promise.all(many(4, () => join('spectator')));
  const host = await join('gm');
  expect(await host.send({ type: 'chat.say', text: 'Welcome' })).toEqual({ ok: true });
  const { at } = commits.at(-1);
  const seeking = spectators.flatMap((spectator, n) => [
    answerTo(spectator, 'moment', { at }),
    answerTo(spectator, 'replay', { after: at, until: Number.MAX_SAFE_INTEGER }),
    ...many(2, async (k) => {
      const tile = await spectator.fetch(`/scenes/${scene}/tiles/0/0/0?at=${at + n * 2 + k}`);
      expect(tile.status).toBe(404);
    }),
  ]);
  expect(await host.send({ type: 'chat.say', text: 'Still here' })).toEqual({ ok: true });
  await Promise.all(seeking);
  expect(host.status).toBe('online');
});
