import { type Kind, sure, type World } from '../../../engine/kind.ts';
import type { Viewer } from '../../../engine/viewer.ts';
import { type Channel, type Source, Track, type TrackId } from './tracks.ts';

export const FADE_MS = 1500;
export const LONGEST_FADE_MS = 30_000;
/** Listeners learn of a track this long before it starts, so that they can load it. */
export const PRELOAD_MS = 3000;

/** A track as it is timed. The duration is a copy, so that time can pass over a deleted track. */
export interface Queued {
  readonly track: TrackId;
  readonly duration: number;
}

/** A playlist or a track that is playing as music, or that waits for a cue to end. */
export interface Layer {
  readonly id: string;
  readonly source: Source;
  /** The cue that started it. Null if the GM or a scene did. */
  readonly cue: string | null;
  /** A scene started it, so it stops when the party leaves. */
  readonly byScene: boolean;
  readonly startedAt: number;
  readonly paused: boolean;
  readonly queue: readonly Queued[];
  readonly loop: boolean;
  /** How many milliseconds of the queue have played, over all its rounds. */
  readonly position: number;
}

/** An ambience loop or a sound. */
export interface Effect extends Queued {
  readonly id: string;
  readonly channel: Exclude<Channel, 'music'>;
  readonly byScene: boolean;
  readonly startedAt: number;
}

/** What was playing at one time. What plays at any later time follows by arithmetic. */
export interface Playback {
  readonly id: 'playback';
  readonly changedAt: number;
  /** Only the last is heard. When it ends, the one before carries on from where it was. */
  readonly layers: readonly Layer[];
  readonly effects: readonly Effect[];
  readonly fadeMs: number;
}

/** One file to play. All times are the table's, in milliseconds. */
export interface Clip {
  /** Stays the same for as long as this playing of the track lasts, even through a pause. */
  readonly key: string;
  readonly channel: Channel;
  readonly name: string;
  readonly file: string;
  readonly duration: number;
  readonly volume: number;
  /** The time of the file's beginning: its position is the time now less this. */
  readonly origin: number;
  /** It is heard from this time, which may be up to `PRELOAD_MS` ahead. */
  readonly from: number;
  /** Null if it loops. */
  readonly until: number | null;
}

/** What a listener knows of the playback. */
export interface NowPlaying {
  readonly id: 'playback';
  /** An answer from the server that has another `changedAt` than the view is out of date. */
  readonly changedAt: number;
  readonly clips: readonly Clip[];
  /** How long the clips that this change started or stopped take to fade. Sounds start at once. */
  readonly fadeMs: number;
  /** The time from which the server has more to tell, such as a further clip, or else null. */
  readonly askAt: number | null;
  /** The music that is held, and how far it had got. It is not among the clips. */
  readonly paused: { readonly name: string; readonly position: number } | null;
  /** What the music comes from. Only the GM is told. */
  readonly playing: Pick<Layer, 'source' | 'cue'> | null;
}

export const Playback: Kind<'playback', Playback, NowPlaying> = {
  name: 'playback',
  view: (playback, viewer, world) => nowPlaying(world, playback, viewer, playback.changedAt),
  outsideUndo: true,
};

export const SILENCE: Playback = {
  id: 'playback',
  changedAt: 0,
  layers: [],
  effects: [],
  fadeMs: FADE_MS,
};

export const lengthOf = (queue: readonly Queued[]): number =>
  queue.reduce((sum, { duration }) => sum + duration, 0);

/** The track that a layer has reached, its place in the queue, and how much of it has played. */
export function currentOf({ queue, position }: Layer) {
  const length = lengthOf(queue);
  let [place, offset] = [0, position % length];
  while (offset >= sure(queue[place]).duration) offset -= sure(queue[place++]).duration;
  return { ...sure(queue[place]), place, offset, round: Math.floor(position / length) };
}

const timeLeftOf = ({ loop, paused, queue, position }: Layer): number =>
  loop || paused ? Infinity : lengthOf(queue) - position;

/** The same playback, described at a later time. */
export function advanced(playback: Playback, time: number): Playback {
  const layers = [...playback.layers];
  let elapsed = Math.max(0, time - playback.changedAt);
  for (let top = layers.pop(); top; top = layers.pop()) {
    const left = timeLeftOf(top);
    if (elapsed < left) {
      layers.push({ ...top, position: top.position + (top.paused ? 0 : elapsed) });
      break;
    }
    elapsed -= left;
  }
  const effects = playback.effects.filter(
    ({ channel, startedAt, duration }) => channel === 'ambience' || time < startedAt + duration,
  );
  return { ...playback, changedAt: time, layers, effects };
}

export type Timing = Omit<Clip, 'name' | 'file' | 'volume'> & Queued;

/** The music that is heard at `changedAt`. */
export function musicTiming({ layers, changedAt }: Playback): Timing | undefined {
  const top = layers.at(-1);
  if (!top || top.paused) return undefined;
  const { track, duration, offset, round } = currentOf(top);
  const repeats = top.loop && top.queue.length === 1;
  const origin = changedAt - (repeats ? top.position : offset);
  const key = `${top.id}-${track}-${repeats ? 0 : round}`;
  const until = repeats ? null : origin + duration;
  return { key, channel: 'music', track, duration, origin, from: changedAt, until };
}

const effectTiming = ({ id, channel, track, duration, startedAt }: Effect): Timing => ({
  key: id,
  channel,
  track,
  duration,
  origin: startedAt,
  from: startedAt,
  until: channel === 'sound' ? startedAt + duration : null,
});

function clipOf(world: World, { track, ...timing }: Timing): Clip[] {
  const found = world.get(Track, track);
  return found ? [{ ...timing, name: found.name, file: found.file, volume: found.volume }] : [];
}

/** What is heard at a time. It tells nothing of tracks that are more than `PRELOAD_MS` away. */
export function nowPlaying(
  world: World,
  playback: Playback,
  { role }: Viewer,
  time: number,
): NowPlaying {
  const present = advanced(playback, time);
  const timings = present.effects.map(effectTiming);
  let music = musicTiming(present);
  while (music && music.from <= time + PRELOAD_MS) {
    timings.push(music);
    music = music.until === null ? undefined : musicTiming(advanced(present, music.until));
  }
  const top = present.layers.at(-1);
  const held = top?.paused ? currentOf(top) : undefined;
  const name = held && world.get(Track, held.track)?.name;
  const told = role === 'gm' ? top : undefined;
  const askAt = Math.min(
    music ? music.from - PRELOAD_MS : Infinity,
    // When a cue ends, the music comes from the layer beneath.
    told && present.layers.length > 1 ? time + timeLeftOf(told) : Infinity,
  );
  return {
    id: 'playback',
    changedAt: playback.changedAt,
    clips: timings.flatMap((timing) => clipOf(world, timing)),
    fadeMs: playback.fadeMs,
    askAt: askAt === Infinity ? null : askAt,
    paused: held && name ? { name, position: held.offset } : null,
    playing: told ? { source: told.source, cue: told.cue } : null,
  };
}
