import { z } from 'zod';
import { idField, lineField } from '../../core/table/command.ts';
import { Cue } from './cues.ts';
import { FADE_MS, LONGEST_FADE_MS, Playback } from './playback.ts';
import {
  CHANNELS,
  formatOf,
  LONGEST_TRACK_MS,
  LONGEST_TRACK_NAME,
  MOST_IN_A_PLAYLIST,
  MOST_TOGETHER,
  Playlist,
  SceneMusic,
  SHORTEST_TRACK_MS,
  Track,
} from './tracks.ts';

/** More than one for each cue of any game. */
const MOST_LAYERS = 20;

export const trackField = idField<'track'>();
export const playlistField = idField<'playlist'>();
export const titleField = lineField(LONGEST_TRACK_NAME);
export const channelField = z.enum(CHANNELS);
export const volumeField = z.number().min(0).max(1);
export const fadeField = z.int().min(0).max(LONGEST_FADE_MS).default(FADE_MS);
export const fileField = z.string().refine(formatOf, 'That is not the name of a track’s file.');

export const sourceField = z.discriminatedUnion('type', [
  z.object({ type: z.literal('track'), id: trackField }),
  z.object({ type: z.literal('playlist'), id: playlistField }),
]);

/** A list that names each track once. */
export const tracksField = <Id>(track: z.ZodType<Id>, most: number) =>
  z
    .array(track)
    .max(most)
    .transform((ids) => [...new Set(ids)]);
export const playlistTracksField = tracksField(trackField, MOST_IN_A_PLAYLIST);
export const ambienceTracksField = tracksField(trackField, MOST_TOGETHER);

const durationField = z.int().min(SHORTEST_TRACK_MS).max(LONGEST_TRACK_MS);

export const storedTrack = z.object({
  name: titleField,
  file: fileField,
  channel: channelField,
  duration: durationField,
  volume: volumeField,
  warning: z.string().max(500).nullable(),
});

export const storedPlaylist = z.object({
  name: titleField,
  tracks: playlistTracksField,
  shuffle: z.boolean(),
  loop: z.boolean(),
});

const queued = z.object({ track: trackField, duration: durationField });

const storedLayer = z.object({
  source: sourceField,
  queue: z.array(queued).min(1).max(MOST_IN_A_PLAYLIST),
  position: z.int().min(0),
});

/** Bounds on the records of an imported table. */
export const STORED_MUSIC: readonly (readonly [string, z.ZodType])[] = [
  [Track.name, storedTrack],
  [Playlist.name, storedPlaylist],
  [Cue.name, z.object({ source: sourceField })],
  [SceneMusic.name, z.object({ source: sourceField.nullable(), ambience: ambienceTracksField })],
  [
    Playback.name,
    z.object({
      changedAt: z.int().min(0),
      layers: z.array(storedLayer).max(MOST_LAYERS),
      effects: z.array(queued.extend({ startedAt: z.int() })).max(2 * MOST_TOGETHER),
      fadeMs: fadeField,
    }),
  ],
];
