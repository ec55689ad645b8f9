import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../access/limits.ts';
import { testSeat, testServer } from '../testing/in-process.ts';
import { rawSocket } from '../testing/raw-socket.ts';
import { strictProxy } from '../testing/strict-proxy.ts';
import { handshakeFor } from '../testing/wire.ts';

const say = (text) => ({ type: 'chat.say', text });
const POLLING = { transports: ['polling'] };

async function behindProxy(webSockets, settings = {}) {
  const server = await testServer(undefined, 0, settings);
  const proxy = await strictProxy(server.url, webSockets);
  onTestFinished(proxy.close);
  const { links } = await server.newTable();
  return { server, proxy, links, proxied: (link) => link.replace(server.url, proxy.url) };
}

/** A polling session that is driven by hand. */
async function session(url) {
  const base = `${url}/socket.io/?EIO=4&transport=polling`;
  const { sid } = JSON.parse((await (await fetch(base)).text()).slice(1));
  const address = `${base}&sid=${sid}`;
  return {
    address,
    poll: () => fetch(address),
    post: (body, headers?) => fetch(address, { method: 'POST', body, headers }),
  };
}

test('behind a proxy that refuses WebSockets, a player plays, reconnects and is dismissed', async () => {
  const { proxy, links, proxied } = await behindProxy('refuses');
  const gm = await testSeat(links.gm);
  const mina = await testSeat(proxied(links.player), { name: 'Mina' });
  const sent = mina.send(say('Once'));
  proxy.cut();
  expect(await sent).toEqual({ ok: true });
  expect(mina.all('entry').filter(({ text }) => text === 'Once')).toHaveLength(1);
  await gm.send({ type: 'seat.remove', seat: mina.viewer.seat });
  await expect.poll(() => mina.status, { timeout: 5000 }).toBe('closed');
});

test('behind a proxy that never answers a WebSocket, the table opens by polling', async () => {
  const { links, proxied } = await behindProxy('hangs');
  const gm = await testSeat(proxied(links.gm));
  expect(await gm.send(say('Hello'))).toEqual({ ok: true });
});

test('polling moves to a WebSocket if it can', async () => {
  const { links } = await (await testServer()).newTable();
  const raw = await rawSocket(links.gm, { transports: ['polling', 'websocket'] });
  await expect.poll(() => raw.io.engine.transport.name).toBe('websocket');
  expect(await raw.emitWithAck('command', { count: 1, command: say('Hi') })).toEqual({ ok: true });
});

test('only allowed sites may poll, whichever request shows the site', async () => {
  const server = await testServer(undefined, 0, { origins: ['https://friend.test'] });
  const { links } = await server.newTable();
  const handshake = `40${JSON.stringify(handshakeFor(links.gm))}`;
  const { post } = await session(server.url);
  expect((await post(handshake, { origin: 'https://other.test' })).status).toBe(400);
  const { ok, headers } = await post(handshake, { origin: 'https://friend.test' });
  expect([ok, headers.get('access-control-allow-origin')]).toEqual([true, 'https://friend.test']);
});

test('polling counts towards the limit on connections, and on a message’s size', async () => {
  const limits = { ...LIMITS, atOnce: { ...LIMITS.atOnce, connections: 1 } };
  const { links } = await (await testServer(undefined, 0, { limits })).newTable();
  const raw = await rawSocket(links.gm, POLLING);
  await expect(rawSocket(links.gm, POLLING)).rejects.toThrow(/too many connections/);
  raw.emit('signal', 'x'.repeat(300_000));
  expect((await once(raw, 'disconnect'))[0]).toMatch(/^transport/);
});

test('a client that stops polling is dropped once too much waits for it', async () => {
  const server = await testServer(undefined, 0, { limits: { ...LIMITS, unreadMegabytes: 0.001 } });
  const { links } = await server.newTable();
  const gm = await testSeat(links.gm);
  const { post, poll } = await session(server.url);
  await post(`40${JSON.stringify(handshakeFor(links.spectator))}`);
  await gm.send(say('Anyone?'));
  await gm.send(say('Anyone?'));
  expect((await poll()).status).toBe(400);
});

test('a second poll before the first is read ends the connection', async () => {
  const server = await testServer();
  const { links } = await server.newTable();
  const gm = await testSeat(links.gm);
  const [idle, unread] = [await session(server.url), await session(server.url)];
  const { host, hostname, port } = new URL(server.url);
  const tcp = connect(Number(port), hostname);
  onTestFinished(() => void tcp.destroy());
  const request = (method, { address }, body = '') =>
    tcp.write(
      `${method} ${address.replace(server.url, '')} HTTP/1.1\r\nHost: ${host}\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
    );
  // The second poll is answered, but that answer waits behind a poll that never is.
  request('GET', idle);
  request('GET', unread);
  request('POST', unread, `40${JSON.stringify(handshakeFor(links.spectator))}`);
  await expect.poll(() => gm.presence.spectators).toBe(1);
  expect((await unread.poll()).status).toBe(400);
});
