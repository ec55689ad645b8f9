import { useEffect } from 'react';
import { create } from 'zustand';
import { entriesIn } from '#app/connection/news.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { captionOf } from '#app/watch/caption.ts';
import type { Entry } from '#shared/engine/entry.ts';

/** Enough for a squad's whole volley. */
const MOST_KEPT = 24;

const useLines = create<{ id: number; text: string }[]>(() => []);
let nextId = 0;

/** Has a screen reader say something. Each line is a new node, so the same words are said again. */
export function announce(text: string): void {
  useLines.setState((lines) => [...lines, { id: nextId++, text }].slice(-MOST_KEPT), true);
}

function spoken(entry: Entry): string {
  const { text, verdict } = captionOf(entry);
  return verdict ? `${text} ${verdict.text}.` : text;
}

/** The table's one voice: the log and the turn strip are silent, so that nothing is said twice. */
export function Announcer() {
  const seat = useSeat();
  const lines = useLines();
  useEffect(() => {
    const stop = seat.on('frame', (frame) => entriesIn(seat, frame).map(spoken).forEach(announce));
    return () => {
      stop();
      useLines.setState([], true);
    };
  }, [seat]);
  return (
    <section aria-label="Announcements" aria-live="polite" className="visually-hidden">
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </section>
  );
}
