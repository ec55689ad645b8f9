import type { Entry, Post } from './entry.ts';
import type { Viewer } from './viewer.ts';

/** How many entries a seat holds. */
export const RECENT_ENTRIES = 200;

interface Numbered {
  readonly order: number;
  readonly entry: Entry;
}

/**
 * The recent entries. Each role and seat has a tail of its own, because in a shared one
 * secret entries would push out public ones and so give themselves away.
 */
export class Log {
  readonly #tails = new Map<string, Numbered[]>();
  #written = 0;

  add({ audience, entry }: { audience: readonly string[]; entry: Entry }): void {
    const numbered = { order: this.#written++, entry };
    for (const reader of audience) {
      const tail = this.#tails.get(reader) ?? [];
      this.#tails.set(reader, tail);
      if (tail.push(numbered) > RECENT_ENTRIES) tail.shift();
    }
  }

  /** Oldest first. */
  recent({ role, seat }: Viewer): Entry[] {
    const tails = [role, seat].flatMap((reader) => (reader && this.#tails.get(reader)) || []);
    return [...new Set(tails)]
      .sort(byOrder)
      .slice(-RECENT_ENTRIES)
      .map(({ entry }) => entry);
  }

  /** Adding these in order to an empty log gives this one again. */
  toJSON(): { audience: string[]; entry: Post['entry'] }[] {
    const readers = new Map<Numbered, string[]>();
    for (const [reader, tail] of this.#tails) {
      for (const kept of tail) readers.set(kept, [...(readers.get(kept) ?? []), reader]);
    }
    return [...readers]
      .sort(([a], [b]) => byOrder(a, b))
      .map(([{ entry }, audience]) => ({ audience, entry }));
  }
}

const byOrder = (a: Numbered, b: Numbered) => a.order - b.order;
