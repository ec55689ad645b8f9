import assert from 'node:assert/strict';
import type { Seat } from '#shared/client/index.ts';
import { readMarkdownFiles } from '#shared/table/story/handouts/markdown-files.ts';
import type { SeededRandom } from '#shared/testing/random.ts';
import { must } from './peers/rollcall.ts';

/** About 3 kB a page. */
const JOURNAL = { folders: 40, paragraphs: 8, words: 50, vocabulary: 5000 };
const SYLLABLES = 'ka zor bel mi run dé tho sa vek lo qua nis gar pe ul fen'.split(' ');

export type Words = (count: number) => string;

export const listOf = <T>(length: number, make: (n: number) => T): T[] =>
  Array.from({ length }, (_, n) => make(n));

/** Makes up a language. Returns a function that gives so many of its words. */
export function language(random: SeededRandom): Words {
  const vocabulary = listOf(JOURNAL.vocabulary, () =>
    listOf(random.between(1, 4), () => random.pick(SYLLABLES)).join(''),
  );
  return (count) => listOf(count, () => random.pick(vocabulary)).join(' ');
}

/** Markdown files in folders. Each has a secret passage. */
export function journalFiles(pages: number, words: Words) {
  const paragraph = () => `${words(JOURNAL.words)}.\n`;
  const folders = listOf(JOURNAL.folders, () => words(1));
  return listOf(pages, (n) => ({
    path: `${folders[n % folders.length]}/${words(2)}.md`,
    bytes: Buffer.from(
      `${listOf(JOURNAL.paragraphs - 1, paragraph).join('\n')}:::secret\n${paragraph()}:::\n`,
    ),
  }));
}

export async function importPages(gm: Seat, files: ReturnType<typeof journalFiles>): Promise<void> {
  const read = readMarkdownFiles(files, 0);
  assert(read.ok);
  for (const pages of read.batches) await must(gm, { type: 'handout.add', pages });
}
