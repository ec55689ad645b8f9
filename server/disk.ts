import { lstat, open, readdir, rename, rm, statfs } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { nanoid } from 'nanoid';

/** Ends the name of a file or folder that is still being written. */
export const DRAFT_ENDING = '.partial';

/** For `catch`: gives undefined if the file does not exist, and rethrows any other error. */
export function ignoreMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

/** The names in a folder, or none if it does not exist. */
export const namesIn = async (folder: string): Promise<string[]> =>
  (await readdir(folder).catch(ignoreMissing)) ?? [];

/** The size of a file, or of all the files under a folder. What is missing or unreadable counts as 0. */
export async function bytesAt(path: string, skipped?: ReadonlySet<string>): Promise<number> {
  const stats = skipped?.has(path) ? undefined : await lstat(path).catch(() => undefined);
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  let bytes = 0;
  // One at a time, because the store needs the same threads.
  for (const name of await readdir(path).catch(() => []))
    bytes += await bytesAt(join(path, name), skipped);
  return bytes;
}

/** The room left on the disk that holds `path`. */
export async function freeBytes(path: string): Promise<number> {
  const { bavail, bsize } = await statfs(path);
  return bavail * bsize;
}

/** Deletes a file, or a folder and everything under it, if it exists. */
export const erase = (path: string): Promise<void> => rm(path, { recursive: true, force: true });

/**
 * Deletes what crashes left in a folder: the entries whose names have this ending and that have not
 * changed for `idleMs`. Returns how many newer ones it kept, which another process may be writing.
 */
export async function eraseAbandoned(folder: string, idleMs: number, ending = ''): Promise<number> {
  let kept = 0;
  for (const name of (await namesIn(folder)).filter((one) => one.endsWith(ending))) {
    const path = join(folder, name);
    const stats = await lstat(path).catch(ignoreMissing);
    if (!stats) continue;
    // The clock may have been set back since it was written.
    if (Math.abs(Date.now() - stats.mtimeMs) < idleMs) kept++;
    else await erase(path);
  }
  return kept;
}

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** Makes a folder's list of names survive a power cut. Windows has no such call. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform !== 'win32') await sync(folder, 'r');
}

/** Makes a file, or a folder and everything under it, survive a power cut. */
export async function syncTree(path: string): Promise<void> {
  if (!(await lstat(path)).isDirectory()) return sync(path, 'r+');
  for (const name of await readdir(path)) await syncTree(join(path, name));
  await syncFolder(path);
}

/**
 * Calls `write` to make a file or folder at `draft`, then moves it to `path`. If `write` throws or the
 * power fails, `path` is left as it was. The default draft is unique, so processes can share a folder.
 */
export async function writeAtomically<T>(
  path: string,
  write: (draft: string) => Promise<T>,
  draft = `${path}.${nanoid(6)}${DRAFT_ENDING}`,
): Promise<T> {
  try {
    const result = await write(draft);
    await syncTree(draft);
    await rename(draft, path);
    await syncFolder(dirname(path));
    return result;
  } finally {
    await erase(draft);
  }
}
