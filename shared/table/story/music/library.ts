import { z } from 'zod';
import type { World } from '../../../engine/kind.ts';
import { type Refusal, refuse } from '../../../engine/result.ts';
import { command, GM } from '../../core/table/command.ts';
import type { Play } from '../../core/table/system.ts';
import { Cue } from './cues.ts';
import {
  channelField,
  playlistField,
  playlistTracksField,
  titleField,
  trackField,
  volumeField,
} from './fields.ts';
import { followSource } from './mixing.ts';
import {
  MOST_IN_A_PLAYLIST,
  MOST_PLAYLISTS,
  MOST_TRACKS,
  Playlist,
  type PlaylistId,
  type Source,
  Track,
  type TrackId,
} from './tracks.ts';

export const NO_SUCH_TRACK = refuse('That track has been deleted.');
const NO_SUCH_PLAYLIST = refuse('That playlist has been deleted.');

export const checkTracks = (world: World, ids: readonly TrackId[] = []): Refusal | undefined =>
  ids.every((id) => world.get(Track, id)) ? undefined : NO_SUCH_TRACK;

export function checkSource(world: World, source: Source | null | undefined): Refusal | undefined {
  if (source?.type === 'track') return checkTracks(world, [source.id]);
  return !source || world.get(Playlist, source.id) ? undefined : NO_SUCH_PLAYLIST;
}

/** Says why the table, or one of its playlists, cannot take another track. */
export function checkRoomForTrack(world: World, id: PlaylistId | undefined): Refusal | undefined {
  if (world.all(Track).length >= MOST_TRACKS)
    return refuse(`A table holds at most ${MOST_TRACKS} tracks. Delete one first.`);
  if (id === undefined) return undefined;
  const playlist = world.get(Playlist, id);
  if (!playlist) return NO_SUCH_PLAYLIST;
  return playlist.tracks.length < MOST_IN_A_PLAYLIST
    ? undefined
    : refuse(`A playlist holds at most ${MOST_IN_A_PLAYLIST} tracks.`);
}

function putPlaylist(play: Play, playlist: Playlist): undefined {
  play.tx.put(Playlist, playlist);
  followSource(play, playlist.id);
}

/** Adds a track whose file the server has stored, and puts it last in a playlist if one is given. */
export function addTrack(
  play: Play,
  upload: Omit<Track, 'id' | 'volume'>,
  into?: PlaylistId,
): Track | Refusal {
  const refusal = checkRoomForTrack(play.tx, into);
  if (refusal) return refusal;
  const track: Track = { ...upload, id: play.newId(), volume: 1 };
  play.tx.put(Track, track);
  const playlist = into && play.tx.get(Playlist, into);
  if (playlist) putPlaylist(play, { ...playlist, tracks: [...playlist.tracks, track.id] });
  return track;
}

/** Stops a deleted source, and takes it off its cues. */
function forget(play: Play, id: Source['id']): undefined {
  for (const cue of play.tx.all(Cue)) if (cue.source.id === id) play.tx.remove(Cue, cue.id);
  followSource(play, id);
}

export const libraryCommands = [
  command({
    type: 'track.edit',
    input: z.object({
      track: trackField,
      name: titleField.optional(),
      channel: channelField.optional(),
      volume: volumeField.optional(),
    }),
    roles: GM,
    undo: false,
    run({ tx }, { track: id, ...edits }) {
      const track = tx.get(Track, id);
      if (!track) return NO_SUCH_TRACK;
      const { name = track.name, channel = track.channel, volume = track.volume } = edits;
      return void tx.update(Track, id, { name, channel, volume });
    },
  }),

  command({
    type: 'track.delete',
    input: z.object({ track: trackField }),
    roles: GM,
    undo: false,
    run(play, { track }) {
      if (!play.tx.get(Track, track)) return NO_SUCH_TRACK;
      play.tx.remove(Track, track);
      for (const playlist of play.tx.all(Playlist).filter(({ tracks }) => tracks.includes(track)))
        putPlaylist(play, { ...playlist, tracks: playlist.tracks.filter((id) => id !== track) });
      return forget(play, track);
    },
  }),

  command({
    type: 'playlist.add',
    input: z.object({ name: titleField, tracks: playlistTracksField.default([]) }),
    roles: GM,
    undo: false,
    run(play, { name, tracks }) {
      const { tx } = play;
      if (tx.all(Playlist).length >= MOST_PLAYLISTS)
        return refuse(`A table holds at most ${MOST_PLAYLISTS} playlists. Delete one first.`);
      const playlist: Playlist = { id: play.newId(), name, tracks, shuffle: false, loop: true };
      return checkTracks(tx, tracks) ?? void tx.put(Playlist, playlist);
    },
  }),

  command({
    type: 'playlist.edit',
    input: z.object({
      playlist: playlistField,
      name: titleField.optional(),
      tracks: playlistTracksField.optional(),
      shuffle: z.boolean().optional(),
      loop: z.boolean().optional(),
    }),
    roles: GM,
    undo: false,
    run(play, { playlist: id, ...edits }) {
      const old = play.tx.get(Playlist, id);
      if (!old) return NO_SUCH_PLAYLIST;
      const { name = old.name, tracks = old.tracks } = edits;
      const { shuffle = old.shuffle, loop = old.loop } = edits;
      return checkTracks(play.tx, tracks) ?? putPlaylist(play, { id, name, tracks, shuffle, loop });
    },
  }),

  command({
    type: 'playlist.delete',
    input: z.object({ playlist: playlistField }),
    roles: GM,
    undo: false,
    run(play, { playlist }) {
      if (!play.tx.get(Playlist, playlist)) return NO_SUCH_PLAYLIST;
      play.tx.remove(Playlist, playlist);
      return forget(play, playlist);
    },
  }),
] as const;
