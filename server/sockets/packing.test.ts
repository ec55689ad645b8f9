import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { KILOBYTE } from '#shared/engine/size.ts';
import { testSeat, testServer } from '../testing/in-process.ts';
import { rawSocket } from '../testing/raw-socket.ts';
import { slowLink } from '../testing/slow-link.ts';
import { strictProxy } from '../testing/strict-proxy.ts';
import { handshakeFor } from '../testing/wire.ts';
import { isLarger, PartSender } from './packing.ts';

const say = (text) => ({ type: 'chat.say', text });
const CROWD = { type: 'foe.place', foe: 'rivet', at: { x: 15, y: 10 }, count: 100 };

/** A table whose log alone takes more parts than may be in flight. */
async function largeTable() {
  const server = await testServer();
  const { links } = await server.newTable();
  const gm = await testSeat(links.gm);
  for (let n = 0; n < 130; n++) await gm.send(say(randomBytes(700).toString('base64')));
  return { server, links, gm };
}

async function slowed(url) {
  const link = await slowLink(url, { delayMs: 2, downKbits: 16_000, upKbits: 16_000 });
  onTestFinished(link.close);
  return link;
}

test('a value is measured as its JSON would be', () => {
  const frame = [['token', 'abc', { cell: { x: 12, y: -0.5 }, hidden: false, squad: null }]];
  const { length } = JSON.stringify(frame);
  expect([length - 1, length].map((most) => isLarger(frame, most))).toEqual([true, false]);
});

test('only 64 kB is ever ahead of a heartbeat', () => {
  const unconfirmed = [];
  const sender = new PartSender(
    (_from, part, confirm) => unconfirmed.push({ part, confirm }),
    vi.fn(),
  );
  const gzip = randomBytes(200 * KILOBYTE);
  for (const shared of [true, false]) sender.add({ gzip }, shared);
  expect([sender.waitingBytes, sender.unsharedBytes]).toEqual([gzip.length, gzip.length]);
  const received = [];
  while (unconfirmed.length > 0) {
    expect(Buffer.concat(unconfirmed.map(({ part }) => part)).length).toBeLessThanOrEqual(
      64 * KILOBYTE,
    );
    const { part, confirm } = unconfirmed.shift();
    received.push(part);
    confirm();
  }
  expect(Buffer.concat(received).equals(Buffer.concat([gzip, gzip]))).toBe(true);
  expect(sender.unsharedBytes).toBe(0);
});

test.each(['a WebSocket', 'polling'])(
  'over %s, a large table opens with progress, and nothing overtakes it',
  async (transport) => {
    const { server, links, gm } = await largeTable();
    const proxy = await strictProxy(server.url, 'refuses');
    onTestFinished(proxy.close);
    const { url } = await slowed(transport === 'polling' ? proxy.url : server.url);
    const shares = [];
    const seat = await testSeat(links.gm.replace(server.url, url), {
      onProgress: (share) => shares.push(share) === 1 && gm.send(say('Meanwhile')),
    });
    expect(shares.length).toBeGreaterThan(5);
    expect(shares).toEqual([...shares.slice(0, -2).sort(), 1, undefined]);
    await expect.poll(() => seat.all('entry').at(-1).text).toBe('Meanwhile');
    expect(seat.all('entry')).toEqual(gm.all('entry'));
  },
);

test('a large frame comes before its answer, and whole to a client that cannot unpack', async () => {
  const { links } = await (await testServer()).newTable();
  const [gm, spectator] = [await testSeat(links.gm), await testSeat(links.spectator)];
  const usual = gm.all('token').length;
  const auth = handshakeFor(links.gm, { unpacks: true });
  const raws = [await rawSocket(links.gm, { auth }), await rawSocket(links.gm)];
  const frames = Promise.all(raws.map((raw) => once(raw, 'frame')));
  await gm.send(CROWD);
  expect(gm.all('token')).toHaveLength(usual + 100);
  expect(await frames).toEqual([
    [{ packed: expect.any(String), bytes: expect.any(Number) }],
    [expect.any(Array)],
  ]);
  const fresh = await testSeat(links.spectator);
  await expect.poll(() => spectator.all('token')).toEqual(fresh.all('token'));
});

test('a cut during a large answer gives it up, and the reconnection tells what was missed', async () => {
  const { server, links, gm } = await largeTable();
  const link = await slowed(server.url);
  const seat = await testSeat(links.spectator.replace(server.url, link.url));
  const missed = new Promise((resolve) => seat.on('missed', resolve));
  const stop = seat.on('progress', () => {
    stop();
    link.cut();
  });
  expect((await seat.ask('moment', { at: Date.now() })).reason).toMatch(/did not answer/);
  await gm.send(say('/gm A secret'));
  await gm.send(say('While you were out'));
  expect(await missed).toMatchObject([
    ['entry', expect.any(String), { text: 'While you were out' }],
  ]);
  expect((await seat.ask('moment', { at: Date.now() })).answer.length).toBeGreaterThan(130);
});
