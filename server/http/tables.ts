import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { asId } from '#shared/engine/id.ts';
import { sure } from '#shared/engine/kind.ts';
import { firstEpisodeOf } from '#shared/protocol/first-episodes.ts';
import { GAMES } from '#shared/systems/registry.ts';
import { CastMember } from '#shared/table/combat/bestiary/member.ts';
import { linksTo } from '#shared/table/core/seats/link.ts';
import { GM, lineField } from '#shared/table/core/table/command.ts';
import { tableOf } from '#shared/table/core/table/table.ts';
import { RunningOrder } from '#shared/table/story/running-order/running-order.ts';
import { receive } from '../assets/receive.ts';
import { addFirstEpisode } from '../episodes/first-episode.ts';
import type { CreatedTable } from '../rooms/rooms.ts';
import { serialQueue } from '../scheduling.ts';
import type { Services } from '../services.ts';
import {
  BUNDLE_LIMITS,
  type Exported,
  exportBundle,
  importBundle,
  type Selection,
} from '../transfer/bundles.ts';
import { countMissingPictures, packExport } from '../transfer/pack.ts';
import { importTable, mostZipMegabytes } from '../transfer/unpack.ts';
import { readJson, smallBody, zipDownload } from './bodies.ts';
import { creatorsOnly } from './host-guards.ts';
import { atTable, limitUploads, ownerOnly, rateLimited, type TableEnv } from './middleware.ts';

const newTable = z.object({
  system: lineField(40).toLowerCase(),
  name: lineField(80),
  demo: z.boolean().default(false),
  episode: z.boolean().default(false),
});

const NO_EPISODE = { error: 'No episode comes with this game.' };

/** Creates, imports, exports and deletes tables, and moves their casts and episodes. */
export function tableRoutes(services: Services) {
  const { rooms, assets, discord, requestOrigin, log } = services;
  function created(c: Context<TableEnv>, { id, secrets }: CreatedTable) {
    log.info({ table: id }, 'a table was made');
    return c.json({ id, links: linksTo(requestOrigin.originOf(c.env.incoming), id, secrets) }, 201);
  }
  function download(c: Context<TableEnv>, { zip, missingPictures }: Exported, name: string) {
    zip.on('error', (err) => {
      if (!c.req.raw.signal.aborted)
        log.warn({ err, table: c.var.room.id }, 'an export was cut off');
    });
    c.header('Rollcall-Missing-Pictures', `${missingPictures}`);
    return zipDownload(c, zip, `rollcall-${name}.zip`);
  }
  const downloadBundle = (c: Context<TableEnv>, part: Selection) =>
    download(c, exportBundle(assets, c.var.room, part), part.kind);
  const exporting = [atTable(rooms, GM), rateLimited(services, 'exports')] as const;
  // An import holds a whole table in memory, so they take turns.
  const enqueue = serialQueue();
  return new Hono<TableEnv>()
    .post('/', creatorsOnly(services), rateLimited(services, 'tables'), smallBody, async (c) => {
      const { system, name, demo, episode } = await readJson(c, newTable);
      const game = GAMES.get(system);
      if (!game)
        return c.json({ error: `“system” must be one of: ${[...GAMES.keys()].join(', ')}.` }, 400);
      const first = episode ? firstEpisodeOf(system) : undefined;
      if (episode && !first) return c.json(NO_EPISODE, 400);
      const table = await rooms.create(game, { name, demo, map: first?.map });
      if (first) await addFirstEpisode(assets, first, { room: sure(await rooms.get(table.id)) });
      return created(c, table);
    })
    .post(
      '/import',
      creatorsOnly(services),
      rateLimited(services, 'imports'),
      limitUploads(services),
      (c) =>
        assets.withScratch(async (scratch) => {
          const upload = await receive(
            c.env.incoming,
            scratch,
            await mostZipMegabytes(scratch),
            'This server has no room for it. Tell its host.',
          );
          return created(c, await enqueue(() => importTable(services, upload, c.req.raw.signal)));
        }),
    )
    .get('/:table/export', ...exporting, async (c) => {
      const { room } = c.var;
      // Once the download has begun, there is no way to say why it failed.
      await room.history.checkWhole();
      const missingPictures = countMissingPictures(room, assets);
      return download(c, { zip: packExport(room, assets), missingPictures }, room.id);
    })
    .get('/:table/cast/export', ...exporting, (c) => {
      const { records } = c.var.room.state;
      const { name } = tableOf(records);
      const ids = records.all(CastMember).map(({ id }) => id);
      if (ids.length === 0) return c.json({ error: 'The cast is empty. Add someone first.' }, 404);
      return downloadBundle(c, { kind: 'cast', name, ids });
    })
    .get('/:table/episodes/:episode/export', ...exporting, (c) => {
      const id = asId<'running-order'>(c.req.param('episode'));
      const order = c.var.room.state.records.get<RunningOrder>(RunningOrder, id);
      if (!order) return c.json({ error: 'This table has no such episode.' }, 404);
      return downloadBundle(c, { kind: 'episode', name: order.name, ids: [id] });
    })
    .post('/:table/episodes/first', atTable(rooms, GM), limitUploads(services), async (c) => {
      const first = firstEpisodeOf(c.var.room.game.rules.id);
      if (!first) return c.json(NO_EPISODE, 404);
      return c.json(await addFirstEpisode(assets, first, c.var), 201);
    })
    .post('/:table/import', atTable(rooms, GM), limitUploads(services), (c) =>
      assets.withScratch(async (scratch) => {
        const upload = await receive(
          c.env.incoming,
          scratch,
          BUNDLE_LIMITS.megabytes,
          'Export it in parts.',
        );
        return c.json(
          await importBundle(assets, upload, { ...c.var, signal: c.req.raw.signal }),
          201,
        );
      }),
    )
    .delete('/:table', atTable(rooms, GM), ownerOnly, async (c) => {
      const { room } = c.var;
      await room.remove();
      await discord.disconnect(room.id);
      await assets.removeTable(room.id);
      log.info({ table: room.id }, 'a table was deleted');
      return c.body(null, 204);
    });
}
