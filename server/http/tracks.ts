import { parse } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { z } from 'zod';
import { isPaused } from '#shared/engine/broadcast.ts';
import { isRefusal } from '#shared/engine/result.ts';
import { ROLES } from '#shared/engine/viewer.ts';
import { tableIdField } from '#shared/protocol/schemas.ts';
import type { TrackAdded } from '#shared/protocol/uploads.ts';
import { GM } from '#shared/table/core/table/command.ts';
import { channelField, playlistField } from '#shared/table/story/music/fields.ts';
import { addTrack, checkRoomForTrack } from '#shared/table/story/music/library.ts';
import { nowPlaying, Playback } from '#shared/table/story/music/playback.ts';
import { formatOf, LONGEST_TRACK_NAME, TRACK_TYPES } from '#shared/table/story/music/tracks.ts';
import { BODIES } from '../access/limits.ts';
import { assetAt } from '../assets/assets.ts';
import { readAudio } from '../assets/audio.ts';
import { commitUpload } from '../assets/commit-upload.ts';
import { receive } from '../assets/receive.ts';
import { shortened } from '../importer/file-name.ts';
import { newSecret, systemRandom } from '../rooms/random.ts';
import type { Services } from '../services.ts';
import { readQuery } from './bodies.ts';
import { atTable, limitUploads, type TableEnv } from './middleware.ts';
import { FOREVER } from './pages.ts';

const query = z.object({
  filename: z.string().max(500).default(''),
  channel: channelField.default('music'),
  playlist: playlistField.optional(),
});

/** The title in the file's tags, or else the file's name. */
function nameOf(title: string | undefined, filename: string): string {
  const names = [title ?? '', parse(filename).name].map((name) =>
    shortened(name, LONGEST_TRACK_NAME),
  );
  return names.find(Boolean) ?? 'Untitled';
}

export function trackRoutes(services: Services) {
  const { rooms, assets } = services;
  return (
    new Hono<TableEnv>()
      .post('/tracks', atTable(rooms, GM), limitUploads(services), async (c) => {
        const { room, admission } = c.var;
        const { filename, channel, playlist } = readQuery(c, query);
        const full = checkRoomForTrack(room.state.records, playlist);
        if (full) return c.json({ error: full.reason }, 400);
        const track = await assets.withScratch(async (scratch) => {
          const upload = await receive(
            c.env.incoming,
            scratch,
            BODIES.trackMegabytes,
            'Save it as MP3.',
          );
          const { path, format, title, duration, warning } = await readAudio(upload);
          const file = `${newSecret()}.${format}`;
          const fields = { name: nameOf(title, filename), file, channel, duration, warning };
          return commitUpload(
            assets,
            { room, admission, signal: c.req.raw.signal },
            [[{ table: room.id, category: 'tracks', name: file }, path]],
            undefined,
            (play) => addTrack(play, fields, playlist),
          );
        });
        if (isRefusal(track)) return c.json({ error: track.reason }, 400);
        const { id, name, duration, warning } = track;
        return c.json({ track: id, name, duration, warning } satisfies TrackAdded, 201);
      })

      // An `<audio>` element sends no headers. The file's name is the secret, and is told when it plays.
      .get('/tracks/:file', async (c) => {
        const file = c.req.param('file');
        const [id, format] = [tableIdField.safeParse(c.req.param('table')).data, formatOf(file)];
        const asset = id && assetAt(id, `tracks/${file}`);
        const response =
          asset && format && (await serveStatic({ path: assets.pathOf(asset) })(c, async () => {}));
        if (!response || !format) return c.json({ error: 'There is no such track.' }, 404);
        const { headers, ok } = response;
        headers.set('Content-Type', TRACK_TYPES[format]);
        headers.set('X-Content-Type-Options', 'nosniff');
        headers.set('Accept-Ranges', 'bytes');
        // A browser keeps the parts of a file only if they have a strong validator.
        headers.set('ETag', `"${file}"`);
        headers.set('Cache-Control', ok ? `private, ${FOREVER}` : 'no-store');
        return response;
      })

      .get('/playback', atTable(rooms, ROLES), (c) => {
        const { room, viewer } = c.var;
        const { records } = room.state;
        const playback = isPaused(records, viewer)
          ? undefined
          : records.get<Playback>(Playback, 'playback');
        const now = room.state.timeAt(systemRandom.now());
        const playing = playback ? nowPlaying(records, playback, viewer, now) : null;
        return c.json({ playing }, 200, { 'Cache-Control': 'no-store' });
      })
  );
}
