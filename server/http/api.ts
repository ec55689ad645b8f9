import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import type { Logger } from 'pino';
import type { Assets } from '../assets/assets.ts';
import { BadFile } from '../assets/bad-file.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Store } from '../storage/store.ts';
import { imageRoutes } from './images.ts';
import { sceneImportRoutes } from './scene-import.ts';
import { tableRoutes } from './tables.ts';
import { tileRoutes } from './tiles.ts';

export interface ApiOptions {
  readonly rooms: Rooms;
  readonly store: Store;
  readonly assets: Assets;
  readonly log: Logger;
  /** Where others on the network reach this server, if they can. */
  lanOrigin(): string | null;
}

export function api({
  rooms,
  store,
  assets,
  log,
  lanOrigin,
}: ApiOptions): Hono<{ Bindings: HttpBindings }> {
  const app = new Hono<{ Bindings: HttpBindings }>();

  app.get('/healthz', async (c) => {
    await store.ping();
    return c.json({ ok: true });
  });

  app.get('/api/host', (c) => c.json({ lanOrigin: lanOrigin() }));

  app.route('/api/tables', tableRoutes(rooms, { store, assets }));
  for (const routes of [sceneImportRoutes, tileRoutes, imageRoutes])
    app.route('/api/tables/:table', routes(rooms, assets));

  app.all('/api/*', (c) => c.json({ error: 'There is no such API route.' }, 404));

  app.onError((error, c) => {
    if (error instanceof BadFile) return c.json({ error: error.message }, error.status);
    log.error({ err: error }, 'a request failed');
    return c.json({ error: 'The server could not do that just now. Try again soon.' }, 503);
  });
  return app;
}
