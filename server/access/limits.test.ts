import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testSeat, testServer } from '../testing/in-process.ts';
import { rawSocket } from '../testing/raw-socket.ts';
import { freePort } from '../testing/scratch.ts';
import { blank, noise } from '../testing/uploads.ts';
import { LIMITS } from './limits.ts';

const serverWith = ({ rates = {}, atOnce = {}, ...rest }, settings = {}) => {
  const limits = {
    ...LIMITS,
    ...rest,
    rates: { ...LIMITS.rates, ...rates },
    atOnce: { ...LIMITS.atOnce, ...atOnce },
  };
  return testServer(undefined, 0, { limits, ...settings });
};
const few = { points: 3, duration: 60 };
const say = (text = 'Hi') => ({ type: 'chat.say', text });
const NEW_TABLE = JSON.stringify({ system: 'osr', name: 'Test' });

test('past the rate a command is refused, a repeat is left open, and nobody else notices', async () => {
  const { links } = await (await serverWith({ rates: { commands: few } })).newTable();
  const [raw, gm] = [await rawSocket(links.player), await testSeat(links.gm)];
  const send = (count, again?) => raw.emitWithAck('command', { count, command: say(), again });
  for (const count of [1, 2, 3]) expect(await send(count)).toEqual({ ok: true });
  expect((await send(4)).reason).toMatch(/too much at once/);
  expect(await send(3, true)).toBe('unknown');
  expect(await gm.send(say())).toEqual({ ok: true });
  expect(gm.all('entry').filter(({ text }) => text === 'Hi')).toHaveLength(4);
});

test('a flood of commands cannot pile up in a table’s queue', async () => {
  const server = await serverWith({});
  const raw = await rawSocket((await server.newTable()).links.player);
  const { append } = server.store;
  let unblock: () => void;
  const blocked = new Promise((resolve) => (unblock = resolve));
  server.store.append = (...args) => blocked.then(() => append(...args));
  const flood = Array.from({ length: 200 }, (_, n) =>
    raw.emitWithAck('command', { count: n + 1, command: say() }),
  );
  await flood.at(-1);
  unblock();
  const refused = (await Promise.all(flood)).filter(({ reason }) => /too much/.test(reason));
  expect(refused).toHaveLength(200 - LIMITS.atOnce.unanswered);
});

test('an oversized message ends only its own connection', async () => {
  const { links } = await (await serverWith({})).newTable();
  const [raw, gm] = [await rawSocket(links.player), await testSeat(links.gm)];
  raw.emit('signal', 'x'.repeat(300_000));
  await expect.poll(() => raw.connected).toBe(false);
  expect(await gm.send(say())).toEqual({ ok: true });
});

test('a connection too many is told so, and a place that is freed can be taken', async () => {
  const { links } = await (await serverWith({ atOnce: { connections: 2 } })).newTable();
  const [first] = [await testSeat(links.gm), await testSeat(links.spectator)];
  await expect(testSeat(links.spectator)).rejects.toThrow(/too many connections/);
  first.close();
  await expect.poll(() => testSeat(links.spectator)).toBeDefined();
});

test('a client that stops reading is dropped', async () => {
  const { links } = await (
    await serverWith({ unreadMegabytes: 0.1, rates: { questions: { points: 1e6, duration: 1 } } })
  ).newTable();
  const [raw, gm] = [await rawSocket(links.gm), await testSeat(links.player, { name: 'Mina' })];
  await expect.poll(() => gm.presence.seats).toHaveLength(2);
  raw.io.engine.transport.ws.pause();
  const askAndCount = () => {
    for (let n = 0; n < 15; n++) raw.emit('question', { type: 'story' }, () => {});
    return gm.presence.seats.length;
  };
  // Well before the heartbeat would notice.
  await expect.poll(askAndCount, { interval: 5, timeout: 15_000 }).toBe(1);
});

test('so is one that only listens, and the others miss nothing', async () => {
  const { links } = await (await serverWith({ unreadMegabytes: 0.1 })).newTable();
  const [raw, gm] = [await rawSocket(links.spectator), await testSeat(links.gm)];
  await expect.poll(() => gm.presence.spectators).toBe(1);
  raw.io.engine.transport.ws.pause();
  const usual = gm.all('token').length;
  const churn = async () => {
    await gm.send({ type: 'foe.place', foe: 'rivet', at: { x: 15, y: 10 }, count: 100 });
    expect(gm.all('token')).toHaveLength(usual + 100);
    await gm.send({ type: 'history.undo' });
    return gm.presence.spectators;
  };
  await expect.poll(churn, { interval: 0, timeout: 50_000 }).toBe(0);
  expect(gm.all('token')).toHaveLength(usual);
});

