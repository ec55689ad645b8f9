import type { Entry, Post } from './entry.ts';
import { cachedSizeOf, KILOBYTE, Tail } from './size.ts';
import { isRole, type Viewer } from './viewer.ts';

/** The most entries that a seat holds. It holds fewer if they come to `RECENT_KILOBYTES`. */
export const RECENT_ENTRIES = 200;
export const RECENT_KILOBYTES = 256;
const RECENT = { items: RECENT_ENTRIES, bytes: RECENT_KILOBYTES * KILOBYTE };
/** For all seats' private entries together. Only someone who takes dozens of seats can reach it. */
export const PRIVATE_KILOBYTES = 8 * 1024;

/** The entries that a seat holds, out of some that are oldest first. Server and client agree on it. */
export const recentOf = <Held extends object>(entries: readonly Held[]): Tail<Held> =>
  new Tail<Held>(RECENT, cachedSizeOf, entries);

interface Numbered {
  readonly order: number;
  readonly entry: Entry;
}

/**
 * The recent entries. Each role and seat has a tail of its own, because in a shared one
 * secret entries would push out public ones and so give themselves away.
 */
export class Log {
  readonly #tails = new Map<string, Tail<Numbered>>();
  #written = 0;

  add({ audience, entry }: { audience: readonly string[]; entry: Entry }): void {
    const numbered = { order: this.#written++, entry };
    for (const reader of audience) {
      const tail = this.#tails.get(reader) ?? new Tail(RECENT, sizeOfEntry);
      this.#tails.set(reader, tail);
      tail.push(numbered);
    }
    if (!audience.every(isRole)) this.#trimPrivate();
  }

  /** Oldest first. */
  recent({ role, seat }: Viewer): readonly Entry[] {
    const tails = [role, seat].flatMap(
      (reader) => (reader && this.#tails.get(reader)?.items) || [],
    );
    return recentOf([...new Set(tails)].sort(byOrder).map(({ entry }) => entry)).items;
  }

  /** Adding these in order to an empty log gives this one again. */
  toJSON(): { audience: string[]; entry: Post['entry'] }[] {
    const readers = new Map<Numbered, string[]>();
    for (const [reader, tail] of this.#tails) {
      for (const kept of tail.items) readers.set(kept, [...(readers.get(kept) ?? []), reader]);
    }
    return [...readers]
      .sort(([a], [b]) => byOrder(a, b))
      .map(([{ entry }, audience]) => ({ audience, entry }));
  }

  /** Takes from the largest tails, so that a seat with an ordinary share loses nothing. */
  #trimPrivate(): void {
    const tails = [...this.#tails].flatMap(([reader, tail]) => (isRole(reader) ? [] : [tail]));
    while (tails.reduce((total, { bytes }) => total + bytes, 0) > PRIVATE_KILOBYTES * KILOBYTE)
      tails.reduce((largest, tail) => (tail.bytes > largest.bytes ? tail : largest)).dropOldest();
  }
}

const sizeOfEntry = ({ entry }: Numbered) => cachedSizeOf(entry);
const byOrder = (a: Numbered, b: Numbered) => a.order - b.order;
