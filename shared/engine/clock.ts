import type { Kind, Views, World } from './kind.ts';

/** The server's clock may run this far behind the last commit before it counts as set back. */
const TOLERANCE_MS = 60_000;
const MOST_OFFSETS = 100;

/**
 * A table's time names a place in its history, so it never goes back. If the server's clock is set
 * back, the table's time runs ahead of it from then on. This record says by how much.
 */
export interface Clock {
  readonly id: 'clock';
  /** Oldest first. From the time `from`, the table is `ahead` milliseconds ahead of the calendar. */
  readonly offsets: readonly { readonly from: number; readonly ahead: number }[];
}

export const Clock: Kind<'clock', Clock> = {
  name: 'clock',
  view: ({ id, offsets }) => ({ id, offsets }),
  outsideUndo: true,
};

/** The calendar's date at one of the table's times. Both are milliseconds since 1970. */
export const dateOf = (views: Views, time: number): number =>
  time - (views.get(Clock, 'clock')?.offsets.findLast(({ from }) => from <= time)?.ahead ?? 0);

const leadOf = (offsets: Clock['offsets'] = []) => offsets.at(-1)?.ahead ?? 0;

/** The table's time now, given the date by the server's clock. */
export const timeOf = (views: Views, date: number): number =>
  date + leadOf(views.get(Clock, 'clock')?.offsets);

/** The time of the commit after `latest`, and the record to store if the clock has been set back. */
export function nextTime(
  records: World,
  latest: number,
  date: number,
): { now: number; clock?: Clock } {
  const offsets = records.get(Clock, 'clock')?.offsets ?? [];
  const time = date + leadOf(offsets);
  const now = Math.max(time, latest + 1);
  if (now - time <= TOLERANCE_MS) return { now };
  const next = [...offsets, { from: now, ahead: now - date }].slice(-MOST_OFFSETS);
  return { now, clock: { id: 'clock', offsets: next } };
}
