import { randomBytes } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ClassicLevel } from 'classic-level';
import { MEGABYTE } from '../access/limits.ts';
import { errorCode, errorText, StartupError } from '../startup-error.ts';
import { WriteRefused } from './store.ts';

/** Room for what reopening writes: LevelDB's two 4 MB buffers. */
const HEADROOM_BYTES = 8 * MEGABYTE;

type Put = { readonly type: 'put'; readonly key: string; readonly value: string };

/**
 * LevelDB, made safe against a full disk. After a failed write it carries on behind the torn
 * record in its log, and at the next start drops what follows it. So once a write fails,
 * nothing more is written until the database has been reopened, which starts a new log.
 */
export class LevelDisk {
  /** For reading and deleting. It stays open while the disk is full. */
  readonly db: ClassicLevel;
  /** The keys of failed writes. They do not count, whether or not they reached the disk. */
  readonly disowned = new Set<string>();
  /** A write has failed since the database was opened. */
  isTorn = false;
  readonly #probe: string;
  #mending: Promise<void> | undefined;
  #closed = false;

  private constructor(db: ClassicLevel, folder: string) {
    this.db = db;
    this.#probe = join(folder, 'room-to-write');
  }

  static async open(folder: string): Promise<LevelDisk> {
    return new LevelDisk(await openDatabase(folder), folder);
  }

  /** Adds new keys, all or none. Throws `WriteRefused`. */
  async write(puts: Put[], sync: boolean): Promise<void> {
    if (this.isTorn) await this.mend();
    try {
      // Naming the encodings spares a copy of the options, and a lone put costs less than a batch.
      const options = { sync, keyEncoding: 'utf8', valueEncoding: 'utf8' };
      const [put] = puts;
      if (put && puts.length === 1) await this.db.put(put.key, put.value, options);
      else await this.db.batch(puts, options);
      if (this.isTorn) throw new Error('A write just before this one failed.');
    } catch (error) {
      for (const { key } of puts) this.disowned.add(key);
      this.fail(error);
    }
  }

  /** Notes a failed write, and throws `WriteRefused`. */
  fail(error: unknown): never {
    this.isTorn = true;
    throw new WriteRefused(errorText(error));
  }

  /** Makes writing safe again, if a write has failed. Throws `WriteRefused` while there is no room. */
  async mend(): Promise<void> {
    if (!this.isTorn) return;
    this.#mending ??= this.#reopen().finally(() => {
      this.#mending = undefined;
    });
    await this.#mending.catch((error: unknown) => {
      throw new WriteRefused(errorText(error));
    });
  }

  /** Waits out a reopening, or tries again after one that failed. */
  async readable(): Promise<void> {
    if (this.db.status !== 'open') await this.mend();
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#mending?.catch(() => {});
    await this.db.close();
  }

  async #reopen(): Promise<void> {
    if (this.#closed) throw new Error('The store is closed.');
    // Reopening without room would fail, and end reading too. Zeros might be compressed away.
    await writeFile(this.#probe, randomBytes(HEADROOM_BYTES), { flush: true }).finally(() =>
      rm(this.#probe, { force: true }),
    );
    await this.db.close();
    await this.db.open();
    const deletions = [...this.disowned].map((key) => ({ type: 'del' as const, key }));
    await this.db.batch(deletions, { sync: true });
    this.disowned.clear();
    this.isTorn = false;
  }
}

async function openDatabase(folder: string): Promise<ClassicLevel> {
  try {
    // Tables hold their links' secrets, so the folder is for this user alone.
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const db = new ClassicLevel(join(folder, 'tables'));
    await db.open();
    return db;
  } catch (error) {
    const cause = error instanceof Error ? (error.cause ?? error) : error;
    throw new StartupError(
      errorCode(cause) === 'LEVEL_LOCKED'
        ? `Another Rollcall is using the data folder ${folder}. Stop it, or choose another folder with --data.`
        : `Cannot open the data folder ${folder} (${errorText(cause)}). Choose another with --data.`,
    );
  }
}
