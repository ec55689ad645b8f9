import type { Entry, EntryLine } from '../../engine/entry.ts';
import { listed } from '../core/table/wording.ts';
import type { Highlight } from './highlight.ts';
import type { Recap } from './recap.ts';
import { standing } from './standing.ts';

/** Keeps text on its line, and from being read as markup, HTML or a link. */
export const plain = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>#|~&$@]|^[-+]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=www)\./gi, '\\$&');

/** Letters, digits and dashes only, so that any file system takes it. */
export function recapFileName(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const stem = Array.from(words.join('-')).slice(0, 50).join('');
  return `${stem ? `${stem}-` : ''}recap.md`;
}

export const highlightsMarkdown = (highlights: readonly Highlight[]): string =>
  highlights
    .map(({ speaker, text }) => `- ${speaker ? `**${plain(speaker)}:** ` : ''}${plain(text)}`)
    .join('\n');

export function recapMarkdown(
  title: string,
  recap: Recap,
  log: readonly Entry[],
  withoutFights = false,
  highlights: readonly Highlight[] = [],
): string {
  const { biggestHit: hit, mostAssists: assists, luck } = recap;
  const stands = new Set(standing(log));
  const fighting = [
    '## Biggest hit',
    hit ? `**${hit.damage} damage.** ${plain(hit.text)}` : 'Nobody was hurt.',
    '## Most assists',
    assists ? `${plain(listed(assists.names))}: ${assists.count}` : 'Nobody assisted.',
  ];
  const blocks = [
    `# ${plain(title)}`,
    ...(highlights.length > 0 ? ['## Highlights', highlightsMarkdown(highlights)] : []),
    ...(withoutFights ? [] : fighting),
    '## Dice luck',
    luck.length === 0
      ? 'No character rolled a die.'
      : [
          '| Character | Dice | Luck (50% is average) |',
          '|---|---|---|',
          ...luck.map(
            ({ star, dice, percent }) => `| ${plain(star.name)} | ${dice} | ${percent}% |`,
          ),
        ].join('\n'),
    '## Log',
    log.flatMap((entry) => itemOf(entry, stands.has(entry))).join('\n') || 'Nothing happened.',
  ];
  return `${blocks.join('\n\n')}\n`;
}

function itemOf({ speaker, text, privacy, lines }: Entry, stands: boolean): string[] {
  const parts = [
    speaker && `**${plain(speaker)}:**`,
    plain(text),
    privacy && `*(${plain(privacy)})*`,
    !stands && '*(taken back)*',
  ];
  return [`- ${parts.filter(Boolean).join(' ')}`, ...workingOf(lines, '  ')];
}

const workingOf = (lines: readonly EntryLine[] | undefined, indent: string): string[] =>
  (lines ?? []).flatMap(({ text, details }) => [
    `${indent}- ${plain(text)}`,
    ...workingOf(details, `${indent}  `),
  ]);
