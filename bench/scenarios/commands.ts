import assert from 'node:assert/strict';
import type { Seat } from '#shared/client/index.ts';
import type { Side } from '#shared/table/actors/actor.ts';
import { type GameServer, startGameServer } from '../../server/testing/game-server.ts';
import { mapFile, openMapTable } from '../map-table.ts';
import { must } from '../peers/rollcall.ts';
import { median } from '../quantile.ts';
import type { Finding, Scenario } from '../report.ts';
import { PROBE_FLAGS, readUsage } from '../usage.ts';

const ROUNDS = 300;
const CELLS = 200;

type Step = () => Promise<unknown>;

/** Goes through the steps again and again, and gives the server's CPU for each in the later half. */
async function cpuOfSteps(server: GameServer, steps: readonly Step[]): Promise<number[]> {
  const samples = [async () => {}, ...steps].map((step) => ({ step, cpus: Array.of<number>() }));
  let { cpu: before } = await readUsage(server.child());
  for (let round = 0; round < ROUNDS; round++) {
    for (const { step, cpus } of samples) {
      await step();
      const { cpu } = await readUsage(server.child());
      if (round >= ROUNDS / 2) cpus.push(cpu - before);
      before = cpu;
    }
  }
  // The first step does nothing, and so is the cost of asking.
  const [asking = 0, ...rest] = samples.map(({ cpus }) => median(cpus));
  return rest.map((cpu) => cpu - asking);
}

const idsOn = (gm: Seat, wanted: Side) =>
  gm
    .all('token')
    .filter(({ side, hidden }) => side === wanted && !hidden)
    .map(({ id }) => id);

async function inTheDemo(server: GameServer) {
  const { gm, close } = await openMapTable(server.url);
  const [[actor, ...helpers], tokens] = [idsOn(gm, 'party'), idsOn(gm, 'foes')];
  const [target] = tokens;
  assert(actor && target);
  await must(gm, { type: 'fight.start' });
  const undo = () => must(gm, { type: 'history.undo' });
  const gather = async () => {
    await must(gm, { type: 'actor.act', actor, action: 'team-up', target, waive: true });
    for (const helper of helpers)
      await must(gm, { type: 'team-attack.join', actor: helper, waive: true });
  };
  const [charge = 0, undoing = 0, , team = 0] = await cpuOfSteps(server, [
    () => must(gm, { type: 'squad.charge', tokens, target: actor }),
    undo,
    gather,
    () => must(gm, { type: 'team-attack.launch', waive: true }),
    undo,
  ]);
  close();
  return { charge, undoing, team, squad: tokens.length };
}

async function amongWalls(server: GameServer, walls: number): Promise<number> {
  const { gm, mover, upload, close } = await openMapTable(server.url);
  await must(gm, { type: 'scene.stage', scene: await upload(mapFile(CELLS, CELLS, walls)) });
  assert.equal(gm.all('sight').length > 0, walls > 0);
  const [cpu = 0] = await cpuOfSteps(server, [() => mover.moveNext()]);
  close();
  return cpu;
}

export const commands: Scenario = {
  title: 'Other commands',
  async run() {
    const server = await startGameServer('level', PROBE_FLAGS);
    try {
      const { charge, undoing, team, squad } = await inTheDemo(server);
      const [some, many] = [await amongWalls(server, 2000), await amongWalls(server, 20_000)];
      const beside = ['a plain move', await amongWalls(server, 0)] as const;
      const costs = {
        'A team attack of five': team,
        [`A move by a squad of ${squad}`]: charge,
        'Undoing that move': undoing,
        'A move with sight among 2,000 walls': some,
        'A move with sight among 20,000 walls': many,
      };
      return Object.entries(costs).map(
        ([what, value]): Finding => ({ what, value, unit: 'µs', beside, most: 10 }),
      );
    } finally {
      await server.stop();
    }
  },
};
