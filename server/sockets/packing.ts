import { gzipSync } from 'node:zlib';
import { nanoid } from 'nanoid';
import { KILOBYTE } from '#shared/engine/size.ts';
import type { Packed } from '#shared/protocol/events.ts';

/**
 * The length of JSON above which a value is packed. Frames have more leeway, because a plain one is
 * written to all its sockets at once and needs no receipts.
 */
export const PACK_ABOVE = { frame: 32 * KILOBYTE, welcome: KILOBYTE, answer: 4 * KILOBYTE };

const PART_BYTES = 16 * KILOBYTE;
/** A heartbeat waits behind at most this many parts, which take 1.3 s at 400 kbit/s. */
const PARTS_IN_FLIGHT = 4;

/** A value as gzipped JSON, and the placeholder that is sent in its place. */
export interface Package {
  readonly placeholder: Packed;
  readonly gzip: Buffer;
}

/** Whether a value's JSON, apart from escapes, is longer than `most`. It reads no further than that. */
export const isLarger = (value: object, most: number): boolean => roomAfter(value, most) < 0;

function roomAfter(value: unknown, room: number): number {
  if (typeof value === 'string') return room - value.length - '""'.length;
  if (typeof value !== 'object' || value === null) return room - String(value).length;
  const isList = Array.isArray(value);
  let left = room - '['.length;
  // An object's names count as items, and each item is followed by one mark: a colon, comma or bracket.
  for (const item of isList ? value : Object.keys(value)) {
    if (left < 0) break;
    left = roomAfter(item, left - 1);
    if (!isList) left = roomAfter(Reflect.get(value, item), left - 1);
  }
  return left;
}

export function pack(value: object): Package {
  const gzip = gzipSync(JSON.stringify(value));
  return { placeholder: { packed: nanoid(), bytes: gzip.length }, gzip };
}

interface Queued extends Package {
  /** Whether other clients are sent the same package. */
  readonly shared: boolean;
}

type SendPart = (from: Queued, part: Buffer, onReceipt: () => void) => void;

/** Sends one client its packages in parts, no faster than it receives them. */
export class PartSender {
  readonly #send: SendPart;
  readonly #onProgress: () => void;
  readonly #queue: Queued[] = [];
  /** How much of the first package has been sent. */
  #offset = 0;
  #inFlight = 0;

  constructor(send: SendPart, onProgress: () => void) {
    this.#send = send;
    this.#onProgress = onProgress;
  }

  get isIdle(): boolean {
    return this.#inFlight === 0;
  }

  /** The bytes that wait behind the package that is being sent. */
  get waitingBytes(): number {
    return bytesOf(this.#queue.slice(1));
  }

  /** The bytes that are in memory for this client alone. */
  get unsharedBytes(): number {
    return bytesOf(this.#queue.filter(({ shared }) => !shared));
  }

  add(added: Package, shared: boolean): void {
    this.#queue.push({ ...added, shared });
    this.#fillWindow();
  }

  #fillWindow(): void {
    for (let [first] = this.#queue; first; [first] = this.#queue) {
      if (this.#inFlight === PARTS_IN_FLIGHT) break;
      const part = first.gzip.subarray(this.#offset, this.#offset + PART_BYTES);
      this.#offset += part.length;
      if (this.#offset === first.gzip.length) {
        this.#queue.shift();
        this.#offset = 0;
      }
      this.#inFlight++;
      this.#send(first, part, () => {
        this.#inFlight--;
        this.#fillWindow();
      });
    }
    this.#onProgress();
  }
}

const bytesOf = (packages: readonly Package[]) =>
  packages.reduce((total, { gzip }) => total + gzip.length, 0);
