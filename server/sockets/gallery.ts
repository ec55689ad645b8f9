import type { Frame, Patch } from '#shared/engine/frame.ts';
import type { SeatId } from '#shared/engine/viewer.ts';
import type { Signal } from '#shared/table/signals.ts';
import type { GuestServer } from './guest-socket.ts';
import { soon } from './soon.ts';

/** With more spectators than this, writing to them all would hold up the players. */
const CROWD = 24;
const BATCH_MS = 260;

/** One table's spectators. A crowd is sent everything in batches, and the players never wait on it. */
export class Gallery {
  size = 0;
  readonly #io: GuestServer;
  readonly #channel: string;
  #patches: Patch[] = [];
  /** Only each seat's latest gesture of each type is worth showing. */
  readonly #signals = new Map<string, readonly [Signal, SeatId]>();
  readonly #flushIn = soon(() => this.#flush());

  constructor(io: GuestServer, channel: string) {
    this.#io = io;
    this.#channel = channel;
  }

  get isCrowded(): boolean {
    return this.size > CROWD;
  }

  /** Whether a frame sent straight to the spectators' channel would be quick, and in order. */
  get isLive(): boolean {
    return !this.isCrowded && this.#patches.length === 0;
  }

  /** Someone who joins meanwhile has these changes already; applying them again does no harm. */
  hold(frame: Frame): void {
    if (frame.length === 0) return;
    this.#patches = this.#patches.concat(frame);
    this.#flushIn(BATCH_MS);
  }

  show(signal: Signal, from: SeatId): void {
    this.#signals.set(`${from} ${signal.type}`, [signal, from]);
    if (this.isCrowded) this.#flushIn(BATCH_MS);
    else this.#flush();
  }

  /** Forgets what is waiting, because a fresh start is about to be sent. */
  discard(): void {
    this.#patches = [];
    this.#signals.clear();
  }

  #flush(): void {
    const everyone = this.#io.to(this.#channel);
    if (this.#patches.length > 0) everyone.emit('frame', this.#patches);
    for (const [signal, from] of this.#signals.values()) everyone.emit('signal', signal, from);
    this.discard();
  }
}
