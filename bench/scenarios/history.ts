import assert from 'node:assert/strict';
import { connect, type Seat } from '#shared/client/index.ts';
import { type GameServer, startGameServer } from '../../server/testing/game-server.ts';
import { STORE_KINDS, type StoreKind } from '../../server/testing/storage.ts';
import { Mover } from '../mover.ts';
import { asPeerSeat, openTable, rollcall } from '../peers/rollcall.ts';
import type { Finding, Scenario } from '../report.ts';
import { timed } from '../timed.ts';
import { PROBE_FLAGS, readUsage } from '../usage.ts';

const SEEKS = 20;
const MOVES_A_CONNECTION = 2500;
const SAMPLED_MOVES = 5000;

/** One table as its history grows through each length. Times are in milliseconds. */
async function measure(store: StoreKind, lengths: readonly number[]) {
  const server = await startGameServer(store, PROBE_FLAGS);
  const table = await openTable(server.url, { players: 0, spectators: 0, tokens: 30, hidden: 6 });
  let gm = table.seat;
  const founded = Date.now();
  const figures = [];
  let commits = 0;
  /** One connection may not send this fast for long. */
  async function playUntil(length: number) {
    while (commits < length) {
      gm.close();
      gm = await connect(gm.link);
      const mover = new Mover({ ...table, gm: asPeerSeat(gm) });
      for (let n = 0; n < MOVES_A_CONNECTION && commits < length; n++, commits++)
        await mover.moveNext();
    }
  }
  try {
    for (const length of lengths) {
      await playUntil(length - SAMPLED_MOVES);
      const before = await readUsage(server.child());
      await playUntil(length);
      const cpu = ((await readUsage(server.child())).cpu - before.cpu) / SAMPLED_MOVES;
      const span = Date.now() - founded;

      // Closed first, so that its reconnection does not open the table.
      gm.close();
      await server.restart();
      const { value: again, took: open } = await timed(() => connect(gm.link));
      let seek = 0;
      for (let n = 1; n <= SEEKS; n++) {
        const { value, took } = await timed(() =>
          again.ask('moment', { at: founded + (span * n) / SEEKS }),
        );
        assert(value.ok);
        seek = Math.max(seek, took);
      }
      const { value: highlights, took: recap } = await timed(() =>
        again.ask('recap', { at: Date.now() }),
      );
      assert(highlights.ok);
      figures.push({ length, cpu, open, seek, recap, ...(await roundTrip(server, again)) });
      gm = again;
    }
    return figures;
  } finally {
    gm.close();
    await server.stop();
  }
}

/** `exportHeap` is the most live memory, in bytes, that the server gained during the export. */
async function roundTrip(server: GameServer, gm: Seat) {
  const download = async () => (await gm.fetch('/export')).blob();
  const { value: zip, took: exporting } = await timed(download);

  async function liveMemory() {
    const { heap, buffers } = await readUsage(server.child(), 'collected');
    return heap + buffers;
  }
  const idle = await liveMemory();
  let [peak, done] = [idle, false];
  const watched = download().finally(() => {
    done = true;
  });
  while (!done) peak = Math.max(peak, await liveMemory());
  await watched;

  const { value: answer, took: importing } = await timed(() =>
    fetch(`${server.url}/api/tables/import`, { method: 'POST', body: zip }),
  );
  assert.equal(answer.status, 201);
  return { exporting, exportHeap: peak - idle, importing };
}

export const history: Scenario = {
  title: 'A table with 100,000 commits',
  async run() {
    const findings: Finding[] = [];
    for (const store of STORE_KINDS) {
      const [young, old] = await measure(store, [20_000, 100_000]);
      assert(young && old);
      const { name } = rollcall(store);
      findings.push(
        {
          what: `${name}: CPU a move`,
          value: old.cpu,
          unit: 'µs',
          beside: ['20,000 commits', young.cpu],
          most: 1.3,
        },
        { what: `${name}: opening`, value: old.open, unit: 'ms', most: 300 },
        { what: `${name}: slowest seek`, value: old.seek, unit: 'ms', most: 300 },
        {
          what: `${name}: the first recap`,
          value: old.recap,
          unit: 'ms',
          beside: ['20,000 commits', young.recap],
          most: 6,
        },
        {
          what: `${name}: export`,
          value: old.exporting,
          unit: 'ms',
          beside: ['20,000 commits', young.exporting],
          most: 6,
        },
        {
          what: `${name}: memory gained in the export`,
          value: old.exportHeap / 1e6,
          unit: 'MB',
          most: 5,
        },
        {
          what: `${name}: import`,
          value: old.importing,
          unit: 'ms',
          beside: ['20,000 commits', young.importing],
          most: 6,
        },
      );
    }
    return findings;
  },
};
