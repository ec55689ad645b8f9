import { create } from 'zustand';
import { gainOf, useVolumes } from '#app/panels/sounds/volumes.tsx';
import { stopAll } from '#app/ui/react-effects.ts';
import { toast } from '#app/ui/toast.tsx';
import type { Seat } from '#shared/client/index.ts';
import type { Clip, NowPlaying } from '#shared/table/story/music/playback.ts';
import { trackUrl } from '#shared/table/story/music/tracks.ts';
import { useNowPlaying } from './now-playing.ts';
import { isBlocked, Stream } from './stream.ts';
import { type Fade, isOver, JUMP_MS, LATE_SOUND_MS, originsOf, progressOf } from './timing.ts';

const TICK_MS = 25;
const RETRY_MS = 5000;

/** Whether there is something to hear, and the browser will not play it. */
export const useSilenced = create(() => false);

/** Plays one clip. Each round of a loop is a stream of its own, loaded ahead to leave no gap. */
class ClipPlayer {
  clip: Clip;
  fadeOut: Fade | undefined;
  readonly #seat: Seat;
  readonly #fadeIn: Fade;
  /** By the time at which each begins. */
  readonly #streams = new Map<number, Stream>();
  #retryAt = 0;

  constructor(seat: Seat, clip: Clip, { changedAt, fadeMs }: NowPlaying) {
    this.#seat = seat;
    this.clip = clip;
    const followsOn = clip.from === clip.origin && clip.from > changedAt;
    this.#fadeIn = { at: clip.from, ms: clip.channel === 'sound' || followsOn ? 0 : fadeMs };
  }

  isDone(now: number): boolean {
    const { fadeOut, clip } = this;
    if (fadeOut && (fadeOut.at < clip.from || progressOf(fadeOut, now) === 1)) return true;
    return isOver(clip, now - LATE_SOUND_MS) && this.#streams.size === 0;
  }

  update(now: number): void {
    const { channel, volume, duration, from } = this.clip;
    const gain = volume * gainOf(useVolumes.getState(), channel);
    // What cannot be heard is not downloaded.
    if (gain === 0) {
      this.close();
      return;
    }
    if (now >= this.#retryAt && !isOver(this.clip, now))
      for (const origin of originsOf(this.clip, now)) this.#open(origin);

    const fade =
      progressOf(this.#fadeIn, now) * (this.fadeOut ? 1 - progressOf(this.fadeOut, now) : 1);
    for (const [origin, stream] of this.#streams) {
      const [position, failed] = [now - origin, stream.state === 'failed'];
      if (failed) this.#fail(now);
      if (failed || position > duration + LATE_SOUND_MS) {
        stream.close();
        this.#streams.delete(origin);
      } else if (now >= Math.max(from, origin)) stream.follow(position, gain * fade);
    }
  }

  close(): void {
    for (const stream of this.#streams.values()) stream.close();
    this.#streams.clear();
  }

  #open(origin: number): void {
    if (this.#streams.has(origin)) return;
    const isSound = this.clip.channel === 'sound';
    const options = { grace: isSound ? LATE_SOUND_MS : JUMP_MS / 2, steered: !isSound };
    this.#streams.set(origin, new Stream(trackUrl(this.#seat.table, this.clip.file), options));
  }

  #fail(now: number): void {
    const { status, viewer } = this.#seat;
    // A spectator's page may be on air.
    if (this.#retryAt === 0 && status === 'online' && viewer.role !== 'spectator')
      toast(`This browser could not play “${this.clip.name}”.`, { tone: 'warning' });
    this.#retryAt = now + RETRY_MS;
  }
}

/** A clip that resumes after a pause has a new origin, and fades in as another. */
const idOf = ({ channel, file, origin }: Clip) => `${channel} ${file} ${origin}`;

/** Plays what `useNowPlaying` says, and does nothing in silence. Returns a function that stops. */
export function startMixer(seat: Seat): () => void {
  const players = new Map<string, ClipPlayer>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function tick() {
    clearTimeout(timer);
    const { playing, now: timeNow } = useNowPlaying.getState();
    const now = timeNow();
    if (now === undefined) return;
    const clips = new Map(playing?.clips.map((clip) => [idOf(clip), clip]));
    for (const [id, clip] of clips)
      if (playing && !players.has(id) && !isOver(clip, now))
        players.set(id, new ClipPlayer(seat, clip, playing));

    for (const [id, player] of players) {
      const clip = clips.get(id);
      player.clip = clip ?? player.clip;
      player.fadeOut = clip ? undefined : (player.fadeOut ?? { at: now, ms: playing?.fadeMs ?? 0 });
      if (player.isDone(now)) {
        player.close();
        players.delete(id);
      } else player.update(now);
    }
    useSilenced.setState(isBlocked() && players.size > 0 && !useVolumes.getState().muted, true);
    if (players.size > 0) timer = setTimeout(tick, TICK_MS);
  }

  tick();
  return stopAll([
    useNowPlaying.subscribe(tick),
    () => {
      clearTimeout(timer);
      for (const player of players.values()) player.close();
    },
  ]);
}
