import { create } from 'zustand';
import { stopAll } from '#app/ui/react-effects.ts';
import type { Seat } from '#shared/client/index.ts';
import { ServerClock } from '#shared/client/server-clock.ts';
import { Clock } from '#shared/engine/clock.ts';
import { type NowPlaying, Playback } from '#shared/table/story/music/playback.ts';

const CLOCK_CHECK_MS = 60_000;
const ASK_GAP_MS = 500;

interface Followed {
  readonly playing: NowPlaying | undefined;
  /** The table's time, once the server has told it. */
  readonly now: () => number | undefined;
}

const UNKNOWN: Followed = { playing: undefined, now: () => undefined };

/** What is playing, kept current by `followPlayback`. */
export const useNowPlaying = create(() => UNKNOWN);

async function askWhatPlays(seat: Seat): Promise<NowPlaying | null> {
  const response = await seat.fetch('/playback');
  if (!response.ok) return null;
  const { playing }: { playing: NowPlaying | null } = await response.json();
  return playing;
}

/**
 * The view says what played at the last change, and keeps the rest of a playlist secret. So this
 * asks the server for each further track just before it starts. Returns a function that stops.
 */
export function followPlayback(seat: Seat): () => void {
  const clock = new ServerClock(seat);
  const stopped = new AbortController();
  const { signal } = stopped;
  let view: NowPlaying | undefined;
  let playing: NowPlaying | undefined;
  /** A track was edited since the server's last answer. */
  let edited = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function now() {
    const date = clock.now();
    return date && date + (seat.views.get(Clock, 'clock')?.offsets.at(-1)?.ahead ?? 0);
  }

  function publish(soonest = 0) {
    if (signal.aborted) return;
    useNowPlaying.setState({ playing, now });
    clearTimeout(timer);
    const [time, askAt] = [now(), edited ? 0 : (playing?.askAt ?? undefined)];
    if (time === undefined || askAt === undefined) return;
    timer = setTimeout(() => void ask(), Math.max(soonest, askAt - time));
  }

  async function ask() {
    const asked = view;
    const answer = await askWhatPlays(seat).catch(() => null);
    if (view !== asked) return;
    if (answer && answer.changedAt === view?.changedAt) [playing, edited] = [answer, false];
    publish(ASK_GAP_MS);
  }

  function readView() {
    const latest = seat.views.get(Playback, 'playback');
    if (latest === view) return;
    edited = playing !== view && latest?.changedAt === playing?.changedAt;
    view = latest;
    if (!edited) playing = latest;
    publish();
  }

  const sync = (samples?: number) => void clock.sync(samples).then(() => publish());
  const checks = setInterval(() => sync(1), CLOCK_CHECK_MS);
  // A device's steady timer may stand still while it sleeps.
  document.addEventListener('visibilitychange', () => sync(), { signal });
  readView();
  sync();
  return stopAll([
    seat.on('frame', readView),
    seat.on('reset', readView),
    seat.on('reset', sync),
    () => {
      stopped.abort();
      clearTimeout(timer);
      clearInterval(checks);
      useNowPlaying.setState(UNKNOWN);
    },
  ]);
}
