import { useEffect } from 'react';
import { announce, useAnnouncements } from '#app/announcements/announce.ts';
import { announceMoves } from '#app/announcements/moves.ts';
import { entriesIn } from '#app/connection/new-entries.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { useUnit } from '#app/state/use-unit.ts';
import { stopAll } from '#app/ui/react-effects.ts';
import type { Seat } from '#shared/client/index.ts';
import type { Entry } from '#shared/engine/entry.ts';
import { captionOf } from './caption.ts';
import { followStory } from './story-events.ts';

/** After a long time offline, the rest is left to the log. */
const MOST_MISSED = 5;

function spoken(entry: Entry): string {
  const { text, verdict } = captionOf(entry);
  return verdict ? `${text} ${verdict.text}.` : text;
}

/** Those who play hear every entry. A spectator hears only what is captioned. */
function announceEntries(seat: Seat): () => void {
  const readOut = (entries: readonly Entry[]) => entries.map(spoken).forEach(announce);
  if (seat.viewer.role === 'spectator') {
    return followStory(
      seat,
      ({ entries }) => entries.length > 0,
      ({ entries }) => readOut(entries),
    );
  }
  return stopAll([
    seat.on('frame', (frame) => readOut(entriesIn(seat, frame))),
    seat.on('missed', (frame) => readOut(entriesIn(seat, frame.slice(-MOST_MISSED)))),
  ]);
}

/** The only live region for game events. The log and turn strip are silent, so nothing is read twice. */
export function Announcer() {
  const seat = useSeat();
  const lines = useAnnouncements();
  const unit = useUnit();
  useEffect(() => announceMoves(seat, unit), [seat, unit]);
  useEffect(
    () => stopAll([announceEntries(seat), () => useAnnouncements.setState([], true)]),
    [seat],
  );
  return (
    <section aria-label="Announcements" aria-live="polite" className="visually-hidden">
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </section>
  );
}
