import { describe, expect, test } from 'vitest';
import { FORMAT } from '#shared/engine/commit.ts';
import { applyFrame } from '#shared/engine/frame.ts';
import { decoder } from '#shared/engine/migration.ts';
import { Rows } from '#shared/engine/rows.ts';
import { TableState } from '#shared/engine/table-state.ts';
import { decode, MIGRATIONS } from '#shared/systems/migrations.ts';
import { GAMES } from '#shared/systems/registry.ts';
import { kindsIn } from '#shared/testing/grand-tour.ts';
import { seededRandom } from '#shared/testing/random.ts';
import { randomMove } from '#shared/testing/random-play.ts';
import { byKindAndId } from '#shared/testing/test-table.ts';
import { testSeat, testServer } from '../testing/in-process.ts';
import { isSaved, savedTable, storeSavedTable } from '../testing/saved-tables.ts';
import { unzip, zipUp } from '../testing/zips.ts';

/** The games that came after format 1. */
const FIRST_FORMAT = { 'free-play': 2 };
const SAVED = Array.from({ length: FORMAT }, (_, n) =>
  [...GAMES.keys()].map((system) => [n + 1, system]),
)
  .flat()
  .filter(([format, system]) => format >= (FIRST_FORMAT[system] ?? 1));
const bodiesOf = ({ commits, snapshot }) => [...commits, snapshot].map(({ body }) => body);
const commitsOf = (saved) => saved.commits.map(({ body }) => decode(body));

describe.each(SAVED)('format %i of %s', (format, system) => {
  test('has a fixture', () => {
    expect(isSaved(format, system), 'Run `npm run fixtures`.').toBe(true);
    for (const body of bodiesOf(savedTable(format, system)))
      expect(JSON.parse(body).format).toBe(format);
  });

  test('has a snapshot that equals its commits', () => {
    const saved = savedTable(format, system);
    const state = new TableState();
    const commits = commitsOf(saved);
    for (const commit of commits.slice(0, saved.snapshot.seq)) state.apply(commit);
    // Format 1 did not withhold, so its snapshots serve only for looking back.
    const since = format === 1 && { withheld: undefined, log: undefined, marks: undefined };
    const whole = (one) => ({ ...one.snapshot(), records: byKindAndId(one.records), ...since });
    expect(whole(TableState.from(decode(saved.snapshot.body), (seq) => commits[seq - 1]))).toEqual(
      whole(state),
    );
  });

  test('opens whole: it projects, replays, undoes, plays on and travels', async () => {
    const server = await testServer();
    const saved = savedTable(format, system);
    await storeSavedTable(server.store, 'old', saved);
    const link = (role) => `${server.url}/t/old#${role}`;
    const seats = [
      await testSeat(link('gm')),
      await testSeat(link('player'), { key: 'Mina-seat-key-of-16' }),
      await testSeat(link('spectator')),
    ];
    const [gm] = seats;
    const records = (views) =>
      byKindAndId(
        views,
        GAMES.get(system).kinds.map(({ name }) => name),
      );
    for (const seat of seats.slice(0, 2)) {
      const views = new Rows();
      for (let [after, more] = [0, true]; more; ) {
        const { answer } = await seat.ask('replay', { after, until: 1e15 });
        for (const { frame } of answer.beats) applyFrame(views, frame);
        [after, more] = [answer.beats.at(-1).at, answer.more];
      }
      expect(records(views)).toEqual(records(seat.views));
    }

    const story = async () => byKindAndId(Rows.from((await gm.ask('story', {})).answer));
    const end = await story();
    let undone = 0;
    while ((await gm.send({ type: 'history.undo' })).ok) undone++;
    expect(undone).toBeGreaterThan(10);
    expect(await gm.send({ type: 'history.rewind', to: commitsOf(saved).at(-1).at })).toEqual({
      ok: true,
    });
    expect(await story()).toEqual(end);

    const table = {
      game: GAMES.get(system),
      seats,
      gm: { views: gm.views, all: (kind) => gm.all(kind) },
    };
    const [choices, reasons] = [seededRandom(1), []];
    for (let n = 0; n < 60; n++) {
      const { command } = randomMove(table, choices);
      if (command.type !== 'link.replace') reasons.push((await gm.send(command)).reason);
    }
    expect(reasons).toContain(undefined);
    expect(reasons.join()).not.toMatch(/went wrong/);
    const zip = await (await gm.fetch('/export')).arrayBuffer();
    expect((await server.post('/api/tables/import', zip)).status).toBe(201);
  });
});

