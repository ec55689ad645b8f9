import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { type Child, startChild } from '../../server/testing/child.ts';
import { median } from '../median.ts';
import type { Peer } from '../peers/peer.ts';
import { PROBE_FLAGS, readUsage } from '../usage.ts';
import { Mover } from './mover.ts';
import { play } from './moves.ts';

export const CROWD = 1000;
const MOVES_A_SECOND = 30;
const WARM_UP_MOVES = 200;
const LAG_SAMPLES = 12;
const SCRIPT = fileURLToPath(new URL('../crowd.ts', import.meta.url));

/** One table at 30 moves a second, unwatched and then before a crowd. Times are in milliseconds. */
export async function measureSpectators(peer: Peer, seconds: number) {
  const server = await peer.start(PROBE_FLAGS);
  const table = await server.openTable({ players: 5, spectators: 0, tokens: 30, hidden: 6 });
  const mover = new Mover(table);
  const seats = [...mover.seats];
  const timed = async () =>
    median(await play([mover], seconds * MOVES_A_SECOND, 1000 / MOVES_A_SECOND));
  let crowd: Child | undefined;
  try {
    await play([mover], WARM_UP_MOVES, 0);
    const unwatched = await timed();
    const args = ['--import', 'tsx', SCRIPT, peer.name, table.ticket, `${CROWD}`];
    crowd = await startChild(process.execPath, args, /is seated/);
    const last = await peer.watch(table.ticket);
    seats.push(last);
    await sleep(2000);

    const before = await readUsage(server.process);
    const watched = await timed();
    const cpu =
      ((await readUsage(server.process)).cpu - before.cpu) / 1000 / seconds / MOVES_A_SECOND;

    // After a pause a move waits out a whole batch, so this is the longest that spectators lag.
    const lags = [];
    for (let n = 0; n < LAG_SAMPLES; n++) {
      await sleep(300);
      const sent = performance.now();
      await mover.moveNext([last]);
      lags.push(performance.now() - sent);
    }
    return { unwatched, watched, cpu, lag: median(lags) };
  } finally {
    for (const seat of seats) seat.close();
    await crowd?.kill();
    await server.stop();
  }
}
