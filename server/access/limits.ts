import { LRUCache } from 'lru-cache';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Commit } from '#shared/engine/commit.ts';
import { type Refusal, refuse } from '#shared/engine/result.ts';
import { MEGABYTE, sizeOf } from '#shared/engine/size.ts';
import type { Viewer } from '#shared/engine/viewer.ts';
import { FairQueue } from '../scheduling.ts';

/** Past this many, the least recently used allowance is forgotten, and so is full again. */
const MOST_ALLOWANCES = 50_000;

interface WriteLimits {
  readonly megabytes: Readonly<Record<'player' | 'address' | 'gm', number>>;
  readonly minutes: number;
}

/** Who sends a command, and to which table. */
interface Writer extends Viewer {
  readonly table: string;
  readonly address: string;
}

/**
 * Limits the bytes that each seat adds to a table's history. An allowance refills steadily, and may
 * be overdrawn by one commit, so no command is ever too large to be sent.
 */
class WriteAllowances {
  readonly #limits: WriteLimits;
  readonly #onRefusal: () => void;
  /** The time at which each allowance will be full again. */
  readonly #fullAt = new LRUCache<string, number>({
    maxSize: MOST_ALLOWANCES,
    sizeCalculation: () => 1,
  });

  constructor(limits: WriteLimits, onRefusal: () => void) {
    this.#limits = limits;
    this.#onRefusal = onRefusal;
  }

  /** Counts a commit that is about to be stored, or refuses it. */
  spend(writer: Writer, commit: Commit, now = performance.now()): Refusal | undefined {
    const refillMs = this.#limits.minutes * 60_000;
    const allowances = this.#allowancesOf(writer).map(({ key, megabytes }) => ({
      key,
      msPerByte: refillMs / (megabytes * MEGABYTE),
      fullAt: Math.max(now, this.#fullAt.get(key) ?? 0),
    }));
    const waitMs = Math.max(...allowances.map(({ fullAt }) => fullAt - now - refillMs));
    if (waitMs > 0) {
      if (writer.role === 'gm' && isRemoval(commit)) return undefined;
      this.#onRefusal();
      return tooMuch(waitMs);
    }
    const bytes = Buffer.byteLength(JSON.stringify(commit));
    for (const { key, msPerByte, fullAt } of allowances)
      this.#fullAt.set(key, fullAt + bytes * msPerByte);
    return undefined;
  }

  /** Anyone with the players' link can take many seats, so their address has an allowance too. */
  #allowancesOf({ table, role, seat, address }: Writer) {
    const { megabytes } = this.#limits;
    const key = `${table} ${role} ${seat}`;
    if (role === 'gm') return [{ key, megabytes: megabytes.gm }];
    return [
      { key, megabytes: megabytes.player },
      { key: `${table} ${address}`, megabytes: megabytes.address },
    ];
  }
}

/** Whether a commit removes a record and shrinks the table. Such commits cannot go on for ever. */
function isRemoval({ changes }: Commit): boolean {
  const total = (side: 'before' | 'after') => sizeOf(changes.flatMap((one) => one[side] ?? []));
  return changes.some(({ after }) => !after) && total('after') < total('before');
}

function tooMuch(waitMs: number): Refusal {
  const minutes = Math.ceil(waitMs / 60_000);
  const wait = minutes === 1 ? 'a minute' : `${minutes} minutes`;
  return refuse(`You have changed a great deal in a short time. Try again in ${wait}.`);
}

const DAY = 24 * 60 * 60;

/** How much one connection or address may do on one node. `docs/limits.md` has every limit. */
export const LIMITS = {
  rates: {
    commands: { points: 3000, duration: 10 },
    signals: { points: 2000, duration: 10 },
    questions: { points: 300, duration: 10 },
    requests: { points: 10_000, duration: 10 },
    tables: { points: 1000, duration: DAY },
    imports: { points: 50, duration: DAY },
    exports: { points: 30, duration: 60 },
    discord: { points: 30, duration: 60 },
  },
  atOnce: { unanswered: 16, uploads: 4, connections: 5000, allConnections: 20_000 },
  /** What may be added to a table's history at once, and how long it takes to earn that again. */
  writes: { megabytes: { player: 16, address: 64, gm: 256 }, minutes: 30 },
  unreadMegabytes: 8,
  allUnreadMegabytes: 128,
  tableMegabytes: 800,
};

/** The largest body of each kind of request. */
export const BODIES = {
  jsonKilobytes: 16,
  imageMegabytes: 50,
  mapMegabytes: 200,
  trackMegabytes: 200,
};

export type Limits = typeof LIMITS;
export type Rate = keyof Limits['rates'];
export type ConcurrencyLimit = keyof Limits['atOnce'];

/** Counts use against the limits, by key: a socket's id or an address. */
export class Limiter {
  readonly limits: Limits;
  onRefusal: (limit: Rate | ConcurrencyLimit | 'unread' | 'writes') => void = () => {};
  /** A table's past takes as much memory as its present, so clients take turns to read it. */
  readonly pastReads = new FairQueue();
  readonly writes: WriteAllowances;
  readonly #rates: Map<string, RateLimiterMemory>;
  readonly #held = new Map<string, number>();

  constructor(limits = LIMITS) {
    this.limits = limits;
    this.writes = new WriteAllowances(limits.writes, () => this.onRefusal('writes'));
    this.#rates = new Map(
      Object.entries(limits.rates).map(([name, rate]) => [name, new RateLimiterMemory(rate)]),
    );
  }

  /** Counts one more. Returns the seconds to wait if that is too many, and otherwise 0. */
  async spend(rate: Rate, key: string): Promise<number> {
    const spent = await this.#rates.get(rate)?.penalty(key);
    if (!spent || spent.consumedPoints <= this.limits.rates[rate].points) return 0;
    this.onRefusal(rate);
    return Math.max(1, Math.ceil(spent.msBeforeNext / 1000));
  }

  /** Whether there is a place for one more, when `held` are taken. */
  hasRoom(limit: ConcurrencyLimit, held: number): boolean {
    if (held < this.limits.atOnce[limit]) return true;
    this.onRefusal(limit);
    return false;
  }

  /** Takes one of a limited number of places. Returns a function that frees it, or undefined if none is free. */
  hold(limit: ConcurrencyLimit, key = ''): (() => void) | undefined {
    const place = `${limit} ${key}`;
    const held = this.#held.get(place) ?? 0;
    if (!this.hasRoom(limit, held)) return undefined;
    this.#held.set(place, held + 1);
    return () => {
      const left = (this.#held.get(place) ?? 1) - 1;
      if (left > 0) this.#held.set(place, left);
      else this.#held.delete(place);
    };
  }
}
