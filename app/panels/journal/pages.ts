import { customAlphabet } from 'nanoid';
import type { Send } from '#app/connection/use-send.ts';
import { openPage, openTab } from '#app/state/ui-state.ts';
import { isNarrow } from '#app/ui/narrow.ts';
import { toast } from '#app/ui/toast.tsx';
import type { Seat } from '#shared/client/index.ts';
import { asId } from '#shared/engine/id.ts';
import { quantity } from '#shared/table/core/table/wording.ts';
import { Handout, type HandoutId } from '#shared/table/story/handouts/handout.ts';
import {
  LARGEST_MARKDOWN_FILE,
  readMarkdownFiles,
} from '#shared/table/story/handouts/markdown-files.ts';

export const NEW_TITLE = 'New page';

const newId = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 12);

/** Opens a page from the list, which then gives the side panel back to the log. */
export function openFromList(id: HandoutId, editing = false): void {
  if (!isNarrow()) openTab('log');
  openPage(id, editing);
}

export async function addPage(send: Send, folder = '') {
  const id = newId();
  const { ok } = await send({ type: 'handout.add', pages: [{ id, title: NEW_TITLE, folder }] });
  if (ok) openFromList(asId(id), true);
}

/** Makes a private page of each Markdown file. One bad file refuses them all. */
export async function importPages(seat: Seat, files: readonly File[]): Promise<void> {
  const warn = (reason: string) => toast(reason, { tone: 'warning' });
  const contents = await Promise.all(
    files.map(async (file) => ({
      path: file.name,
      // One byte past the limit is enough for the file to be refused.
      bytes: new Uint8Array(await file.slice(0, LARGEST_MARKDOWN_FILE + 1).arrayBuffer()),
    })),
  ).catch(() => undefined);
  if (!contents) return warn('A file could not be read. Nothing was imported.');
  const read = readMarkdownFiles(contents, seat.views.all(Handout).length);
  if (!read.ok) return warn(read.reason);
  openTab('journal');
  let added = 0;
  for (const pages of read.batches) {
    const result = await seat.send({ type: 'handout.add', pages });
    if (!result.ok)
      return warn(`${result.reason} ${quantity(added, 'page')} of ${files.length} came in.`);
    added += pages.length;
  }
  toast(`Imported ${quantity(added, 'page')}, for your eyes only.`);
}

export interface Folder {
  readonly name: string;
  readonly path: string;
  readonly folders: Folder[];
  readonly pages: Handout[];
  /** With those in its folders. */
  count: number;
}

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** Pages in their folders, by name, with "Episode 2" before "Episode 10". */
export function folderTree(pages: readonly Handout[]): Folder {
  const top: Folder = { name: '', path: '', folders: [], pages: [], count: 0 };
  const byPath = new Map<string, Folder>();
  for (const page of pages.toSorted((a, b) => compare(a.title, b.title))) {
    let parent = top;
    for (const name of page.folder.split('/').filter(Boolean)) {
      const path = parent.path ? `${parent.path}/${name}` : name;
      const folder = byPath.get(path) ?? { name, path, folders: [], pages: [], count: 0 };
      if (folder.count++ === 0) parent.folders.push(folder);
      byPath.set(path, folder);
      parent = folder;
    }
    parent.pages.push(page);
    top.count++;
  }
  for (const { folders } of [top, ...byPath.values()])
    folders.sort((a, b) => compare(a.name, b.name));
  return top;
}
