import type { Easel } from '../layers/easel.ts';
import { faded, type Pen } from '../layers/pen.ts';
import { easeOut, prefersStillness, progress } from '../motion.ts';

/** Something brief. `travel` runs from 0 to 1, or under reduced motion stays half way. */
type Effect = (pen: Pen, travel: number) => void;

export class Effects {
  readonly #easel: Easel;
  #playing: { effect: Effect; since: number; ms: number }[] = [];

  constructor(easel: Easel) {
    this.#easel = easel;
  }

  play(ms: number, effect: Effect): void {
    this.#dropFinished();
    this.#playing.push({ effect, since: performance.now(), ms });
    this.#easel.redraw('live');
  }

  paint(pen: Pen): void {
    this.#dropFinished();
    for (const { effect, since, ms } of this.#playing) {
      const t = progress(since, ms);
      const travel = prefersStillness() ? 0.5 : easeOut(t);
      faded(pen, Math.min(1, 3 * (1 - t)), () => effect(pen, travel));
      this.#easel.redraw('live');
    }
  }

  #dropFinished(): void {
    this.#playing = this.#playing.filter(({ since, ms }) => progress(since, ms) < 1);
  }
}
