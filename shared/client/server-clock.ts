import type { Seat } from './seat.ts';

const SAMPLES = 5;

/** The server's time, whatever this device's clock says. */
export class ServerClock {
  readonly #seat: Pick<Seat, 'ask'>;
  readonly #elapsed: () => number;
  #offset: number | undefined;

  /** `elapsed` is a steady timer in milliseconds, so setting the device's clock changes nothing. */
  constructor(seat: Pick<Seat, 'ask'>, elapsed = () => performance.now()) {
    this.#seat = seat;
    this.#elapsed = elapsed;
  }

  /** Milliseconds since 1970, or undefined until the server has answered. */
  now(): number | undefined {
    return this.#offset === undefined ? undefined : this.#elapsed() + this.#offset;
  }

  /**
   * Asks the time several times. The server read its clock between each question and its answer,
   * so an estimate that agrees with that is kept, and a slow answer never spoils a good one.
   */
  async sync(samples = SAMPLES): Promise<void> {
    for (let n = 0; n < samples; n++) {
      const asked = this.#elapsed();
      const reply = await this.#seat.ask('clock', {});
      if (!reply.ok) return;
      const [least, most] = [reply.answer - this.#elapsed(), reply.answer - asked];
      const offset = this.#offset;
      const agrees = offset !== undefined && offset >= least && offset <= most;
      if (!agrees) this.#offset = (least + most) / 2;
    }
  }
}
