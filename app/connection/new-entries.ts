import { useEffect, useEffectEvent } from 'react';
import type { Seat } from '#shared/client/index.ts';
import type { Entry } from '#shared/engine/entry.ts';
import type { Frame } from '#shared/engine/frame.ts';
import type { Kind } from '#shared/engine/kind.ts';
import { useSeat } from './seat-context.ts';

/** The log's entries, for reading from views. */
export const Logged: Kind<'entry', Entry> = { name: 'entry', view: (entry) => entry };

/** The new log entries in a frame, oldest first. */
export const entriesIn = (seat: Pick<Seat, 'get'>, frame: Frame): Entry[] =>
  frame.flatMap(([kind, id]) => (kind === 'entry' && seat.get(kind, id)) || []);

/** Calls `listener` with the entries of each frame that has any. */
export function useNewEntries(listener: (entries: Entry[]) => void): void {
  const seat = useSeat();
  const onFrame = useEffectEvent((frame: Frame) => {
    const entries = entriesIn(seat, frame);
    if (entries.length > 0) listener(entries);
  });
  useEffect(() => seat.on('frame', (frame) => onFrame(frame)), [seat]);
}
