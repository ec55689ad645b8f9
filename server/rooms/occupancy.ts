/** Counts who is using something, and says when it has stood empty for a while. */
export class Occupancy {
  readonly #idleMs: number;
  readonly #onIdle: () => void;
  #users = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(idleMs: number, onIdle: () => void) {
    this.#idleMs = idleMs;
    this.#onIdle = onIdle;
  }

  /** Gives the way to leave, which must be called once. */
  enter(): () => void {
    this.#users++;
    clearTimeout(this.#timer);
    return () => {
      if (--this.#users === 0) this.#timer = setTimeout(this.#onIdle, this.#idleMs).unref();
    };
  }
}
