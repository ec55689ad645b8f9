import { useTotals } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { cheersOf, meterState } from '#shared/table/story/audience/cheers.ts';
import type { Poll } from '#shared/table/story/audience/poll.ts';

// Totals and views arrive separately, so totals count only if they are of the same meter or poll.

export function useCheerMeter() {
  const state = useViews(meterState);
  const { fills } = useViews(cheersOf);
  const cheers = useTotals()?.cheers;
  if (state === 'full') return { state, percent: 100 };
  return { state, percent: cheers?.fills === fills ? cheers.percent : 0 };
}

export function useVotes({ id, options, result }: Poll) {
  const sent = useTotals()?.poll;
  const live = sent?.id === id ? sent : undefined;
  return { votes: result ?? live?.votes ?? options.map(() => 0), secondsLeft: live?.secondsLeft };
}
