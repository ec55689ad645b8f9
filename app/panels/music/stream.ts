import { Howl } from 'howler';
import { clamp } from '#shared/geometry/box.ts';
import { JUMP_MS, rateFor } from './timing.ts';

/** A position is not to be trusted for this long after playing starts. */
const SETTLE_MS = 300;
const LONGEST_LEAD_MS = 3000;

let blocked = false;

/** Whether the browser has refused to play, as it does until the page has been pressed. */
export const isBlocked = (): boolean => blocked;

export function unblock(): void {
  blocked = false;
}

interface StreamOptions {
  /** If it is ready before this position, it starts from its beginning. */
  readonly grace: number;
  /** Whether to correct drift. */
  readonly steered: boolean;
}

/** One playing of a file, streamed by range and kept at the position where it should be. */
export class Stream {
  state: 'loading' | 'ready' | 'starting' | 'playing' | 'ended' | 'failed' = 'loading';
  readonly #howl: Howl;
  readonly #options: StreamOptions;
  /** How far ahead to aim, because starting takes time. It is learnt from each start. */
  #lead = 0;
  #startedAt = 0;

  constructor(src: string, options: StreamOptions) {
    this.#options = options;
    this.#howl = new Howl({ src, html5: true, volume: 0 })
      .once('load', () => (this.state = 'ready'))
      .on('play', () => {
        this.state = 'playing';
        this.#startedAt = performance.now();
      })
      .on('playerror', () => {
        if (this.state !== 'starting') return;
        this.state = 'ready';
        blocked = true;
      })
      .on('unlock', unblock)
      .on('end', () => (this.state = 'ended'))
      .on('loaderror', () => (this.state = 'failed'));
  }

  /** Starts, or keeps, playing at a position in milliseconds. */
  follow(position: number, gain: number): void {
    // Howler would queue these calls, and run them when they are out of date.
    if (this.state !== 'ready' && this.state !== 'playing') return;
    if (gain !== this.#howl.volume()) this.#howl.volume(gain);
    if (this.state === 'playing') this.#steer(position);
    // Firefox lets silence start, and then pauses it without a word once it can be heard.
    else if (!blocked && gain > 0) this.#start(position < this.#options.grace ? 0 : position);
  }

  close(): void {
    this.state = 'ended';
    this.#howl.off().unload();
  }

  #start(position: number): void {
    this.state = 'starting';
    this.#howl.seek(position / 1000);
    this.#howl.play();
  }

  #steer(position: number): void {
    const played = performance.now() - this.#startedAt;
    if (!this.#options.steered || played < SETTLE_MS) return;
    const ahead = this.#howl.seek() * 1000 - position;
    if (Math.abs(ahead) <= JUMP_MS) {
      const rate = rateFor(ahead, this.#howl.rate());
      if (rate !== this.#howl.rate()) this.#howl.rate(rate);
      return;
    }
    if (played < 2 * SETTLE_MS) this.#lead = clamp(this.#lead - ahead, 0, LONGEST_LEAD_MS);
    this.#howl.pause();
    this.#start(position + this.#lead);
  }
}
