import { Broadcast, broadcastOf } from './broadcast.ts';
import type { Commit } from './commit.ts';
import type { Entry, Mark, Post } from './entry.ts';
import type { World } from './kind.ts';
import type { Viewer } from './viewer.ts';

/** The times from `from` up to, but not including, `until`. */
interface Span {
  readonly from: number;
  readonly until: number;
}

/** The play that the GM undid or rewound at `until`. */
interface TakeBack extends Span {
  readonly hasReveal: boolean;
  /** It undid a step from under later ones, which still stand. */
  readonly outOfOrder?: true;
}

/** Each list is oldest first. */
export interface WithheldJson {
  readonly pauses: readonly Span[];
  readonly takeBacks: readonly TakeBack[];
  /** When the log named an enemy or a scene that had been secret. */
  readonly reveals: readonly number[];
}

const STILL_PAUSED = Number.MAX_SAFE_INTEGER;

const isReveal = ({ entry }: Post) => ['foe.appeared', 'scene.staged'].includes(entry.type);

/** Talk, typed rolls, seating, episodes, polls and restore points, which undo and rewind leave in place. */
export const isTableTalk = ({ type }: Entry): boolean =>
  /^(chat|dice|seat|audience|episode)\.|^history\.marked$/.test(type);

/** Whether entries may have been withheld just before this one. */
export const followsGap = ({ retracts, backTo }: Entry): boolean =>
  retracts?.length === 0 || backTo !== undefined;

/**
 * The stretches of history that are kept from some viewers: pauses from spectators, and what the GM
 * took back from all but the GM. It is derived from the commits, so it covers every stored table.
 */
export class Withheld {
  readonly #json: WithheldJson;
  #standing: ReturnType<typeof standingOf> | undefined;

  constructor(json: WithheldJson = { pauses: [], takeBacks: [], reveals: [] }) {
    this.#json = json;
  }

  /** For a table whose commits up to a time cannot be read: any of them may have been taken back. */
  static allUntil(time: number, records: World): Withheld {
    const span = { from: 0, until: time + 1 };
    const pause = broadcastOf(records).card === null ? span : { ...span, until: STILL_PAUSED };
    const takeBack = { ...span, hasReveal: true };
    return new Withheld({ pauses: [pause], takeBacks: [takeBack], reveals: [] });
  }

  /** What is withheld once a commit is applied. `steps` are those that undo could reach before it. */
  after(commit: Commit, steps: readonly Pick<Commit, 'id' | 'at' | 'posts'>[]): Withheld {
    const was = this.#json;
    const pauses = pausesAfter(was.pauses, commit);
    const takeBack = undoneBy(commit, steps, was.takeBacks) ?? rewoundBy(commit, was.reveals);
    const reveals = commit.posts.some(isReveal);
    if (pauses === was.pauses && !takeBack && !reveals) return this;
    return new Withheld({
      pauses,
      takeBacks: takeBack ? [...was.takeBacks, takeBack] : was.takeBacks,
      reveals: reveals ? [...was.reveals, commit.at] : was.reveals,
    });
  }

