import assert from 'node:assert/strict';
import { type GameServer, startGameServer } from '../../server/testing/game-server.ts';
import { PROBE_FLAGS, readUsage } from '../usage.ts';
import { mapFile, openMapTable } from './map-table.ts';

const CELLS = 200;
const WARM_UP_MOVES = 1000;
const MOVES = 1500;

/** The server's CPU for a hero's move on one map: bare and without fog, then walled and with sight. */
export async function measureSight() {
  const server = await startGameServer('level', PROBE_FLAGS);
  try {
    const plain = await cpuOfMove(server, 0);
    const some = await cpuOfMove(server, 2000);
    const many = await cpuOfMove(server, 20_000);
    return {
      Plain: { 'CPU, µs': Math.round(plain) },
      '2,000 walls': judged(some, plain, 10),
      '20,000 walls': judged(many, some, 3),
    };
  } finally {
    await server.stop();
  }
}

const judged = (cpu: number, above: number, most: number) => ({
  'CPU, µs': Math.round(cpu),
  '× the row above': Number((cpu / above).toFixed(2)),
  Target: `${most}×: ${cpu / above <= most ? 'met' : 'missed'}`,
});

async function cpuOfMove(server: GameServer, walls: number): Promise<number> {
  const { gm, mover, upload, close } = await openMapTable(server.url);
  try {
    const scene = await upload(mapFile(CELLS, CELLS, walls));
    assert.deepEqual(await gm.send({ type: 'scene.stage', scene }), { ok: true });
    assert.equal(gm.all('sight').length > 0, walls > 0);
    for (let n = 0; n < WARM_UP_MOVES; n++) await mover.moveNext();
    const before = await readUsage(server.child());
    for (let n = 0; n < MOVES; n++) await mover.moveNext();
    return ((await readUsage(server.child())).cpu - before.cpu) / MOVES;
  } finally {
    close();
  }
}
