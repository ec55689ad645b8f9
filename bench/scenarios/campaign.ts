import assert from 'node:assert/strict';
import { connect, type Seat } from '#shared/client/index.ts';
import { sure } from '#shared/engine/kind.ts';
import { sizeOf } from '#shared/engine/size.ts';
import { MAP_IDS } from '#shared/table/map/scenes/maps.ts';
import type { Wall } from '#shared/table/map/walls/wall.ts';
import { seededRandom } from '#shared/testing/random.ts';
import { startGameServer } from '../../server/testing/game-server.ts';
import { slowLink } from '../../server/testing/slow-link.ts';
import { importPages, journalFiles, language } from '../journal.ts';
import { Mover } from '../mover.ts';
import { asPeerSeat, must, openTable } from '../peers/rollcall.ts';
import type { Finding, Scenario } from '../report.ts';
import { timed } from '../timed.ts';

/** About 3.2 MB of views for the GM. */
const CAMPAIGN = { pages: 2000, scenes: 100, foes: 45, walls: 160, commits: 200_000 };
/** One connection may not send this fast for long. */
const MOVES_A_CONNECTION = 2500;

/** Fills a table with scenes that each have foes, and walls drawn off the grid. */
async function addScenes(gm: Seat, seed: number): Promise<void> {
  const choices = seededRandom(seed);
  while (gm.all('scene').length < CAMPAIGN.scenes) {
    await must(gm, { type: 'scene.add', map: choices.pick(MAP_IDS) });
    const { id: scene, columns, rows } = sure(gm.all('scene').at(-1));
    const at = { x: choices.between(0, columns - 1), y: choices.between(0, rows - 1) };
    await must(gm, { type: 'foe.place', foe: 'rivet', scene, at, count: CAMPAIGN.foes });
    const add = Array.from({ length: CAMPAIGN.walls }, (): Wall => {
      const x = choices.between(0, 100 * (columns - 1)) / 100;
      const y = choices.between(0, 100 * (rows - 1)) / 100;
      return choices.oneIn(2) ? [x, y, x + 1, y, 'wall'] : [x, y, x, y + 1, 'wall'];
    });
    await must(gm, { type: 'walls.edit', scene, add });
  }
}

/** What a GM is sent on joining a long campaign. */
async function joinCampaign(url: string, seed: number): Promise<Finding[]> {
  const table = await openTable(url, { players: 0, spectators: 0, tokens: 30, hidden: 6 });
  const { seat } = table;
  await addScenes(seat, seed);
  await importPages(seat, journalFiles(CAMPAIGN.pages, language(seededRandom(seed))));
  seat.close();
  for (let commits = 0; commits < CAMPAIGN.commits; commits += MOVES_A_CONNECTION) {
    const gm = await connect(seat.link);
    const mover = new Mover({ ...table, gm: asPeerSeat(gm) });
    for (let n = 0; n < MOVES_A_CONNECTION; n++) await mover.moveNext();
    gm.close();
  }

  const link = await slowLink(url);
  const { value: gm, took } = await timed(() => connect(seat.link.replace(url, link.url)));
  const { down } = link.bytes();
  const now = await gm.ask('moment', { at: Date.now() });
  assert(now.ok);
  gm.close();
  await link.close();
  const what = 'A GM joins 100 scenes, 2,000 pages and 200,000 commits';
  return [
    { what: `${what}: on the wire`, value: down / 1000, unit: 'kB', most: 500 },
    { what: `${what}: as JSON`, value: sizeOf(now.answer) / 1000, unit: 'kB' },
    { what: `${what}: over the slow link`, value: took, unit: 'ms' },
  ];
}

export const campaign: Scenario = {
  title: 'Joining a long campaign',
  async run({ seed }) {
    const server = await startGameServer();
    return joinCampaign(server.url, seed).finally(() => server.stop());
  },
};
