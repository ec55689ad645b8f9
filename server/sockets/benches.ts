import type { Role, SeatId, Viewer } from '#shared/engine/viewer.ts';
import type { Line } from './line.ts';

/** The connections of one seat, or of those in a role who have none. All are sent the same. */
interface Bench {
  readonly viewer: Viewer;
  readonly lines: Set<Line>;
}

/** A table's GMs and players. Its spectators are in the `Gallery`. */
export class Benches {
  readonly #benches = new Map<string, Bench>();

  get all(): Iterable<Bench> {
    return this.#benches.values();
  }

  get seats(): SeatId[] {
    return [...this.all].flatMap(({ viewer }) => viewer.seat ?? []);
  }

  /** A role's lines, but for one. */
  others(role: Role, but: Line | undefined): Line[] {
    return [...this.all]
      .flatMap(({ viewer, lines }) => (viewer.role === role ? [...lines] : []))
      .filter((line) => line !== but);
  }

  /** Gives the way to leave. */
  add(line: Line, viewer: Viewer): () => void {
    const key = `${viewer.role}/${viewer.seat}`;
    const bench = this.#benches.get(key) ?? { viewer, lines: new Set() };
    this.#benches.set(key, bench);
    bench.lines.add(line);
    return () => {
      bench.lines.delete(line);
      if (bench.lines.size === 0) this.#benches.delete(key);
    };
  }
}
