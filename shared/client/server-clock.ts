import type { Seat } from './seat.ts';

const SAMPLES = 5;
const CHECK_MS = 60_000;
const RETRY_MS = 2000;

/** The server's time, whatever this device's clock says. */
export class ServerClock {
  readonly #seat: Pick<Seat, 'ask'>;
  readonly #elapsed: () => number;
  readonly #followers = new Set<() => void>();
  #offset: number | undefined;
  #nextCheck: ReturnType<typeof setTimeout> | undefined;

  /** `elapsed` is a steady timer in milliseconds, so setting the device's clock changes nothing. */
  constructor(seat: Pick<Seat, 'ask'>, elapsed = () => performance.now()) {
    this.#seat = seat;
    this.#elapsed = elapsed;
  }

  /** Milliseconds since 1970, or undefined until the server has answered. */
  now(): number | undefined {
    return this.#offset === undefined ? undefined : this.#elapsed() + this.#offset;
  }

  /** Keeps the clock right, and calls `onSync` each time it is set. Returns a function that stops. */
  follow(onSync: () => void, samples = SAMPLES): () => void {
    this.#followers.add(onSync);
    void this.check(samples);
    return () => {
      this.#followers.delete(onSync);
      if (this.#followers.size === 0) clearTimeout(this.#nextCheck);
    };
  }

  /** Sets the clock now, if anyone follows it. A steady timer may stand still while a device sleeps. */
  async check(samples = SAMPLES): Promise<void> {
    if (this.#followers.size === 0) return;
    const answered = await this.sync(samples);
    if (answered) for (const onSync of this.#followers) onSync();
    clearTimeout(this.#nextCheck);
    if (this.#followers.size === 0) return;
    this.#nextCheck = answered
      ? setTimeout(() => void this.check(1), CHECK_MS)
      : setTimeout(() => void this.check(samples), RETRY_MS);
  }

  /**
   * Asks the time several times. The server read its clock between each question and its answer,
   * so an estimate that agrees with that is kept, and a slow answer never spoils a good one.
   * Says whether the server answered at all.
   */
  async sync(samples = SAMPLES): Promise<boolean> {
    for (let n = 0; n < samples; n++) {
      const asked = this.#elapsed();
      const reply = await this.#seat.ask('clock', {});
      if (!reply.ok) return n > 0;
      const [least, most] = [reply.answer - this.#elapsed(), reply.answer - asked];
      const offset = this.#offset;
      const agrees = offset !== undefined && offset >= least && offset <= most;
      if (!agrees) this.#offset = (least + most) / 2;
    }
    return true;
  }
}
