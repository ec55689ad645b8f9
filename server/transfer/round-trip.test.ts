import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { expect, test } from 'vitest';
import { decode } from '#shared/systems/migrations.ts';
import { GAMES } from '#shared/systems/registry.ts';
import { Drawing } from '#shared/table/map/drawings/drawing.ts';
import { seededRandom } from '#shared/testing/random.ts';
import { anyCommand, randomMove } from '#shared/testing/random-play.ts';
import { seatedDemo } from '#shared/testing/seated-demo.ts';
import { TestTable } from '#shared/testing/test-table.ts';
import { catalogOf } from '../backups/catalog.ts';
import { CommitLog } from '../rooms/commit-log.ts';
import { storeTable, testStores } from '../testing/data-stores.ts';
import { savedTable } from '../testing/saved-tables.ts';
import { packExport } from './pack.ts';
import { scrubRecords } from './scrub.ts';
import { IMPORT_LIMITS, importTable, restore } from './unpack.ts';

const ID = 'abcdefghij';
/** What a server with a heap of 512 MB allows. */
const LIMITS = { ...IMPORT_LIMITS, memory: 170e6 };

/** `FUZZ_TIMES=5` makes a history of 140 MB, and `FUZZ_SEED` other random play. */
const ALIGNMENTS = 25 * Number(process.env.FUZZ_TIMES ?? 1);

const story = ({ state }) =>
  JSON.stringify(
    Object.entries(scrubRecords(state.records.toJSON()))
      .filter(([, rows]) => rows.length > 0)
      .sort(([a], [b]) => a.localeCompare(b)),
  );

/** Backs a table up and restores it, and exports and imports it. */
async function expectRoundTrip(commits) {
  const [home, away] = [await testStores(), await testStores()];
  const original = await storeTable(home, ID, commits);
  const expected = story(original);
  const file = join(home.data, 'table.zip');

  await pipeline(await catalogOf(home).backup(), createWriteStream(file));
  expect(await restore(away, file)).toMatchObject({ tables: [{ restored: true }], failures: [] });
  const restored = await CommitLog.open(away.store, ID);
  expect([restored.head, story(restored)]).toEqual([original.head, expected]);

  await pipeline(packExport(original, home.assets), createWriteStream(file));
  const { id } = await importTable(away, file, new AbortController().signal, LIMITS);
  const imported = await CommitLog.open(away.store, id);
  expect(imported.head.seq).toBe(commits.length + 1);
  const beforeItsLinks = await imported.history.stateAt(commits.at(-1).at);
  expect(story({ state: beforeItsLinks })).toBe(expected);
}

test.each([...GAMES.keys()])('random play of %s comes back', async (system) => {
  const seed = Number(process.env.FUZZ_SEED ?? 1);
  const [{ table, gm }, choices] = [seatedDemo(system, seed), seededRandom(seed)];
  table.hang();
  for (let n = 0; n < 100; n++) {
    const { seat, command } = randomMove(table, choices);
    table.seats[seat].send(command);
  }
  for (const command of choices.shuffled([...table.game.commands.values()]))
    gm.send(anyCommand(table, choices, command));
  await expectRoundTrip(table.commits);
});

test.each(['power-d6', 'osr', 'high-point'])('a table of %s that 0.1 stored comes back', (system) =>
  expectRoundTrip(savedTable(1, system).commits.map(({ body }) => decode(body))),
);

test('seven players’ 200 long strokes, cleared in one commit, come back', async () => {
  const { table, gm, mina } = seatedDemo();
  const scene = gm.get('table', 'table').stage;
  const points = Array.from({ length: 300 }, (_, n) => ({ x: 1 + n / 97, y: 1 + n / 89 }));
  const stroke = { scene, by: mina.viewer.seat, shape: 'pen', points, colour: 'red', text: '' };
  table.seats.length = 0;
  for (let player = 0; player < 7; player++)
    table.arrange(({ tx }) => {
      for (let n = 0; n < 200; n++) tx.put(Drawing, { ...stroke, id: `${player}-${n}` });
    });
  gm.must({ type: 'drawing.clear', scene });
  expect(JSON.stringify(table.commits.at(-1)).length).toBeGreaterThan(16 * 2 ** 20);
  await expectRoundTrip(table.commits);
}, 60_000);

test(`10,000 walls aligned ${ALIGNMENTS} times come back`, async () => {
  const table = new TestTable('power-d6');
  const { gm } = table;
  const scene = gm.get('table', 'table').stage;
  table.seats.length = 0;
  table.hang({ width: 7000, height: 7000, pixelsPerCell: 70 });
  const align = (pixelsPerCell) =>
    gm.must({ type: 'scene.align', scene, origin: { x: 0, y: 0 }, pixelsPerCell });
  align(70);
  for (let x = 0; x < 100; x += 20) {
    const add = Array.from({ length: 2000 }, (_, n) => {
      const [left, top] = [x + (n % 20), Math.floor(n / 20)];
      return [left + 0.2, top + 0.3, left + 0.7, top + 0.6, 'wall'];
    });
    gm.must({ type: 'walls.edit', scene, add, remove: [] });
  }
  align(71);
  align(70);
  // Aligning is slow, so the rest repeat those two commits.
  const pair = table.commits.slice(-2);
  const rest = Array.from({ length: ALIGNMENTS - 2 }, (_, n) => ({
    ...pair[n % 2],
    id: `align-${n}`,
    at: pair[1].at + 1 + n,
  }));
  await expectRoundTrip([...table.commits, ...rest]);
}, 600_000);