test('the newest fixtures hold every kind of record', () => {
  const written = kindsIn([...GAMES.keys()].flatMap((id) => commitsOf(savedTable(FORMAT, id))));
  const kinds = [...GAMES.values()].flatMap((game) => game.kinds.map(({ name }) => name));
  const missing = kinds.filter((name) => !written.has(name));
  expect(missing, 'A new kind of record needs a new format.').toEqual([]);
});

/** The migrations without which every fixture would read just the same. */
function idle(migrations, format) {
  const bodies = SAVED.flatMap(([version, system]) => bodiesOf(savedTable(version, system)));
  const readWith = (some) => JSON.stringify(bodies.map(decoder(some, format)));
  return migrations.filter(
    (one) => readWith(migrations.filter((other) => other !== one)) === readWith(migrations),
  );
}

describe('migrations', () => {
  const next = FORMAT + 1;
  const tag = (kind, to = next) => ({
    to,
    kind,
    upgrade: (row) => ({ ...row, tags: [...(row.tags ?? []), to] }),
  });

  test('are in order, and a fixture exercises each', () => {
    const targets = MIGRATIONS.map(({ to }) => to);
    expect(targets).toEqual(targets.filter((to) => to > 1 && to <= FORMAT).sort((a, b) => a - b));
    expect(idle(MIGRATIONS, FORMAT)).toEqual([]);
    const unused = tag('no-such-kind');
    expect(idle([tag('token'), unused], next)).toEqual([unused]);
  });

  test('reach every copy of a record, once each and in order', () => {
    const steps = [tag('token', FORMAT), tag('token'), tag('entry'), tag('token', next + 1)];
    const found = new Set();
    const bodies = bodiesOf(savedTable(FORMAT, 'power-d6'));
    JSON.stringify(bodies.map(decoder(steps, next + 1)), (key, value) => {
      if (value?.id && value.cell && value.size) found.add(`token ${value.tags}`);
      if (key === 'entry' && value.id) found.add(`entry ${value.tags}`);
      if (key === 'format') found.add(`format ${value}`);
      return value;
    });
    expect(found).toEqual(
      new Set([`token ${next},${next + 1}`, `entry ${next}`, `format ${next + 1}`]),
    );
  });
});

describe('data from a newer version', () => {
  const newer = (stored) => ({
    ...stored,
    body: JSON.stringify({ ...JSON.parse(stored.body), format: FORMAT + 1 }),
  });
  const saved = () => savedTable(FORMAT, 'osr');
  const headers = { Authorization: 'Bearer gm' };
  async function holdings({ store }) {
    const all = [await store.loadSnapshot('new')];
    for await (const stored of store.read('new', 0)) all.push(stored);
    return all;
  }

  test.each([
    ['a commit', ({ commits }) => ({ commits: commits.with(-1, newer(commits.at(-1))) })],
    ['a snapshot', ({ commits, snapshot }) => ({ commits, snapshot: newer(snapshot) })],
  ])('is refused untouched: %s', async (_what, appendUnreadable) => {
    const server = await testServer();
    await storeSavedTable(server.store, 'new', appendUnreadable(saved()));
    const before = await holdings(server);
    await expect(testSeat(`${server.url}/t/new#gm`)).rejects.toThrow(/newer Rollcall/);
    for (const [method, path] of [
      ['GET', '/export'],
      ['DELETE', ''],
    ]) {
      const response = await fetch(`${server.url}/api/tables/new${path}`, { method, headers });
      expect([response.status, (await response.json()).error]).toEqual([
        409,
        expect.stringMatching(/newer/),
      ]);
    }
    expect(await holdings(server)).toEqual(before);
  });

  test('that another node adds to an open table is neither shown nor built on', async () => {
    const server = await testServer();
    const { commits } = saved();
    await storeSavedTable(server.store, 'new', { commits: commits.slice(0, -1) });
    const gm = await testSeat(`${server.url}/t/new#gm`);
    await server.store.append(
      'new',
      { seq: commits.length - 1, id: commits.at(-2).id },
      newer(commits.at(-1)),
    );
    const before = await holdings(server);
    void gm.send({ type: 'chat.say', text: 'Hi' });
    await expect.poll(() => gm.outage).toBe(true);
    expect(JSON.stringify(gm.all('entry'))).not.toContain('Next time');
    expect(await holdings(server)).toEqual(before);
  });

  test('is not imported, whatever its manifest says', async () => {
    const server = await testServer();
    const gm = await testSeat((await server.newTable()).links.gm);
    const files = await unzip(await (await gm.fetch('/export')).arrayBuffer());
    const name = `${gm.table}/history.jsonl`;
    files[name] = newer({ body: String(files[name]) }).body;
    const response = await server.post('/api/tables/import', await zipUp(files));
    expect((await response.json()).error).toMatch(/newer Rollcall/);
    expect(await server.store.tables()).toEqual([gm.table]);
  });
});
