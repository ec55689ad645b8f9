import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { isRefusal, type Refusal, refuse } from '../../../engine/result.ts';
import { KILOBYTE } from '../../../engine/size.ts';
import {
  type Handout,
  LONGEST_FOLDER,
  LONGEST_HANDOUT,
  LONGEST_TITLE,
  MOST_HANDOUTS,
} from './handout.ts';
import { withUnixLineEnds } from './markup.ts';

export interface MarkdownFile {
  /** Its name, after any folders. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

type Page = Pick<Handout, 'title' | 'folder' | 'text'>;

const EXTENSION = /\.(md|markdown|mdown|txt)$/i;
/** No encoding takes more than four bytes for a character, even for a line end. */
export const LARGEST_MARKDOWN_FILE = 4 * (LONGEST_HANDOUT + 1);
/** Leaves room in a message for the rest of the command. */
const BATCH_BYTES = 200 * KILOBYTE;

/** UTF-8, UTF-16 with a byte order mark, or else the Windows-1252 of older editors. */
function decode(bytes: Uint8Array): string | undefined {
  const marked = getBOMEncoding(bytes);
  try {
    return new TextDecoder(marked ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return marked ? undefined : new TextDecoder('windows-1252').decode(bytes);
  }
}

function pageOf({ path, bytes }: MarkdownFile): Page | Refusal {
  const refusal = (fault: string) => refuse(`“${path}” ${fault} Nothing was imported.`);
  const most = LONGEST_HANDOUT.toLocaleString('en');
  const tooLong = refusal(`is longer than a page’s ${most} characters. Split it up.`);
  if (!EXTENSION.test(path)) return refusal('is not a Markdown file (.md or .txt).');
  if (bytes.length > LARGEST_MARKDOWN_FILE) return tooLong;
  const decoded = decode(bytes);
  if (decoded === undefined || /[^\P{Cc}\s]/u.test(decoded))
    return refusal('is not text that Rollcall can read. Save it as UTF-8.');
  const text = withUnixLineEnds(decoded);
  if (text.length > LONGEST_HANDOUT) return tooLong;

  const names = path.normalize().replace(EXTENSION, '').split(/[/\\]/);
  const name = names.pop()?.replace(/[\s\p{Cc}]+/gu, ' ') ?? '';
  const folder = names.join('/');
  if (folder.length > LONGEST_FOLDER)
    return refusal(`is in folders whose names come to over ${LONGEST_FOLDER} characters.`);
  return { title: name.trim().slice(0, LONGEST_TITLE) || 'Untitled', folder, text };
}

/** Checks every file, and gives their pages in batches that each fit one `handout.add`. */
export function readMarkdownFiles(
  files: readonly MarkdownFile[],
  pagesAlreadyThere: number,
): { readonly ok: true; readonly batches: Page[][] } | Refusal {
  if (files.length === 0) return refuse('There is no Markdown file to import.');
  if (pagesAlreadyThere + files.length > MOST_HANDOUTS) {
    const most = MOST_HANDOUTS.toLocaleString('en');
    return refuse(`A table holds ${most} pages, and these would not fit. Nothing was imported.`);
  }
  const batches: Page[][] = [];
  let room = 0;
  for (const file of files) {
    const page = pageOf(file);
    if (isRefusal(page)) return page;
    const { length } = new TextEncoder().encode(JSON.stringify(page));
    if (length > room) {
      batches.push([]);
      room = BATCH_BYTES;
    }
    batches.at(-1)?.push(page);
    room -= length;
  }
  return { ok: true, batches };
}

/** A name that every file system accepts, and that cannot lead out of its folder. */
const fileNameOf = (name: string) =>
  name
    .replace(/[<>:"/\\|?*\p{Cc}]|^\.|[. ]$/gu, '_')
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_');

/** Returns a function that gives each page a path of its own, even where case is ignored. */
export function markdownPaths(): (page: Pick<Page, 'title' | 'folder'>) => string {
  const taken = new Set<string>();
  return ({ title, folder }) => {
    const stem = [...folder.split('/').filter(Boolean), title].map(fileNameOf).join('/');
    let path = `${stem}.md`;
    for (let n = 2; taken.has(path.toLowerCase()); n++) path = `${stem} (${n}).md`;
    taken.add(path.toLowerCase());
    return path;
  };
}
