import { expect, test } from 'vitest';
import { LARGEST_MESSAGE } from '../../../protocol/events.ts';
import { LONGEST_HANDOUT, MOST_HANDOUTS } from './handout.ts';
import { markdownPaths, readMarkdownFiles } from './markdown-files.ts';

const file = (content, path = 'Lair.md') => ({ path, bytes: Buffer.from(content) });
const TEXT = '# Café\n“Run”\n';
const utf16 = () => Buffer.from(`\uFEFF${TEXT}`, 'utf16le');

test.each([
  ['UTF-8', TEXT],
  ['a byte order mark', `\uFEFF${TEXT}`],
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['CR', TEXT.replaceAll('\n', '\r')],
  ['UTF-16LE', utf16()],
  ['UTF-16BE', utf16().swap16()],
  ['Windows-1252', Buffer.from('# Caf\xe9\n\x93Run\x94\n', 'latin1')],
])('a file with %s reads the same', (_name, content) => {
  expect(readMarkdownFiles([file(content, 'Places\\Moon/The  lair.MD')], 0).batches).toEqual([
    [{ title: 'The lair', folder: 'Places/Moon', text: TEXT }],
  ]);
});

test.each([
  [file('%PDF', 'Rules.pdf'), /“Rules.pdf” is not a Markdown file/],
  [file([0x89, 0x50, 0x4e, 0x47, 0, 0]), /“Lair.md” is not text/],
  [file(utf16().subarray(0, -1)), /not text/],
  [file('a'.repeat(LONGEST_HANDOUT + 1)), /longer than/],
  [file('', `${'deep/'.repeat(50)}a.md`), /folders/],
])('one bad file refuses them all (%#)', (bad, reason) => {
  expect(readMarkdownFiles([file(TEXT), bad], 0).reason).toMatch(reason);
});

test('many files come in batches that each fit a message, if the table has room', () => {
  const files = Array.from({ length: 12 }, () => file('語'.repeat(20_000)));
  const { batches } = readMarkdownFiles(files, MOST_HANDOUTS - 12);
  expect(batches.flat()).toHaveLength(12);
  for (const batch of batches)
    expect(Buffer.byteLength(JSON.stringify(batch))).toBeLessThan(LARGEST_MESSAGE);
  expect(readMarkdownFiles(files, MOST_HANDOUTS - 11).reason).toMatch(/would not fit/);
});

test('exported paths are distinct, and stay inside the zip', () => {
  const pages = [
    { folder: '', title: 'Who?' },
    { folder: '', title: 'who*' },
    { folder: '../C:', title: 'a/b' },
    { folder: 'Aux', title: 'Café' },
  ];
  expect(pages.map(markdownPaths())).toEqual([
    'Who_.md',
    'who_ (2).md',
    '__/C_/a_b.md',
    'Aux_/Café.md',
  ]);
});
