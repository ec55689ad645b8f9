import type { Seat } from '#shared/client/index.ts';
import { ViewStore } from '#shared/client/view-store.ts';
import { refuse } from '#shared/engine/result.ts';
import type { Beat } from '#shared/protocol/questions.ts';

const ONLY_LOOKING = refuse('This is the past. Go back to the table to play.');
/** The kinds that decide what a map's tiles show. */
const UNDER_TILES = new Set(['table', 'scene', 'picture', 'explored']);

/** A read-only seat that shows what the real seat saw at one step of a replay. */
export class PastSeat extends ViewStore implements Seat {
  readonly live = false;
  readonly status = 'online';
  readonly presence = { seats: [], spectators: 0 };
  readonly outage = false;
  readonly totals = undefined;
  readonly waiting = 0;
  readonly link: string;
  readonly table: string;
  readonly key: string;
  readonly viewer: Seat['viewer'];
  readonly http: Seat['http'];
  readonly clock: Seat['clock'];
  readonly ask: Seat['ask'];
  /** Oldest first. The first holds every view. */
  readonly steps: Beat[];
  /** Which step is shown. */
  position = 0;
  readonly #seat: Seat;

  constructor(seat: Seat, opening: Beat) {
    super(opening.frame);
    ({ link: this.link, table: this.table, key: this.key } = seat);
    ({ viewer: this.viewer, http: this.http, clock: this.clock } = seat);
    this.ask = (type, input) => seat.ask(type, input);
    this.steps = [opening];
    this.#seat = seat;
  }

  /** Moving to the next step merges its frame, so it animates. Any other move replaces all views. */
  goTo(position: number): void {
    const step = this.steps[position];
    if (!step || position === this.position) return;
    const follows = position === this.position + 1 && !step.fresh;
    this.position = position;
    if (follows) this.merge(step.frame);
    else this.replace(this.#sinceFresh().flatMap(({ frame }) => frame));
  }

  /** Fetches as of the map's last change, so that the response is cached until the next one. */
  fetch(path: string, init?: Parameters<Seat['fetch']>[1]): Promise<Response> {
    const changed = this.#sinceFresh().findLast(({ frame }) =>
      frame.some(([kind]) => UNDER_TILES.has(kind)),
    );
    const separator = path.includes('?') ? '&' : '?';
    return this.#seat.fetch(`${path}${separator}at=${changed?.at}`, init);
  }

  /** When this seat was first shown a portrait or a backdrop. */
  firstSaw(image: string): number | undefined {
    const names = (fields: object | null) => fields && 'image' in fields && fields.image === image;
    return this.steps.find(({ frame }) => frame.some(([, , fields]) => names(fields)))?.at;
  }

  readonly send: Seat['send'] = () => Promise.resolve(ONLY_LOOKING);
  // A replay has no connection, so these do nothing.
  readonly signal: Seat['signal'] = () => undefined;
  readonly react: Seat['react'] = () => undefined;
  readonly vote = (): void => undefined;
  readonly wake: Seat['wake'] = () => undefined;
  readonly close: Seat['close'] = () => undefined;

  #sinceFresh(): Beat[] {
    const shown = this.steps.slice(0, this.position + 1);
    return shown.slice(shown.findLastIndex(({ fresh }) => fresh));
  }
}
