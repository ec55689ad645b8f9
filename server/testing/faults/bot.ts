import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '#shared/testing/random.ts';
import { session } from './session.ts';

/** Seeded whole numbers from 0 to `n - 1`. */
export function seededBelow(seed: number) {
  const { between } = seededRandom(seed);
  return (n: number) => between(0, n - 1);
}

/**
 * Plays a seat flat out, and remembers every answer. Each of its commands changes something,
 * so one that was accepted must have a commit.
 */
export class Bot {
  /** Each command's type and whether it was accepted, in the order sent. */
  readonly answers: { type: string; ok: boolean }[] = [];
  accepted = 0;
  playing = true;
  /** How many prepared sessions it has begun. */
  sessions = 0;
  #session = [].values();
  /** The session's next command, which is sent until it is accepted. */
  #due;

  /** `place` is its number at the table. */
  constructor(seat, place: number, seed: number) {
    this.seat = seat;
    this.place = place;
    this.name = `Bot ${place}`;
    this.below = seededBelow(seed);
  }

  async play() {
    while (this.playing && this.seat.status !== 'closed') {
      const command = this.#next();
      const { ok } = await this.seat.send(command);
      this.answers.push({ type: command.type, ok });
      if (ok && command === this.#due) this.#due = undefined;
      if (ok) this.accepted++;
      else await sleep(20);
    }
  }

  #next() {
    const { seat, place, below } = this;
    // Its first commit tells the audit whose receipts are whose.
    if (this.accepted === 0) return { type: 'chat.say', text: this.name };
    const pick = below(10);
    if (place === 0 && below(2) === 0) return this.#nextOfSession();
    // The players type into one page at once.
    const page = seat.viewer.role === 'player' && seat.all('handout')[0];
    if (page && pick < 5) {
      const { id: handout, revision } = page;
      return { type: 'handout.edit', handout, revision, splices: [[0, 0, `${place}`]] };
    }
    const tokens = seat.all('token');
    if (seat.viewer.role === 'gm' && pick < 6) {
      // The GMs race for the same few tokens, but each moves them only to its own column.
      const { id, cell } = tokens.toSorted((a, b) => a.id.localeCompare(b.id))[below(3)];
      return { type: 'token.move', token: id, to: { x: place, y: (cell.y + 1) % 5 } };
    }
    if (place === 0 && pick < 8) {
      const foes = tokens.filter(({ side }) => side !== 'party');
      const { id, hidden } = foes[below(foes.length)];
      return { type: 'token.hide', token: id, hidden: !hidden };
    }
    const lines = ['/r 2d6+1', '/gr 1d20', `Line ${this.answers.length}`];
    return { type: 'chat.say', text: lines[below(lines.length)] };
  }

  #nextOfSession() {
    this.#due ??= this.#session.next().value;
    if (this.#due) return this.#due;
    this.sessions++;
    this.#session = session(this.seat);
    return this.#nextOfSession();
  }
}
