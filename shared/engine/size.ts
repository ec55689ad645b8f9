import { memoize } from './memoize.ts';

export const KILOBYTE = 1024;
export const MEGABYTE = 1024 * KILOBYTE;

/** The length of a value's JSON, which is about how many bytes it takes to store or send. */
export const sizeOf = (value: object): number => JSON.stringify(value).length;

/** `sizeOf` for a value that never changes and is measured often. */
export const cachedSizeOf = memoize(sizeOf);

export interface Capacity {
  readonly items: number;
  readonly bytes: number;
}

/**
 * The newest items of a series, up to a count and a size. The item that reaches the size is kept,
 * so the newest is always there, however large it is.
 */
export class Tail<Item> {
  readonly #capacity: Capacity;
  readonly #sizeOf: (item: Item) => number;
  readonly #items: Item[] = [];
  readonly #sizes: number[] = [];
  #bytes = 0;

  constructor(capacity: Capacity, size: (item: Item) => number, items: Iterable<Item> = []) {
    this.#capacity = capacity;
    this.#sizeOf = size;
    for (const item of items) this.push(item);
  }

  /** Oldest first. */
  get items(): readonly Item[] {
    return this.#items;
  }

  get bytes(): number {
    return this.#bytes;
  }

  /** If it is not full, it has dropped nothing. */
  get isFull(): boolean {
    return this.#items.length >= this.#capacity.items || this.#bytes >= this.#capacity.bytes;
  }

  push(item: Item): void {
    const size = this.#sizeOf(item);
    this.#items.push(item);
    this.#sizes.push(size);
    this.#bytes += size;
    while (this.#isFullWithoutOldest) this.dropOldest();
  }

  dropOldest(): void {
    this.#items.shift();
    this.#bytes -= this.#sizes.shift() ?? 0;
  }

  /** Removes the items that match, and gives them oldest first. */
  take(matches: (item: Item) => boolean): Item[] {
    const taken = this.#items.filter(matches);
    for (const item of taken) this.#removeAt(this.#items.indexOf(item));
    return taken;
  }

  get #isFullWithoutOldest(): boolean {
    const { items, bytes } = this.#capacity;
    return this.#items.length > items || this.#bytes - (this.#sizes[0] ?? 0) >= bytes;
  }

  #removeAt(index: number): void {
    this.#items.splice(index, 1);
    this.#bytes -= this.#sizes.splice(index, 1)[0] ?? 0;
  }
}
