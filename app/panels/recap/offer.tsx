import { Cast, Scissors, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useCommand } from '#app/state/search.ts';
import { Button, IconButton } from '#app/ui/button.tsx';
import { Panel } from '#app/ui/panel.tsx';
import { toast } from '#app/ui/toast.tsx';
import type { Seat } from '#shared/client/index.ts';
import { episodesOf } from '#shared/table/history/episodes.ts';
import styles from './highlights.module.css';
import { openHighlights } from './recaps.tsx';
import { useHighlights, usePlayForEveryone } from './use-highlights.ts';

/** Opens the highlights of the episode before the running one, or of the only one. */
async function openPrevious(seat: Seat): Promise<void> {
  const reply = await seat.ask('timeline', {});
  if (!reply.ok) return void toast(reply.reason, { tone: 'warning' });
  const [previous] = episodesOf(reply.answer.founded, reply.answer.marks).slice(-2);
  if (previous) openHighlights({ at: previous.from, title: previous.title });
}

/** Offers the GM the last episode's highlights when a new one begins, until they or a fight start. */
export function RecapOffer() {
  const seat = useSeat();
  const [began, setBegan] = useState<number>();
  useCommand('Previously on…', () => void openPrevious(seat));
  useEffect(
    () =>
      seat.on('frame', (frame) => {
        for (const [kind, id] of frame) {
          const entry = kind === 'entry' ? seat.get(kind, id) : undefined;
          if (entry?.mark === 'episode') setBegan(entry.at);
          else if (entry?.mark === 'fight' || kind === 'screening') setBegan(undefined);
        }
      }),
    [seat],
  );
  return began && <Offer key={began} at={began - 1} onDismiss={() => setBegan(undefined)} />;
}

function Offer({ at, onDismiss }: { at: number; onDismiss: () => void }) {
  const seat = useSeat();
  const play = usePlayForEveryone(at);
  if (useHighlights(at).kept.length === 0) return null;
  return (
    <Panel aria-label="Last episode’s highlights" className={styles.offer}>
      <div className={styles.choices}>
        <b>Previously on…</b>
        <div>
          <Button size="small" icon={<Cast />} onClick={() => void play()}>
            Play for everyone
          </Button>
          <Button size="small" icon={<Scissors />} onClick={() => void openPrevious(seat)}>
            Trim
          </Button>
        </div>
      </div>
      <IconButton size="small" label="Not now" icon={<X />} onClick={onDismiss} />
    </Panel>
  );
}
