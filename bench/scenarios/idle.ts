import { setTimeout as sleep } from 'node:timers/promises';
import { OURS, THEIRS } from '../peers/all.ts';
import type { Peer } from '../peers/peer.ts';
import { grid, type Scenario } from '../report.ts';
import { readUsage } from '../usage.ts';
import { play, usualTable, withServer } from '../workload.ts';

const FIRST_TABLES = 5;
const TABLES = 40;
const MOVES_A_TABLE = 20;

/** What each table of 500 tokens adds to the live heap, with its eight connections, and costs while nobody acts. */
const measure = (peer: Peer, seconds: number) =>
  withServer(peer, async ({ server, open }) => {
    async function fill(count: number) {
      await play(await open(count, usualTable(500)), count * MOVES_A_TABLE, Infinity);
      return (await readUsage(server.process, 'collected')).heap;
    }
    const first = await fill(FIRST_TABLES);
    const memory = ((await fill(TABLES)) - first) / TABLES / 1024;
    await sleep(1000);
    const before = await readUsage(server.process);
    await sleep(seconds * 1000);
    const cpu =
      ((await readUsage(server.process)).cpu - before.cpu) / seconds / (FIRST_TABLES + TABLES);
    return { peer, memory, cpu };
  });

export const idle: Scenario = {
  title: 'Idle tables',
  async run({ seconds }) {
    const colyseus = await measure(THEIRS.colyseus, seconds);
    const others = [await measure(THEIRS.relay, seconds), await measure(THEIRS.boardgame, seconds)];
    const ours = [await measure(OURS[0], seconds), await measure(OURS[1], seconds)];
    const rows = [...others, colyseus, ...ours].map(({ peer, memory, cpu }) => [
      peer.name,
      memory,
      cpu,
    ]);
    console.log(`${grid(['A table of 500 tokens', 'Memory, KiB', 'CPU, µs a second'], rows)}\n`);
    return ours.map(({ peer, memory }) => ({
      what: `${peer.name}: memory a table`,
      value: memory,
      unit: 'KiB',
      beside: [colyseus.peer.name, colyseus.memory],
      most: 0.5,
    }));
  },
};
