import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { Deferred, lazyPart } from '#app/ui/deferred.tsx';
import { timeOf } from '#shared/engine/clock.ts';
import { sure } from '#shared/engine/kind.ts';
import { LONGEST_SCREENING_MS, Screening } from '#shared/table/history/screening.ts';

const ScreenedSlides = lazyPart(async () => (await import('./slides.tsx')).ScreenedSlides);
const HighlightsDialog = lazyPart(
  async () => (await import('./highlights-dialog.tsx')).HighlightsDialog,
);

export interface ChosenEpisode {
  /** A time in it. */
  readonly at: number;
  readonly title: string;
}

const useOpened = create<{ episode: ChosenEpisode | null }>(() => ({ episode: null }));

/** Opens an episode's highlights for this viewer only. `null` closes them. */
export const openHighlights = (episode: ChosenEpisode | null) => useOpened.setState({ episode });

/** The highlights that the GM plays for everyone, and those that this viewer has opened. */
export function Recaps() {
  const screening = useViews((views) => views.get(Screening, 'screening'));
  const { episode } = useOpened();
  return (
    <>
      {screening && <JoinScreening key={screening.startedAt} screening={screening} />}
      <Deferred>
        {episode && <HighlightsDialog episode={episode} onClose={() => openHighlights(null)} />}
      </Deferred>
    </>
  );
}

/** Finds how far a screening has got by the server's clock. One that is long over loads nothing. */
function JoinScreening({ screening }: { screening: Screening }) {
  const seat = useSeat();
  const [start, setStart] = useState<number>();
  const { startedAt } = screening;
  useEffect(() => {
    // A screening stays in the views, so every later visitor runs this. It asks the time only once.
    const stop = seat.clock.follow(() => {
      stop();
      const elapsed = timeOf(seat.views, sure(seat.clock.now())) - startedAt;
      if (elapsed < LONGEST_SCREENING_MS) setStart(performance.now() - elapsed);
    }, 1);
    return stop;
  }, [seat, startedAt]);
  return (
    <Deferred>
      {start !== undefined && <ScreenedSlides screening={screening} start={start} />}
    </Deferred>
  );
}
