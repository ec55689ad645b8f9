import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import { createClient } from 'redis';
import { z } from 'zod';
import { connect, type Seat } from '#shared/client/index.ts';
import { sum } from '#shared/dice/die.ts';
import type { CommandMessage } from '#shared/systems/registry.ts';
import { startGameServer } from '../../server/testing/game-server.ts';
import type { StoreKind } from '../../server/testing/storage.ts';
import type { Peer, PeerSeat, PeerTable, TableSize } from './peer.ts';

const SQUAD = 100;
const STORE_NAMES = { level: 'LevelDB', redis: 'Redis' };

const created = z.object({
  links: z.object({ gm: z.string(), player: z.string(), spectator: z.string() }),
});

/** The built server, with the real rules, through the real client. */
export const rollcall = (store: StoreKind): Peer => ({
  name: `Rollcall on ${STORE_NAMES[store]}`,
  secrecy: 'silence',
  watch: (link) => connect(link).then(asPeerSeat),
  async start(nodeFlags) {
    const { url, child, stop, storage } = await startGameServer(store, nodeFlags);
    const { redis } = storage.options;
    return {
      process: child(),
      openTable: (size) => openTable(url, size),
      stop,
      ...(redis && { storeCpu: () => redisCpu(redis) }),
    };
  },
});

async function redisCpu(url: string): Promise<number> {
  const client = await createClient({ url }).connect();
  const info = await client.info('cpu').finally(() => client.destroy());
  const seconds = [...info.matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm)].map(([, n]) => Number(n));
  return sum(seconds) * 1e6;
}

export async function createTable(url: string, { system = 'power-d6', demo = false } = {}) {
  const body = JSON.stringify({ system, name: 'Benchmark', demo });
  const response = await fetch(`${url}/api/tables`, { method: 'POST', body });
  return created.parse(await response.json()).links;
}

export async function openTable(url: string, size: TableSize): Promise<PeerTable & { seat: Seat }> {
  const links = await createTable(url);
  const gm = await connect(links.gm);
  await placeSoldiers(gm, size.tokens - size.hidden, false);
  await placeSoldiers(gm, size.hidden, true);
  const tokens = gm.all('token');
  assert.equal(tokens.length, size.tokens);

  const seats = (length: number, link: string) =>
    Promise.all(Array.from({ length }, () => connect(link, { name: 'Guest' }).then(asPeerSeat)));
  return {
    seat: gm,
    ticket: links.spectator,
    gm: asPeerSeat(gm),
    players: await seats(size.players, links.player),
    spectators: await seats(size.spectators, links.spectator),
    involveAudience: () => involveAudience(gm),
    visible: tokens.filter(({ hidden }) => !hidden).map(({ id }) => id),
    hidden: tokens.filter(({ hidden }) => hidden).map(({ id }) => id),
  };
}

async function involveAudience(gm: Seat): Promise<() => number> {
  await must(gm, { type: 'cheers.set', on: true });
  await must(gm, { type: 'poll.start', question: 'Which?', options: ['A', 'B'], seconds: 600 });
  return () => sum(gm.totals?.poll?.votes ?? []);
}

/** Sends a command that the benchmark needs to succeed. */
export async function must(seat: Seat, command: CommandMessage): Promise<void> {
  assert.deepEqual(await seat.send(command), { ok: true });
}

async function placeSoldiers(gm: Seat, total: number, hidden: boolean): Promise<void> {
  for (let left = total; left > 0; left -= SQUAD) {
    const squad = { foe: 'rivet', at: { x: 15, y: 10 }, count: Math.min(left, SQUAD), hidden };
    await must(gm, { type: 'foe.place', ...squad });
  }
}

export const asPeerSeat = (seat: Seat): PeerSeat => ({
  move: async (token, to) => (await seat.send({ type: 'token.move', token, to })).ok,
  cellOf: (token) => seat.get('token', token)?.cell,
  onUpdate: (listener) => seat.on('frame', listener),
  takePart() {
    for (const { id } of seat.all('poll')) {
      seat.react('cheer');
      seat.vote({ poll: id, option: randomInt(2) });
    }
  },
  close: () => seat.close(),
});
