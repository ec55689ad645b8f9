import { createNanoEvents } from 'nanoevents';
import type { Logger } from 'pino';
import type { Commit } from '#shared/engine/commit.ts';
import type { RandomAndClock } from '#shared/engine/context.ts';
import { type Game, transact } from '#shared/engine/game.ts';
import { isRefusal } from '#shared/engine/result.ts';
import { ANY, type Role } from '#shared/engine/viewer.ts';
import type { Play, System } from '#shared/table/core/table/system.ts';
import { type NewTable, setUpTable } from '#shared/table/set-up.ts';
import type { Store } from '../storage/store.ts';
import { CommitLog, HistoryLost } from './commit-log.ts';
import { IdleTimer } from './idle-timer.ts';
import { newSecrets, newTableId, seededRandom, systemRandom } from './random.ts';
import { Room } from './room.ts';

/** A table that nobody has used for this long leaves memory. */
export const IDLE_MS = 60_000;

/** The tables that this process has open. */
export class Rooms {
  readonly events = createNanoEvents<{
    opened(room: Room): void;
    commit(room: Room, commit: Commit): void;
  }>();
  readonly #store: Store;
  readonly #log: Logger;
  readonly #open = new Map<string, Promise<Room | undefined>>();
  readonly #restoring = new Map<string, Promise<unknown>>();
  readonly #idleMs: number;
  readonly #seed: number | undefined;

  constructor(store: Store, log: Logger, idleMs = IDLE_MS, seed?: number) {
    this.#seed = seed;
    this.#idleMs = idleMs;
    this.#store = store;
    this.#log = log;
  }

  create(game: Game<System>, table: Omit<NewTable, 'secrets'>): Promise<CreatedTable> {
    const commitLog = new CommitLog(this.#store, newTableId());
    return createTable(commitLog, game, this.#newRandom(), (play, secrets) =>
      setUpTable(play, { ...table, secrets }),
    );
  }

  get size(): number {
    return this.#open.size;
  }

  /**
   * The table, up to date with the store, or undefined if there is none.
   * To keep it in memory, hold its `idleTimer`.
   */
  async get(id: string): Promise<Room | undefined> {
    while (this.#restoring.has(id)) await this.#restoring.get(id);
    const room = await this.#find(id);
    try {
      await room?.catchUp();
      return room;
    } catch (error) {
      if (error instanceof HistoryLost) return this.#find(id);
      throw error;
    }
  }

  /** Makes `get` wait for `restore`, since a command on half of a history would cut off the rest. */
  async restoring<T>(id: string, restore: () => Promise<T>): Promise<T> {
    while (this.#restoring.has(id)) await this.#restoring.get(id);
    const restored = restore().finally(() => this.#restoring.delete(id));
    this.#restoring.set(id, Promise.allSettled([restored]));
    return restored;
  }

  async #find(id: string): Promise<Room | undefined> {
    const opening = this.#open.get(id) ?? this.#load(id);
    this.#open.set(id, opening);
    let room: Room | undefined;
    try {
      room = await opening;
      room?.idleTimer.restart();
      return room;
    } finally {
      if (!room && this.#open.get(id) === opening) this.#open.delete(id);
    }
  }

  /** Resolves when every command received so far has been answered. */
  async drain(): Promise<void> {
    await Promise.allSettled([...this.#open.values()].map(async (room) => (await room)?.close()));
  }

  #newRandom(): RandomAndClock {
    return this.#seed === undefined ? systemRandom : seededRandom(this.#seed);
  }

  async #load(id: string): Promise<Room | undefined> {
    const commitLog = await CommitLog.open(this.#store, id);
    if (!commitLog) return undefined;
    const idleTimer = new IdleTimer(this.#idleMs, () => {
      this.#open.delete(id);
      void room.close().then(stopWatching);
    });
    const room = new Room(commitLog, this.#log, idleTimer, this.#newRandom());
    room.onCommit = (commit) => this.events.emit('commit', room, commit);
    // A table read from far back, as after an upgrade, should open quickly the next time.
    if (commitLog.snapshotIsDue) commitLog.startSnapshot(this.#log);
    // The room reports and retries a failure itself.
    const wake = () => void room.catchUp().catch(() => {});
    const stopWatching = await this.#store.watch(id, wake, (message) =>
      room.onPeerMessage(message),
    );
    await room.reconcile();
    this.events.emit('opened', room);
    return room;
  }
}

export interface CreatedTable {
  readonly id: string;
  readonly secrets: Readonly<Record<Role, string>>;
}

/** Stores the commit that gives a table its links. Until then, nobody can enter it. */
export async function createTable(
  commitLog: CommitLog,
  game: Game<System>,
  random: RandomAndClock,
  setUp: (play: Play, secrets: CreatedTable['secrets']) => undefined,
): Promise<CreatedTable> {
  const secrets = newSecrets();
  const commit = transact(game, commitLog.state, ANY.gm, random, (play) => setUp(play, secrets));
  if (isRefusal(commit) || !(await commitLog.append(commit)))
    throw new Error('A new table could not be set up.');
  return { id: commitLog.table, secrets };
}
