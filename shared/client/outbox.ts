import { type Result, refuse } from '../engine/result.ts';
import { type Answer, type Envelope, LARGEST_MESSAGE } from '../protocol/events.ts';

const RETRY_MS = 1000;
const ENVELOPE_BYTES = 100;

interface Letter {
  readonly count: number;
  readonly command: unknown;
  readonly resolve: (result: Result) => void;
  sent: boolean;
}

type Transmit = (envelope: Envelope, answer: (answer: Answer) => void) => void;

/**
 * Sends commands one at a time, each until it is answered. With one in flight,
 * the server needs only a client's last count to know a repeat.
 */
export class Outbox {
  readonly #letters: Letter[] = [];
  readonly #transmit: Transmit;
  #count = 0;
  #online = true;
  #closed: Result | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(transmit: Transmit) {
    this.#transmit = transmit;
  }

  get waiting(): number {
    return this.#letters.length;
  }

  async send(command: unknown): Promise<Result> {
    if (this.#closed) return this.#closed;
    // The server hangs up on a larger message, which would then be sent again for ever.
    if (
      new TextEncoder().encode(JSON.stringify(command)).length >
      LARGEST_MESSAGE - ENVELOPE_BYTES
    ) {
      return refuse(`That is too large: a command can be at most ${LARGEST_MESSAGE / 1024} kB.`);
    }
    return new Promise((resolve) => {
      const waiting = this.#letters.push({ count: ++this.#count, command, resolve, sent: false });
      if (waiting === 1) this.#sendFirst();
    });
  }

  setOnline(online: boolean): void {
    this.#online = online;
    this.#sendFirst();
  }

  close(reason: string): void {
    this.#closed = refuse(reason);
    for (const { resolve, sent } of this.#letters.splice(0)) {
      resolve(sent ? refuse(`${reason} The last command may have gone through.`) : this.#closed);
    }
  }

  #sendFirst(): void {
    // Two copies in flight could get two different answers.
    clearTimeout(this.#retry);
    const [letter] = this.#letters;
    if (!letter || !this.#online) return;
    const { count, command, sent } = letter;
    letter.sent = true;
    this.#transmit(sent ? { count, command, again: true } : { count, command }, (answer) => {
      if (this.#letters[0] !== letter) return;
      if (answer === 'unknown') {
        this.#retry = setTimeout(() => this.#sendFirst(), RETRY_MS);
        return;
      }
      this.#letters.shift();
      letter.resolve(answer);
      this.#sendFirst();
    });
  }
}
