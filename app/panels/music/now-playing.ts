import { create } from 'zustand';
import { stopAll } from '#app/ui/react-effects.ts';
import type { Seat } from '#shared/client/index.ts';
import { timeOf } from '#shared/engine/clock.ts';
import { type NowPlaying, Playback } from '#shared/table/story/music/playback.ts';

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
  let stopped = false;
  let view: NowPlaying | undefined;
  let playing: NowPlaying | undefined;
  /** A track was edited since the server's last answer. */
  let edited = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function now() {
    const date = seat.clock.now();
    return date && timeOf(seat.views, date);
  }

  function publish(soonest = 0) {
    if (stopped) return;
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

  readView();
  return stopAll([
    seat.on('frame', readView),
    seat.on('reset', readView),
    seat.clock.follow(publish),
    () => {
      stopped = true;
      clearTimeout(timer);
      useNowPlaying.setState(UNKNOWN);
    },
  ]);
}
