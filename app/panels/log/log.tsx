import { ArrowDown } from 'lucide-react';
import { useRef, useState } from 'react';
import { useNewEntries } from '#app/connection/new-entries.ts';
import { useSeat } from '#app/connection/seat-context.ts';
import { useAll } from '#app/connection/use-views.ts';
import { ChatForm } from '#app/panels/chat/chat-form.tsx';
import { Terms } from '#app/panels/reference/terms.tsx';
import { Button } from '#app/ui/button.tsx';
import { toast } from '#app/ui/toast.tsx';
import { useDeferredRows } from '#app/ui/use-deferred-rows.ts';
import { type Entry, type EntryId, resultIdOf } from '#shared/engine/entry.ts';
import { recentOf } from '#shared/engine/log.ts';
import { followsGap } from '#shared/engine/withheld.ts';
import { struckOut } from '#shared/table/history/standing.ts';
import styles from './log.module.css';
import { LogEntry } from './log-entry.tsx';

/** Enough to fill the panel. Every entry on the page makes each dialog slower to open. */
const TAIL = 40;

interface EntryRange {
  readonly entries: readonly Entry[];
  /** Whether there may be earlier entries. */
  readonly more: boolean;
}

/** Joins two overlapping ranges. Without an overlap only the later is kept, so there is no gap. */
function joined(earlier: EntryRange | null, later: EntryRange): EntryRange {
  const overlap = earlier?.entries.findIndex(({ id }) => id === later.entries[0]?.id) ?? -1;
  if (!earlier || overlap < 0) return later;
  return { entries: [...earlier.entries.slice(0, overlap), ...later.entries], more: earlier.more };
}

/** The latest entries or, once the reader scrolls back, all that the seat has or has fetched. */
function useHistory() {
  const seat = useSeat();
  const recent = useAll('entry');
  const [held, setHeld] = useState<EntryRange | null>(null);
  // The newest entry when the reader scrolled back.
  const [lastRead, setLastRead] = useState<EntryId>();
  const [loading, setLoading] = useState(false);
  const shown = joined(held, {
    entries: recent,
    more: recentOf(recent).isFull || recent.some(followsGap),
  });
  if (held && held.entries.at(-1)?.id !== recent.at(-1)?.id) setHeld(shown);
  const isTrimmed = !held && recent.length > TAIL;

  async function loadEarlier() {
    const [first] = shown.entries;
    setHeld(shown);
    if (!first || !shown.more || loading) return;
    setLoading(true);
    const reply = await seat.ask('log', { until: first.at });
    setLoading(false);
    if (reply.ok) setHeld((now) => now && joined(reply.answer, now));
    else toast(reply.reason, { tone: 'warning' });
  }

  function lookBack(looking: boolean) {
    setHeld(looking ? (held ?? shown) : null);
    setLastRead(looking ? (lastRead ?? recent.at(-1)?.id) : undefined);
  }

  const missed = lastRead !== undefined && lastRead !== recent.at(-1)?.id;
  const range = isTrimmed ? { entries: recent.slice(-TAIL), more: true } : shown;
  return { ...range, missed, loading, loadEarlier, lookBack };
}

/** Earlier entries are fetched when the reader scrolls within this many pixels of the top. */
const NEAR_TOP = 300;

export function Log() {
  const seat = useSeat();
  const { entries, more, missed, loading, loadEarlier, lookBack } = useHistory();
  const log = useRef<HTMLDivElement>(null);
  // Scrolls to the reader's own entries, which arrive while their command is still unanswered.
  useNewEntries(() => {
    if (seat.waiting > 0) log.current?.scrollTo(0, 0);
  });
  const rows = useDeferredRows(entries.toReversed()).toReversed();
  const retracted = struckOut(entries);
  const amended = new Set(
    entries.flatMap(({ id, amends }) => (amends && !retracted.has(id) ? amends : [])),
  );
  return (
    <Terms>
      <div
        ref={log}
        role="log"
        aria-live="off"
        aria-label="Log"
        aria-busy={loading}
        className={styles.log}
        onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
          // In a reversed column, `scrollTop` is 0 at the bottom and negative above it.
          lookBack(scrollTop < 0);
          if (scrollHeight - clientHeight + scrollTop < NEAR_TOP) void loadEarlier();
        }}
      >
        {missed && (
          <div className={styles.latest}>
            <Button
              size="small"
              variant="primary"
              icon={<ArrowDown />}
              onClick={() => log.current?.scrollTo(0, 0)}
            >
              New entries
            </Button>
          </div>
        )}
        {entries.length === 0 && (
          <p className={styles.empty}>Every roll and message at the table shows up here.</p>
        )}
        <ol>
          {rows.map((entry) => (
            <LogEntry
              key={entry.id}
              entry={entry}
              retracted={retracted.has(entry.id) || amended.has(resultIdOf(entry))}
              amended={(entry.lines ?? [])
                .flatMap((line) => (line.entry && amended.has(line.entry) ? line.entry : []))
                .join()}
            />
          ))}
        </ol>
        {more && (
          <Button
            size="small"
            className={styles.earlier}
            busy={loading}
            onClick={() => void loadEarlier()}
          >
            Show earlier
          </Button>
        )}
      </div>
      {seat.viewer.role !== 'spectator' && <ChatForm />}
    </Terms>
  );
}
