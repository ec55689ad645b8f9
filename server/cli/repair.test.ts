import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CommitLog } from '../rooms/commit-log.ts';
import { alter, blot, fingerprint, levelFiles } from '../testing/damage.ts';
import { testSeat, testServer, testStorage } from '../testing/in-process.ts';
import { repair } from './repair.ts';

const said = (seat) => seat.all('entry').flatMap(({ speaker, text }) => (speaker ? [text] : []));
const say = (seat, text) => seat.send({ type: 'chat.say', text });

/** A stopped server's two tables. `play` is given the first's GM, and a way to take a snapshot. */
async function played(play) {
  const server = await testServer();
  const [hurt, healthy] = [await server.newTable({ name: 'Hurt' }), await server.newTable()];
  const gm = await testSeat(hurt.links.gm);
  const snapshot = async () => (await CommitLog.open(server.store, hurt.id)).saveSnapshot();
  await play(gm, snapshot, () => server.store.archive(hurt.id));
  gm.close();
  await server.stop();
  const { data, port } = server;
  return {
    data,
    hurt,
    healthy,
    restart: () => testServer(server.storage, port),
    lose: async (text) => alter((await levelFiles(data, /\.log$/))[0], blot(text)),
    async repaired() {
      const copy = join((await testStorage()).options.data, 'copy');
      const before = await fingerprint(data);
      const report = await repair(data, copy);
      expect(await fingerprint(data)).toEqual(before);
      const running = await testServer({ options: { data: copy } }, port);
      expect((await fetch(`${running.url}/healthz`)).status).toBe(200);
      return { ...running, report };
    },
  };
}

const threeLines = async (gm) => {
  for (const text of ['before', 'the lost line', 'after']) await say(gm, text);
};

test('a damaged table says so while the others play, and repair keeps what followed the gap', async () => {
  const { hurt, healthy, lose, restart, repaired } = await played(threeLines);
  await lose('the lost line');
  const server = await restart();
  await expect(testSeat(hurt.links.gm)).rejects.toThrow(/saved history is damaged/);
  const other = await testSeat(healthy.links.gm);
  expect(await say(other, 'hello')).toEqual({ ok: true });
  other.close();
  const health = await fetch(`${server.url}/healthz`);
  expect([health.status, await health.json()]).toEqual([
    200,
    { ok: true, warning: expect.stringMatching(/damaged/) },
  ]);
  await server.stop();

  const { report } = await repaired();
  expect(report).toMatch(new RegExp(`${hurt.id}  Hurt: change \\d+ is lost. Saved`));
  expect(report).toContain(`${healthy.id}  Test: whole.`);
  const gm = await testSeat(hurt.links.gm);
  expect(await say(gm, 'again')).toEqual({ ok: true });
  expect(said(gm)).toEqual(['before', 'after', 'again']);
  expect(gm.all('entry').map(({ type }) => type)).toContain('history.repaired');
});

test('a later snapshot gives back what lost commits did, even the table’s first', async () => {
  let tokens = [];
  const { hurt, lose, repaired } = await played(async (gm, snapshot) => {
    await threeLines(gm);
    await snapshot();
    tokens = gm.all('token');
  });
  await lose('"name":"Hurt"');
  await lose('the lost line');
  const { url, post } = await repaired();
  const gm = await testSeat(hurt.links.gm);
  expect([said(gm), gm.all('token')]).toEqual([['before', 'the lost line', 'after'], tokens]);
  const headers = { authorization: `Bearer ${hurt.links.gm.split('#')[1]}` };
  const zip = await fetch(`${url}/api/tables/${hurt.id}/export`, { headers });
  expect((await post('/api/tables/import', await zip.arrayBuffer())).status).toBe(201);
});

test('a table of which too little is left is not called deleted', async () => {
  const { hurt, healthy, lose, repaired } = await played(threeLines);
  await lose('"name":"Hurt"');
  const { report, store } = await repaired();
  expect(report).toMatch(/Too little is left/);
  expect([await store.tables(), await store.wasDeleted(hurt.id)]).toEqual([[healthy.id], false]);
});

test('a partial copy is saved whole, with its uploads', async () => {
  const { data, hurt, repaired } = await played(threeLines);
  const folder = join('assets', hurt.id, 'images');
  await mkdir(join(data, folder), { recursive: true });
  await writeFile(join(data, folder, 'portrait'), 'picture');
  await rm(join(data, 'tables', 'CURRENT'));
  await rm(join(data, 'heads'));
  const copy = await repaired();
  expect(copy.report).toMatch(/CURRENT is missing.*more may be lost/);
  expect(said(await testSeat(hurt.links.gm))).toHaveLength(3);
  expect(await readFile(join(copy.data, folder, 'portrait'), 'utf8')).toBe('picture');
  await expect(repair(data, copy.data)).rejects.toThrow(/already exists/);
});

test.each(['whole', 'missing'])('archived history that is %s comes along', async (state) => {
  const { data, hurt, repaired } = await played(async (gm, snapshot, archive) => {
    for (const text of ['one', 'two', 'three', 'four']) await say(gm, text).then(snapshot);
    await archive();
  });
  const folder = join(data, 'history', hurt.id);
  const oldest = (await readdir(folder)).find((name) => name.startsWith('commits-1-'));
  if (state === 'missing') await rm(join(folder, oldest));
  const { report, store } = await repaired();
  expect(report).toMatch(state === 'whole' ? /Hurt: whole/ : /Hurt: change.* lost.* Saved/);
  const bodies = [];
  for await (const { body } of store.read(hurt.id, 0)) bodies.push(body);
  expect(bodies.join()).toMatch(/"one".*"two".*"three".*"four"/);
});
