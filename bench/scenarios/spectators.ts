import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { startChild } from '../../server/testing/child.ts';
import { OURS, THEIRS } from '../peers/all.ts';
import type { Peer } from '../peers/peer.ts';
import { median } from '../quantile.ts';
import type { Finding, Scenario } from '../report.ts';
import { timed } from '../timed.ts';
import { readUsage } from '../usage.ts';
import { play, usualTable, withServer } from '../workload.ts';

const CROWD = 1000;
const MOVES_A_SECOND = 30;
const WARM_UP_MOVES = 200;
const LAG_SAMPLES = 12;
/** No peer can tell a seat of a move in fewer. */
const LEAST_BYTES_A_MOVE = 5;
const SCRIPT = fileURLToPath(new URL('../crowd.ts', import.meta.url));

/** One table at 30 moves a second, unwatched and then before a crowd. Times are in milliseconds. */
const measure = (peer: Peer, seconds: number) =>
  withServer(peer, async ({ server, open }) => {
    const movers = await open(1, { ...usualTable(30), spectators: 0 });
    const [mover] = movers;
    assert(mover);
    const latency = () =>
      timed(async () => median(await play(movers, seconds * MOVES_A_SECOND, MOVES_A_SECOND)));
    await play(movers, WARM_UP_MOVES, Infinity);
    const unwatched = (await latency()).value;

    const { ticket } = mover.table;
    const crowd = await startChild(
      process.execPath,
      ['--import', 'tsx', SCRIPT, peer.name, ticket, `${CROWD}`],
      /is seated/,
    );
    const last = await peer.watch(ticket);
    try {
      await sleep(2000);
      const before = await readUsage(server.process);
      const { value: watched, took } = await latency();
      const after = await readUsage(server.process);
      const sent = (after.bytes - before.bytes) / (seconds * MOVES_A_SECOND);
      assert(sent > CROWD * LEAST_BYTES_A_MOVE, 'The whole crowd must be sent the moves');
      // By the second, since a peer that answers slowly gets through fewer moves in one.
      const cpu = (after.cpu - before.cpu) / took;

      // After a pause a move waits out a whole batch, so this is the longest that ours lag.
      // The pauses vary, or they would keep in step with a peer that sends on a fixed beat.
      const lags = [];
      for (let n = 0; n < LAG_SAMPLES; n++) {
        await sleep(300 + 4 * n);
        lags.push((await timed(() => mover.moveNext([last]))).took);
      }

      const countVotes = await mover.table.involveAudience?.();
      let voting = Number.NaN;
      if (countVotes) {
        await sleep(4000);
        voting = (await latency()).value;
        assert.equal(countVotes(), CROWD, 'Each spectator must have one vote');
      }
      return { unwatched, watched, voting, cpu, lag: median(lags) };
    } finally {
      last.close();
      await crowd.kill();
    }
  });

export const spectators: Scenario = {
  title: '1,000 spectators',
  async run({ seconds }) {
    const colyseus = await measure(THEIRS.colyseus, seconds);
    const findings: Finding[] = [];
    for (const peer of OURS) {
      const { cpu, lag, watched, voting, unwatched } = await measure(peer, seconds);
      findings.push(
        {
          what: `${peer.name}: CPU a second`,
          value: cpu,
          unit: 'ms',
          beside: ['Colyseus', colyseus.cpu],
          most: 0.5,
        },
        { what: `${peer.name}: spectators behind`, value: lag, unit: 'ms', most: 300 },
        {
          what: `${peer.name}: players’ latency`,
          value: watched,
          unit: 'ms',
          beside: ['unwatched', unwatched],
          most: 2,
        },
        {
          what: `${peer.name}: players’ latency while all cheer and vote`,
          value: voting,
          unit: 'ms',
          beside: ['unwatched', unwatched],
          most: 2,
        },
      );
    }
    return [
      ...findings,
      { what: 'For comparison, Colyseus’s spectators behind', value: colyseus.lag, unit: 'ms' },
    ];
  },
};
