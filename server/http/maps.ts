import { Hono } from 'hono';
import { z } from 'zod';
import { asId } from '#shared/engine/id.ts';
import type { World } from '#shared/engine/kind.ts';
import { viewsOf } from '#shared/engine/projection.ts';
import { isRefusal } from '#shared/engine/result.ts';
import { ANY, ROLES, type Viewer } from '#shared/engine/viewer.ts';
import { GM, sceneField } from '#shared/table/core/table/command.ts';
import { exploredIn } from '#shared/table/map/fog/explored.ts';
import { tileVersion } from '#shared/table/map/fog/tile-version.ts';
import { Picture } from '#shared/table/map/scenes/picture.ts';
import { Scene, type SceneId, sceneVisibility } from '#shared/table/map/scenes/scene.ts';
import { BODIES } from '../access/limits.ts';
import { BuiltInMaps } from '../assets/built-in-maps.ts';
import { sizeOfTile } from '../assets/pyramid.ts';
import { receive } from '../assets/receive.ts';
import { TileRenderer, type TileRequest } from '../assets/tile-renderer.ts';
import { importMap } from '../importer/import-map.ts';
import { readMap } from '../importer/read-map.ts';
import { cachedPast } from '../questions/past.ts';
import type { Services } from '../services.ts';
import { privateWebp, readQuery } from './bodies.ts';
import { atTable, limitUploads, type TableEnv } from './middleware.ts';
import { FOREVER } from './pages.ts';

export function tileRoutes({ rooms, assets, requestOrigin, limiter }: Services) {
  const renderer = new TileRenderer(assets);
  const builtIn = new BuiltInMaps();

  /** A scene's picture and the ground that a viewer sees of it, if they see any. */
  function mapOf(records: World, viewer: Viewer, id: SceneId) {
    const visible = sceneVisibility(viewsOf(records, viewer), viewer, id);
    const picture = visible && (records.get(Picture, id) ?? builtIn.of(records.get(Scene, id)));
    if (!picture) return undefined;
    const ground = visible === 'all' ? visible : [...records.find(exploredIn, id)];
    return { id, picture, ground };
  }
  const mapsAt = cachedPast(limiter.pastReads, (records, viewer) =>
    records.all(Scene).flatMap(({ id }) => mapOf(records, viewer, id) ?? []),
  );

  return new Hono<TableEnv>().get(
    '/scenes/:scene/tiles/:level{[0-9]+}/:column{[0-9]+}/:row{[0-9]+}',
    atTable(rooms, ROLES),
    async (c) => {
      const { room, viewer } = c.var;
      const at = c.req.query('at');
      if (at !== undefined && !/^\d{1,16}$/.test(at))
        return c.json({ error: '“at” must be a time, in milliseconds since 1970.' }, 400);
      const address = requestOrigin.addressOf(c.env.incoming);
      const { scene, level, column, row } = c.req.param();
      const id = asId<'scene'>(scene);
      const tile = { level: Number(level), column: Number(column), row: Number(row) };
      const time = Number(at ?? Infinity);
      const map =
        time >= room.state.latest
          ? mapOf(room.state.records, viewer, id)
          : (await mapsAt(room, ANY[viewer.role], time, address)).find((one) => one.id === id);
      const size = map && sizeOfTile(map.picture, tile);
      if (!size) return c.json({ error: 'There is no such tile.' }, 404);

      const { picture, ground } = map;
      const request: TileRequest = { table: room.id, picture, tile, size, ground };
      renderer.checkExists(request);
      const version = tileVersion(request);
      // An address that names this version can never go stale.
      const lifetime = c.req.query('v') === version ? FOREVER : 'no-cache';
      return privateWebp(c, version, lifetime, () => renderer.render(request));
    },
  );
}

const importQuery = z.object({
  filename: z.string().max(500).default(''),
  scene: sceneField.optional(),
  group: z.string().min(1).max(64).optional(),
});

export function sceneImportRoutes(services: Services) {
  const { rooms, assets } = services;
  return new Hono<TableEnv>().post(
    '/scenes',
    atTable(rooms, GM),
    limitUploads(services),
    async (c) => {
      const input = readQuery(c, importQuery);
      const outcome = await assets.withScratch(async (scratch) => {
        const upload = await receive(c.env.incoming, scratch, BODIES.mapMegabytes);
        const request = { ...c.var, ...input, signal: c.req.raw.signal };
        return importMap(assets, await readMap(upload, scratch), request);
      });
      if (!isRefusal(outcome)) return c.json(outcome, 201);
      return c.json({ error: outcome.reason }, outcome.field === 'scene' ? 404 : 400);
    },
  );
}
