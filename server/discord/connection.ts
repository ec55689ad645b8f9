import { mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { nanoid } from 'nanoid';
import type { LastPost } from '#shared/protocol/discord.ts';
import { erase, ignoreMissing, syncFolder, writeAtomically } from '../disk.ts';
import { errorCode } from '../errors.ts';
import { TIMEOUT_MS, type Webhook } from './webhook.ts';

interface Settings {
  readonly webhook: Webhook;
  /** The table's time when the address was given. Earlier episodes are not announced. */
  readonly since: number;
  /** Names the folder of this address's posts, so a late answer is never credited to a new address. */
  readonly id: string;
}

/** A claim that is unfinished after this long was left by a process that died. */
const ABANDONED_MS = 3 * TIMEOUT_MS;

const folderOf = (data: string, table: string) => join(data, 'discord', table);
const SETTINGS = 'webhook.json';
const LAST_POST = 'last.json';

async function readJson<T>(path: string): Promise<T | undefined> {
  const text = await readFile(path, 'utf8').catch(ignoreMissing);
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch {
    // A damaged file counts as none. The parser's error would quote it in the log.
    return undefined;
  }
}

const writeJson = (path: string, value: unknown) =>
  writeAtomically(path, (draft) => writeFile(draft, JSON.stringify(value), { mode: 0o600 }));

/**
 * A table's webhook and what has been posted to it, in the data folder that every node shares.
 * None of it is in the table's history, so no view, replay, export or backup can hold the address.
 */
export class Connection {
  readonly webhook: Webhook;
  readonly since: number;
  readonly #posts: string;

  private constructor(folder: string, { webhook, since, id }: Settings) {
    this.webhook = webhook;
    this.since = since;
    this.#posts = join(folder, id);
  }

  static async find(data: string, table: string): Promise<Connection | undefined> {
    const folder = folderOf(data, table);
    const settings = await readJson<Settings>(join(folder, SETTINGS));
    return settings && new Connection(folder, settings);
  }

  static async save(data: string, table: string, webhook: Webhook, since: number): Promise<void> {
    const folder = folderOf(data, table);
    const earlier = await Connection.find(data, table);
    const settings: Settings = { webhook, since, id: nanoid() };
    await mkdir(join(folder, settings.id), { recursive: true, mode: 0o700 });
    await writeJson(join(folder, SETTINGS), settings);
    if (earlier) await erase(earlier.#posts);
  }

  static remove(data: string, table: string): Promise<void> {
    return erase(folderOf(data, table));
  }

  lastPost(): Promise<LastPost | undefined> {
    return readJson(join(this.#posts, LAST_POST));
  }

  async setLastPost(last: LastPost): Promise<void> {
    await writeJson(join(this.#posts, LAST_POST), last).catch(ignoreMissing);
  }

  /** A post's file is empty while a process is sending it. */
  async progressOf(key: string): Promise<'unsent' | 'sending' | 'finished'> {
    const file = await stat(join(this.#posts, key)).catch(ignoreMissing);
    if (!file) return 'unsent';
    return file.size === 0 && Date.now() - file.mtimeMs < ABANDONED_MS ? 'sending' : 'finished';
  }

  /** Takes the right to send a post. Only one process can create its file. */
  async claim(key: string): Promise<boolean> {
    try {
      await writeFile(join(this.#posts, key), '', { flag: 'wx' });
      await syncFolder(this.#posts);
      return true;
    } catch (error) {
      if (errorCode(error) === 'EEXIST' || errorCode(error) === 'ENOENT') return false;
      throw error;
    }
  }

  async finish(key: string): Promise<void> {
    await writeFile(join(this.#posts, key), 'finished').catch(ignoreMissing);
  }

  /** Lets any process send the post later. */
  release(key: string): Promise<void> {
    return erase(join(this.#posts, key));
  }
}
