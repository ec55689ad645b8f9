import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { Logger } from 'pino';
import { z } from 'zod';
import { parseInput } from '#shared/engine/parse-input.ts';
import { GAMES } from '#shared/systems/registry.ts';
import { lineField } from '#shared/table/command.ts';
import { linkTo } from '#shared/table/seats/link.ts';
import type { Assets } from '../assets/assets.ts';
import { BadFile } from '../assets/bad-file.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Store } from '../storage/store.ts';
import { imageRoutes } from './images.ts';
import { sceneImportRoutes } from './scene-import.ts';
import { tileRoutes } from './tiles.ts';

export interface ApiOptions {
  readonly rooms: Rooms;
  readonly store: Store;
  readonly assets: Assets;
  readonly log: Logger;
  /** Where others on the network reach this server, if they can. */
  lanOrigin(): string | null;
}

const LARGEST_JSON = 16 * 1024;

const newTable = z.object({
  system: lineField(40).toLowerCase(),
  name: lineField(80),
  demo: z.boolean().default(false),
});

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

  const smallBody = bodyLimit({
    maxSize: LARGEST_JSON,
    onError: (c) => c.json({ error: `The request can be at most ${LARGEST_JSON / 1024} kB.` }, 413),
  });

  app.post('/api/tables', smallBody, async (c) => {
    const body: unknown = await c.req.json().catch(() => undefined);
    if (body === undefined) return c.json({ error: 'The request’s body must be JSON.' }, 400);
    const input = parseInput(newTable, body);
    if (!input.ok) return c.json({ error: input.reason }, 400);
    const { system, name, demo } = input.value;
    const game = GAMES.get(system);
    if (!game)
      return c.json({ error: `“system” must be one of: ${[...GAMES.keys()].join(', ')}.` }, 400);

    const { id, secrets } = await rooms.create(game, { name, demo });
    const link = (secret: string) => linkTo(new URL(c.req.url).origin, id, secret);
    const links = {
      gm: link(secrets.gm),
      player: link(secrets.player),
      spectator: link(secrets.spectator),
    };
    return c.json({ id, links }, 201);
  });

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
