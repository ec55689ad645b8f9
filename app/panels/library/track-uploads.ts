import { sendFile } from '#app/connection/send-file.ts';
import type { Seat } from '#shared/client/index.ts';
import type { TrackAdded } from '#shared/protocol/uploads.ts';
import { type Channel, TRACK_TYPES } from '#shared/table/story/music/tracks.ts';
import { enqueue } from './uploads.ts';

const EXTENSIONS = Object.keys(TRACK_TYPES).map((format) => `.${format}`);

export const AUDIO_FILES = ['audio/*', ...EXTENSIONS].join();

export const isAudio = ({ type, name }: File): boolean =>
  type.startsWith('audio/') || EXTENSIONS.some((ending) => name.toLowerCase().endsWith(ending));

export function uploadTracks({ http }: Seat, files: readonly File[], channel: Channel): void {
  for (const file of files)
    enqueue(file, async (sending) => {
      const url = `${http.base}/tracks?${new URLSearchParams({ filename: file.name, channel })}`;
      const answer = await sendFile<TrackAdded>(url, file, { headers: http.headers, ...sending });
      if ('error' in answer) return { state: 'refused', reason: answer.error };
      return { state: 'added', warning: answer.warning };
    });
}