test('tables are counted by address, which only a declared proxy may name', async () => {
  const statuses = async (settings) => {
    const server = await serverWith(
      { rates: { tables: { points: 1, duration: 60 } } },
      { ...settings, allowGuestTables: true },
    );
    const found = [];
    for (const from of ['1.1.1.1, 192.0.2.1', '2.2.2.2, 192.0.2.1', '2001:db8::1', '2001:db8::2'])
      found.push((await server.post('/api/tables', NEW_TABLE, { 'X-Forwarded-For': from })).status);
    return found;
  };
  expect(await statuses({})).toEqual([201, 429, 429, 429]);
  expect(await statuses({ proxy: true })).toEqual([201, 429, 201, 429]);
});

test('links follow the forwarded scheme and host only behind a declared proxy', async () => {
  const headers = { 'X-Forwarded-Proto': 'https', 'X-Forwarded-Host': 'play.test' };
  const linkFrom = async (server) =>
    (await (await server.post('/api/tables', NEW_TABLE, headers)).json()).links.gm;
  expect(await linkFrom(await serverWith({}))).toMatch(/^http:\/\/127/);
  expect(await linkFrom(await serverWith({}, { proxy: true, allowGuestTables: true }))).toMatch(
    /^https:\/\/play.test\/t/,
  );
});

test('another site’s page is turned away, unless the host allows it', async () => {
  const server = await serverWith({}, { origins: ['https://friend.test'] });
  const { links } = await server.newTable();
  for (const [origin, welcome] of [
    [server.url, true],
    ['https://friend.test', true],
    ['https://other.test', false],
    ['null', false],
  ]) {
    expect((await server.post('/api/tables', NEW_TABLE, { origin })).ok).toBe(welcome);
    const joined = await rawSocket(links.spectator, { extraHeaders: { origin } }).catch(
      () => false,
    );
    expect(Boolean(joined)).toBe(welcome);
  }
});

test('with a host key, only those who show it can make or import a table', async () => {
  const server = await serverWith({}, { hostKey: 'open sesame' });
  const status = async (path, key) =>
    (await server.post(path, NEW_TABLE, key && { Authorization: `Bearer ${key}` })).status;
  for (const path of ['/api/tables', '/api/tables/import'])
    expect([await status(path, undefined), await status(path, 'open sesamE')]).toEqual([401, 401]);
  expect(await status('/api/tables', 'open sesame')).toBe(201);
});

test.each([
  [{ tableMegabytes: 0.3 }, {}, /table’s uploads/, 201],
  [{}, { quotaMegabytes: 0.5 }, /no room/, 413],
])('uploads stop at the quota: %o %o', async (limits, settings, cause, elsewhere) => {
  const server = await serverWith(limits, settings);
  const body = await noise(400).png().toBuffer();
  const upload = (seat) => seat.fetch('/images?for=handout', { method: 'POST', body });
  const [gm, other] = [
    await testSeat((await server.newTable()).links.gm),
    await testSeat((await server.newTable()).links.gm),
  ];
  expect((await upload(gm)).status).toBe(201);
  await expect
    .poll(async () => (await (await upload(gm)).json()).error, { interval: 1 })
    .toMatch(cause);
  expect((await upload(other)).status).toBe(elsewhere);
});

test('a map past the quota leaves no tiles behind', async () => {
  const server = await serverWith({ tableMegabytes: 0.00001 });
  const gm = await testSeat((await server.newTable()).links.gm);
  const body = await blank(140, 140).png().toBuffer();
  expect((await gm.fetch('/scenes', { method: 'POST', body })).status).toBe(413);
  expect(existsSync(join(server.data, 'assets', gm.table))).toBe(false);
});

test('metrics are served on their own port, and not on the public one', async () => {
  const port = await freePort();
  const server = await serverWith({}, { metrics: { host: '127.0.0.1', port } });
  await (await testSeat((await server.newTable()).links.gm)).send(say());
  const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  for (const line of [
    'rollcall_tables 1',
    'rollcall_connections 1',
    'rollcall_command_seconds_count{outcome="ok"} 1',
  ])
    expect(text).toContain(line);
  expect((await fetch(`${server.url}/metrics`)).status).toBe(404);
});

test('a stopping server answers the command that it is storing', async () => {
  const server = await serverWith({});
  const raw = await rawSocket((await server.newTable()).links.gm);
  const { append } = server.store;
  server.store.append = async (...args) => {
    void server.stop();
    await expect(fetch(`${server.url}/healthz`)).rejects.toThrow();
    return append(...args);
  };
  expect(await raw.emitWithAck('command', { count: 1, command: say() })).toEqual({ ok: true });
  await server.stop();
});
