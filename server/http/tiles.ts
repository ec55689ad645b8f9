import { Hono } from 'hono';
import { asId } from '#shared/engine/id.ts';
import type { TableState } from '#shared/engine/table-state.ts';
import { ROLES } from '#shared/engine/viewer.ts';
import { CURTAINED, isCurtained } from '#shared/table/broadcast/broadcast.ts';
import { type Explored, exploredIn } from '#shared/table/fog/explored.ts';
import { Picture } from '#shared/table/scenes/picture.ts';
import { Scene } from '#shared/table/scenes/scene.ts';
import { sizeOfTile } from '../assets/pyramid.ts';
import { type TileOrder, TilePress, versionOf } from '../assets/tile-press.ts';
import type { Parts } from '../parts.ts';
import type { Room } from '../rooms/room.ts';
import { atTable, type TableEnv } from './table-route.ts';

/** A replay asks for many tiles of one moment, so each room's last is kept. */
const recalled = new WeakMap<Room, { at: number; state: Promise<TableState> }>();

async function stateAt(room: Room, at: number): Promise<TableState> {
  if (at >= room.state.latest) return room.state;
  const last = recalled.get(room);
  if (last?.at === at) return last.state;
  const state = room.archive.stateAt(at);
  recalled.set(room, { at, state });
  state.catch(() => recalled.delete(room));
  return state;
}

export function tileRoutes({ rooms, assets }: Parts) {
  const press = new TilePress(assets);
  return new Hono<TableEnv>().get(
    '/scenes/:scene/tiles/:level{[0-9]+}/:column{[0-9]+}/:row{[0-9]+}',
    atTable(rooms, ROLES),
    async (c) => {
      const { room, viewer } = c.var;
      const at = c.req.query('at');
      if (at !== undefined && !/^\d{1,16}$/.test(at))
        return c.json({ error: '“at” must be a time, in milliseconds since 1970.' }, 400);
      const { records } = at === undefined ? room.state : await stateAt(room, Number(at));
      if (isCurtained(records, viewer)) return c.json({ error: CURTAINED }, 403);
      const { scene, level, column, row } = c.req.param();
      const id = asId<'scene'>(scene);
      const tile = { level: Number(level), column: Number(column), row: Number(row) };
      const picture = records.get<Picture>(Picture, id);
      const size = picture && Picture.view(picture, viewer, records) && sizeOfTile(picture, tile);
      if (!picture || !size) return c.json({ error: 'There is no such tile.' }, 404);

      const seesAll = viewer.role === 'gm' || records.get<Scene>(Scene, id)?.fog === 'none';
      const ground = seesAll ? 'all' : [...records.find<Explored>(exploredIn, id)];
      const order: TileOrder = { table: room.id, picture, tile, size, ground };
      const headers = {
        ETag: `"${versionOf(order)}"`,
        'Cache-Control': 'private, no-cache',
      };
      if (c.req.header('If-None-Match')?.includes(headers.ETag)) return c.body(null, 304, headers);
      return c.body(await press.print(order), 200, { ...headers, 'Content-Type': 'image/webp' });
    },
  );
}