  /** The stretch of taken-back play that a time falls in, if this viewer may not watch it. */
  cutAt(time: number, { role }: Viewer): Span | undefined {
    return role === 'gm' ? undefined : spanAt(this.#takeBacks.all, time);
  }

  /** A post without the spectators, if it was made in a pause. It then takes no room in their log. */
  narrow(post: Post): Post {
    if (!this.#wasPaused(post.entry.at)) return post;
    return { ...post, audience: post.audience.filter((reader) => reader !== 'spectator') };
  }

  /** What a viewer may now read of entries that were addressed to them. */
  entriesFor({ role }: Viewer, entries: readonly Entry[]): readonly Entry[] {
    if (role === 'gm') return entries;
    const missed = (time: number) => role === 'spectator' && this.#wasPaused(time);
    const { withReveals, byEnd } = this.#takeBacks;
    return entries.flatMap((entry): Entry | [] => {
      const { id, at, type, retracts } = entry;
      if (missed(at) || (spanAt(withReveals, at) && !isTableTalk(entry))) return [];
      // The notice of an undo quotes what was undone.
      const undone = retracts && byEnd.get(at);
      if (!undone) return entry;
      if (missed(undone.from)) return [];
      return undone.hasReveal
        ? { id, at, type, text: 'The GM undid a reveal.', retracts: [] }
        : entry;
    });
  }

  /** Filters a viewer's marks to those that they may replay. */
  marksFor(viewer: Viewer, marks: readonly Mark[]): Mark[] {
    return marks.filter(({ type, at }) => type === 'episode' || !this.cutAt(at, viewer));
  }

  /** Of the episodes begun in each finished pause, the last, moved to when the broadcast resumed. */
  startsOnResuming(marks: readonly Mark[]): Mark[] {
    const starts = new Map<number, Mark>();
    for (const { type, at, text } of marks) {
      const resumed = type === 'episode' && spanAt(this.#json.pauses, at)?.until;
      if (resumed && resumed !== STILL_PAUSED) starts.set(resumed, { type, at: resumed, text });
    }
    return [...starts.values()];
  }

  toJSON(): WithheldJson {
    return this.#json;
  }

  #wasPaused(time: number): boolean {
    return spanAt(this.#json.pauses, time) !== undefined;
  }

  get #takeBacks() {
    this.#standing ??= standingOf(this.#json.takeBacks);
    return this.#standing;
  }
}

function pausesAfter(pauses: readonly Span[], { at, changes }: Commit): readonly Span[] {
  const change = changes.find(({ kind }) => kind === Broadcast.name);
  if (!change) return pauses;
  const paused = change.after !== null && 'card' in change.after && change.after.card !== null;
  const last = pauses.at(-1);
  if (last?.until !== STILL_PAUSED)
    return paused ? [...pauses, { from: at, until: STILL_PAUSED }] : pauses;
  return paused ? pauses : [...pauses.slice(0, -1), { from: last.from, until: at }];
}

function undoneBy(
  { at, undoes, posts }: Commit,
  steps: Parameters<Withheld['after']>[1],
  earlier: readonly TakeBack[],
): TakeBack | undefined {
  if (!undoes || posts.some(({ entry }) => entry.ownMove)) return undefined;
  const undone = steps.filter(({ id }) => undoes.includes(id));
  const start = undone[0]?.at;
  if (start === undefined) return undefined;
  // Undoing a step that an earlier undo passed over does not reverse that undo, so this one covers both.
  const passedOver = earlier.filter(
    (one) => one.outOfOrder && one.from < start && start < one.until,
  );
  const from = Math.min(start, ...passedOver.map((one) => one.from));
  return {
    from,
    until: at,
    hasReveal:
      undone.some((step) => step.posts.some(isReveal)) || passedOver.some((one) => one.hasReveal),
    ...(steps.some((step) => step.at > from && !undoes.includes(step.id)) && { outOfOrder: true }),
  };
}

function rewoundBy({ at, posts }: Commit, reveals: readonly number[]): TakeBack | undefined {
  const backTo = posts.find(({ entry }) => entry.backTo !== undefined)?.entry.backTo;
  if (backTo === undefined || backTo >= at) return undefined;
  return { from: Math.floor(backTo) + 1, until: at, hasReveal: (reveals.at(-1) ?? -1) > backTo };
}

/** Leaves out each take-back that a later one reversed, by returning to a time in the middle of it. */
function standingOf(takeBacks: readonly TakeBack[]) {
  const standing: TakeBack[] = [];
  const enclosing: TakeBack[] = [];
  for (const one of takeBacks.toReversed()) {
    while ((enclosing.at(-1)?.from ?? -Infinity) > one.until) enclosing.pop();
    if (one.from < (enclosing.at(-1)?.from ?? -Infinity)) continue;
    enclosing.push(one);
    standing.push(one);
  }
  return {
    all: outermost(standing),
    withReveals: outermost(standing.filter(({ hasReveal }) => hasReveal)),
    byEnd: new Map(standing.map((one) => [one.until, one])),
  };
}

/** The outermost spans, oldest first. The input is newest first, and its spans never partly overlap. */
function outermost(spans: readonly Span[]): Span[] {
  const outer: Span[] = [];
  for (const span of spans) if (span.until <= (outer.at(-1)?.from ?? Infinity)) outer.push(span);
  return outer.reverse();
}

/** A binary search among spans that are in order and apart. */
function spanAt(spans: readonly Span[], time: number): Span | undefined {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const span = spans[middle];
    if (!span || time < span.from) high = middle;
    else if (time >= span.until) low = middle + 1;
    else return span;
  }
  return undefined;
}
