import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { ClassicLevel } from 'classic-level';
import { errorCode, errorText, StartupError } from '../startup-error.ts';
import { type Head, START, type Store, type Stored } from './store.ts';

const DURABLE = { sync: true };
const SEQ_DIGITS = String(Number.MAX_SAFE_INTEGER).length;

const snapshotKey = (table: string) => `snapshot/${table}`;
const commitKey = (table: string, seq: number) =>
  `commit/${table}/${String(seq).padStart(SEQ_DIGITS, '0')}`;
const commitsAfter = (table: string, seq: number) => ({
  gt: commitKey(table, seq),
  lte: commitKey(table, Number.MAX_SAFE_INTEGER),
});

/** The body follows a one-line header as it is, which saves escaping it. */
const encode = ({ seq, id, body }: Stored) => `${JSON.stringify({ seq, id })}\n${body}`;

function decode(value: string): Stored {
  const split = value.indexOf('\n');
  const { seq, id }: Head = JSON.parse(value.slice(0, split));
  return { seq, id, body: value.slice(split + 1) };
}

/** The embedded store. LevelDB locks its folder, so this process is the only writer. */
export async function openLevelStore(folder: string): Promise<Store> {
  const db = await openDatabase(folder);
  // Each table's head once the appends under way end; undefined where only the disk knows.
  const heads = new Map<string, Promise<Head | undefined>>();

  async function readHead(table: string): Promise<Head> {
    const [last] = await db.values({ ...commitsAfter(table, 0), reverse: true, limit: 1 }).all();
    if (last === undefined) return START;
    const { seq, id } = decode(last);
    return { seq, id };
  }

  async function write(table: string, expected: Head, next: Stored): Promise<boolean> {
    const head = (await heads.get(table)) ?? (await readHead(table));
    if (head.seq !== expected.seq || head.id !== expected.id) return false;
    await db.put(commitKey(table, next.seq), encode(next), DURABLE);
    return true;
  }

  return {
    append(table, expected, { id, body }) {
      const seq = expected.seq + 1;
      const written = write(table, expected, { seq, id, body });
      const head = written.then(
        (ok) => (ok ? { seq, id } : undefined),
        () => undefined,
      );
      heads.set(table, head);
      return written;
    },
    async *read(table, seq) {
      for await (const value of db.values(commitsAfter(table, seq))) yield decode(value);
    },
    // A snapshot lost in a crash is rebuilt from the commits, so it need not wait for the disk.
    saveSnapshot: (table, snapshot) => db.put(snapshotKey(table), encode(snapshot)),
    async loadSnapshot(table) {
      const value = await db.get(snapshotKey(table));
      return value === undefined ? undefined : decode(value);
    },
    // Nobody else can append, so there is nothing to wake for; the end of a watch frees the head.
    watch: async (table) => async () => {
      const head = heads.get(table);
      await head;
      if (heads.get(table) === head) heads.delete(table);
    },
    async ping() {
      await db.get('ping');
    },
    close: () => db.close(),
  };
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
