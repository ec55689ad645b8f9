import { execFile } from 'node:child_process';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { MISHAPS } from './balancer.ts';

const PATIENCE_MS = 30_000;

export async function until(what: string, holds: () => boolean) {
  const deadline = performance.now() + PATIENCE_MS;
  while (!holds()) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting until ${what}.`);
    await sleep(5);
  }
}

/** The faults that suit a store, by name. Each resolves when it has been done and undone. */
export function faultsFor({ storage, nodes, balancer, seats, bots, below, reconnects }) {
  const { redis, options } = storage;
  const allOnline = () => until('all are online', () => seats.every((s) => s.status === 'online'));
  const allTold = () => until('all hear of the outage', () => seats.every((seat) => seat.outage));

  async function everyBot(what, tally) {
    const before = bots.map(tally);
    await until(`every bot is ${what}`, () => bots.every((bot, n) => tally(bot) > before[n]));
  }
  const allRefused = () => everyBot('refused', (bot) => bot.answers.length - bot.accepted);
  const allAccepted = () => everyBot('playing again', (bot) => bot.accepted);

  async function killNode() {
    await allOnline();
    const node = nodes[below(nodes.length)];
    const killed = performance.now();
    const stops = seats.map((seat) =>
      seat.on('status', (now) => now === 'online' && reconnects.push(performance.now() - killed)),
    );
    await node.child.kill();
    await node.start();
    await allOnline();
    for (const stop of stops) stop();
  }

  async function killRedis() {
    const server = redis.masters?.[below(redis.masters.length)] ?? redis;
    await server.kill();
    await sleep(below(300));
    await server.start();
    await allAccepted();
  }

  async function fillRedis() {
    const limit = (bytes) =>
      Promise.all(
        (redis.masters ?? [redis]).map((one) => one.command('config', 'set', 'maxmemory', bytes)),
      );
    await limit(1);
    await allRefused();
    await limit(0);
    await allAccepted();
  }

  /** The limit falls inside a coming record, which tears LevelDB's log. The kill makes it read that log. */
  async function fillDisk() {
    const limit = (bytes) =>
      promisify(execFile)('prlimit', [`--pid=${nodes[0].child.pid}`, `--fsize=${bytes}:`]);
    const folder = join(options.data, 'tables');
    const log = (await readdir(folder))
      .filter((name) => name.endsWith('.log'))
      .sort()
      .at(-1);
    const { size } = await stat(join(folder, log)).catch(() => ({ size: 0 }));
    await limit(size + 50_000 + below(1000));
    await allRefused();
    await allTold();
    await limit('unlimited');
    await allAccepted();
    await killNode();
  }

  return {
    ...Object.fromEntries(
      Object.entries(MISHAPS).map(([name, mishap]) => [name, () => balancer.inflict(mishap)]),
    ),
    'node killed': killNode,
    ...(redis && { 'Redis killed': killRedis, 'Redis full': fillRedis }),
    ...(!redis && process.platform === 'linux' && { 'disk full, then node killed': fillDisk }),
  };
}
