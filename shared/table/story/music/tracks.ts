import type { Id } from '../../../engine/id.ts';
import type { Kind } from '../../../engine/kind.ts';
import type { SceneId } from '../../map/scenes/scene.ts';

export type TrackId = Id<'track'>;
export type PlaylistId = Id<'playlist'>;

export const MOST_TRACKS = 500;
export const MOST_PLAYLISTS = 50;
export const MOST_IN_A_PLAYLIST = 100;
export const LONGEST_TRACK_NAME = 80;
export const SHORTEST_TRACK_MS = 20;
export const LONGEST_TRACK_HOURS = 12;
export const LONGEST_TRACK_MS = LONGEST_TRACK_HOURS * 3_600_000;
/** How many ambience loops, and how many sounds, can play together. */
export const MOST_TOGETHER = 6;

/** Each has its own volume at every listener. */
export const CHANNELS = ['music', 'ambience', 'sound'] as const;
export type Channel = (typeof CHANNELS)[number];

/** The media type of each file extension that a stored track can have. */
export const TRACK_TYPES = {
  mp3: 'audio/mpeg',
  ogg: 'audio/ogg',
  m4a: 'audio/mp4',
  wav: 'audio/wav',
  flac: 'audio/flac',
} as const;
export type TrackFormat = keyof typeof TRACK_TYPES;

const isTrackFormat = (extension: string): extension is TrackFormat =>
  Object.hasOwn(TRACK_TYPES, extension);

/** The format of a stored track's file, if `file` could name one. */
export function formatOf(file: string): TrackFormat | undefined {
  const extension = /^[0-9a-z]{1,64}\.(\w+)$/.exec(file)?.[1] ?? '';
  return isTrackFormat(extension) ? extension : undefined;
}

/** An uploaded piece of audio. */
export interface Track {
  readonly id: TrackId;
  readonly name: string;
  /** The upload's name, which cannot be guessed. Whoever knows it can fetch the file. */
  readonly file: string;
  readonly channel: Channel;
  /** In milliseconds. */
  readonly duration: number;
  /** From 0 to 1. It evens out tracks that were recorded at different levels. */
  readonly volume: number;
  /** Says which browsers cannot play it, if there are any. */
  readonly warning: string | null;
}

export const Track: Kind<'track', Track> = {
  name: 'track',
  view: ({ id, name, file, channel, duration, volume, warning }, { role }) =>
    role === 'gm' ? { id, name, file, channel, duration, volume, warning } : undefined,
  outsideUndo: true,
};

export const trackUrl = (table: string, file: string): string =>
  `/api/tables/${table}/tracks/${file}`;

export interface Playlist {
  readonly id: PlaylistId;
  readonly name: string;
  /** Each track is listed once. */
  readonly tracks: readonly TrackId[];
  readonly shuffle: boolean;
  readonly loop: boolean;
}

export const Playlist: Kind<'playlist', Playlist> = {
  name: 'playlist',
  view: ({ id, name, tracks, shuffle, loop }, { role }) =>
    role === 'gm' ? { id, name, tracks, shuffle, loop } : undefined,
  outsideUndo: true,
};

/** What can be played as music. */
export type Source =
  | { readonly type: 'track'; readonly id: TrackId }
  | { readonly type: 'playlist'; readonly id: PlaylistId };

/** What starts when the party comes to a scene. */
export interface SceneMusic {
  readonly id: SceneId;
  readonly source: Source | null;
  readonly ambience: readonly TrackId[];
}

export const SceneMusic: Kind<'scene-music', SceneMusic> = {
  name: 'scene-music',
  view: ({ id, source, ambience }, { role }) =>
    role === 'gm' ? { id, source, ambience } : undefined,
};
