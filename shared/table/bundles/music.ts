import { z } from 'zod';
import { Scene } from '../map/scenes/scene.ts';
import { storedPlaylist, storedTrack, tracksField } from '../story/music/fields.ts';
import {
  MOST_IN_A_PLAYLIST,
  MOST_PLAYLISTS,
  MOST_TOGETHER,
  MOST_TRACKS,
  Playlist,
  SceneMusic,
  Track,
} from '../story/music/tracks.ts';
import { type Portable, portable } from './portable.ts';

/** The music of an episode's scenes. Cues are the table's, and stay behind. */
export const MUSIC_KINDS: readonly Portable[] = [
  portable({
    kind: Track,
    limit: { most: MOST_TRACKS, of: 'tracks' },
    schema: (to) => storedTrack.extend({ id: to.id(Track), file: to.track }),
  }),

  portable({
    kind: Playlist,
    limit: { most: MOST_PLAYLISTS, of: 'playlists' },
    schema: (to) =>
      storedPlaylist.extend({
        id: to.id(Playlist),
        tracks: tracksField(to.id(Track), MOST_IN_A_PLAYLIST),
      }),
  }),

  portable({
    kind: SceneMusic,
    schema: (to) =>
      z.object({
        id: to.id(Scene),
        source: z
          .discriminatedUnion('type', [
            z.object({ type: z.literal('track'), id: to.id(Track) }),
            z.object({ type: z.literal('playlist'), id: to.id(Playlist) }),
          ])
          .nullable(),
        ambience: tracksField(to.id(Track), MOST_TOGETHER),
      }),
  }),
];
