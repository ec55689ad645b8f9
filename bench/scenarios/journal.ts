import assert from 'node:assert/strict';
import { connect, type Seat } from '#shared/client/index.ts';
import { sure } from '#shared/engine/kind.ts';
import { readMarkdownFiles } from '#shared/table/story/handouts/markdown-files.ts';
import { seededRandom } from '#shared/testing/random.ts';
import { startGameServer } from '../../server/testing/game-server.ts';
import { slowLink } from '../../server/testing/slow-link.ts';
import { must, openTable } from '../peers/rollcall.ts';
import type { Finding, Scenario } from '../report.ts';
import { timed } from '../timed.ts';

/** About 3 kB a page. */
const JOURNAL = { pages: 2000, folders: 40, paragraphs: 8, words: 50, vocabulary: 5000 };
const SAMPLES = 50;
const SYLLABLES = 'ka zor bel mi run dé tho sa vek lo qua nis gar pe ul fen'.split(' ');

/** Imports a journal in which every page has a secret passage. Returns a function that gives its words. */
export async function addPages(gm: Seat, seed: number): Promise<() => string> {
  const choices = seededRandom(seed);
  const some = (count: number, make: () => string) => Array.from({ length: count }, make);
  const vocabulary = some(JOURNAL.vocabulary, () =>
    some(choices.between(1, 4), () => sure(choices.pick(SYLLABLES))).join(''),
  );
  const word = () => sure(choices.pick(vocabulary));
  const paragraph = () => `${some(JOURNAL.words, word).join(' ')}.\n`;
  const folders = some(JOURNAL.folders, word);
  const files = Array.from({ length: JOURNAL.pages }, () => ({
    path: `${choices.pick(folders)}/${word()} ${word()}.md`,
    bytes: Buffer.from(
      `${some(JOURNAL.paragraphs - 1, paragraph).join('\n')}:::secret\n${paragraph()}:::\n`,
    ),
  }));
  const read = readMarkdownFiles(files, 0);
  assert(read.ok);
  for (const pages of read.batches) await must(gm, { type: 'handout.add', pages });
  return word;
}

async function bytesToJoin(url: string, seat: Seat): Promise<number> {
  const link = await slowLink(url);
  const gm = await connect(seat.link.replace(url, link.url));
  const { down } = link.bytes();
  gm.close();
  await link.close();
  return down;
}

/** The slowest of many requests, the first included. */
async function slowest(request: (n: number) => Promise<{ ok: boolean }>): Promise<number> {
  let most = 0;
  for (let n = 0; n < SAMPLES; n++) {
    const { value, took } = await timed(() => request(n));
    assert(value.ok);
    most = Math.max(most, took);
  }
  return most;
}

async function useJournal(url: string, seed: number): Promise<Finding[]> {
  const { seat: gm } = await openTable(url, { players: 0, spectators: 0, tokens: 30, hidden: 6 });
  const without = await bytesToJoin(url, gm);
  const word = await addPages(gm, seed);
  const added = (await bytesToJoin(url, gm)) - without;
  const pages = gm.all('handout');
  const pageAt = (n: number) => sure(pages[n]).id;
  const times = {
    'search, slowest': await slowest(() => gm.ask('page-search', { query: `${word()} ${word()}` })),
    'open a page, slowest': await slowest((n) => gm.ask('page', { handout: pageAt(n) })),
    'store a keystroke, slowest': await slowest((revision) =>
      gm.send({ type: 'handout.edit', handout: pageAt(0), revision, splices: [[0, 0, 'a']] }),
    ),
  };
  gm.close();
  const what = '2,000 pages of 3 kB';
  return [
    ...Object.entries(times).map(([name, value]) => ({
      what: `${what}: ${name}`,
      value,
      unit: 'ms',
      most: 100,
    })),
    { what: `${what}: added to the GM’s join`, value: added / 1000, unit: 'kB' },
  ];
}

export const journal: Scenario = {
  title: 'A large journal',
  async run({ seed }) {
    const server = await startGameServer();
    return useJournal(server.url, seed).finally(() => server.stop());
  },
};
