import { setTimeout as sleep } from 'node:timers/promises';
import { lane } from '../../server/lane.ts';
import { IDLE_MS } from '../../server/rooms/rooms.ts';
import { OURS, THEIRS } from '../peers/all.ts';
import type { Peer } from '../peers/peer.ts';
import { median } from '../quantile.ts';
import { type Finding, grid, type Scenario } from '../report.ts';
import { readUsage } from '../usage.ts';
import { play, usualTable, withServer } from '../workload.ts';

const FIRST_TABLES = 5;
const TABLES = 40;
const MOVES_A_TABLE = 20;
const PAUSE_MS = IDLE_MS + 2000;
const WAKINGS_A_SECOND = 10;

const alone = lane();

/**
 * What each table of 500 tokens adds to the live heap, with its eight connections, just after its
 * last move and after a pause. Then what it costs while nobody acts, and how long its next move takes.
 */
const measure = (peer: Peer, seconds: number) =>
  withServer(peer, async ({ server, open }) => {
    async function heap() {
      // Buffers are freed only after the collection that finds them unused.
      await readUsage(server.process, 'collected');
      return (await readUsage(server.process, 'collected')).heap;
    }
    async function fill(count: number) {
      const movers = await open(count, usualTable(500));
      await play(movers, count * MOVES_A_TABLE, Infinity);
      const fresh = await heap();
      await sleep(PAUSE_MS);
      return { movers, fresh, idle: await heap() };
    }
    const first = await fill(FIRST_TABLES);
    const { movers, fresh, idle } = await fill(TABLES);
    const aTable = (bytes: number) => (bytes - first.idle) / TABLES / 1024;

    await sleep(1000);
    const before = await readUsage(server.process);
    await sleep(seconds * 1000);
    const used = (await readUsage(server.process)).cpu - before.cpu;
    const cpu = used / seconds / (FIRST_TABLES + TABLES);
    const waking = median(await alone(() => play(movers, TABLES, WAKINGS_A_SECOND)));
    return { peer, fresh: aTable(fresh), idle: aTable(idle), cpu, waking };
  });

export const idle: Scenario = {
  title: 'Idle tables',
  // Whole heartbeats: Socket.IO's usual come every 25 seconds, and Rollcall's every 10.
  seconds: 50,
  async run({ seconds }) {
    const of = (peer: Peer) => measure(peer, seconds);
    // All at once, since most of the time is spent waiting.
    const [others, colyseus, ours] = await Promise.all([
      Promise.all([THEIRS.relay, THEIRS.boardgame].map(of)),
      of(THEIRS.colyseus),
      Promise.all(OURS.map(of)),
    ]);
    const head = ['Just played, KiB', 'Idle, KiB', 'CPU, µs a second', 'Next move, ms'];
    const rows = [...others, colyseus, ...ours].map(({ peer, fresh, idle, cpu, waking }) => [
      peer.name,
      fresh,
      idle,
      cpu,
      waking,
    ]);
    console.log(`${grid(['A table of 500 tokens', ...head], rows)}\n`);
    return ours.map(
      ({ peer, idle }): Finding => ({
        what: `${peer.name}: memory an idle table`,
        value: idle,
        unit: 'KiB',
        beside: [colyseus.peer.name, colyseus.idle],
        most: 0.5,
      }),
    );
  },
};
