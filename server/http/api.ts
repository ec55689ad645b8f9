import type { IncomingMessage } from 'node:http';
import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { HTTPException } from 'hono/http-exception';
import { NewerFormatError } from '#shared/engine/migration.ts';
import type { HostInfo } from '#shared/protocol/host.ts';
import { BadFile } from '../assets/bad-file.ts';
import type { Services } from '../services.ts';
import { TableDamaged } from '../storage/store.ts';
import { discordRoutes } from './discord.ts';
import { isHost, mayCreate } from './host-guards.ts';
import { hostRoutes } from './host-routes.ts';
import { imageRoutes } from './images.ts';
import { journalRoutes } from './journal.ts';
import { sceneImportRoutes, tileRoutes } from './maps.ts';
import { type NodeEnv, ownPagesOnly, rateLimited } from './middleware.ts';
import { reachRoutes } from './reach.ts';
import { storageRoutes } from './storage.ts';
import { tableRoutes } from './tables.ts';
import { trackRoutes } from './tracks.ts';

const NO_ANSWER = 'The store does not answer.';
const DAMAGED = 'A table is damaged, and the others are running. The server’s log says which.';

/** `lanOrigin` is where others on the network reach this server, if they can. */
export function api(
  services: Services,
  lanOrigin: (request: IncomingMessage) => string | null,
): Hono<NodeEnv> {
  const { store, log, hostKey } = services;
  const app = new Hono<NodeEnv>();
  app.use(
    '/api/*',
    rateLimited(services, 'requests'),
    ownPagesOnly(services),
    cors({ origin: (origin) => origin }),
  );

  app.get('/healthz', (c) =>
    store.ping().then(
      () => c.json({ ok: true }),
      // One damaged table must not take a server that runs the others out of rotation.
      (error) =>
        error instanceof TableDamaged
          ? c.json({ ok: true, warning: DAMAGED })
          : c.json({ error: NO_ANSWER }, 503),
    ),
  );

  app.get('/api/host', async (c) => {
    const info: HostInfo = {
      lanOrigin: lanOrigin(c.env.incoming),
      hostKey: hostKey !== undefined,
      isHost: await isHost(services, c),
      mayCreate: await mayCreate(services, c),
    };
    return c.json(info, 200, { 'Cache-Control': 'no-store' });
  });
  app.route('/api/host', hostRoutes(services));

  app.route('/api/reach', reachRoutes(services, lanOrigin));
  app.route('/api/tables', tableRoutes(services));
  for (const routes of [
    sceneImportRoutes,
    tileRoutes,
    imageRoutes,
    trackRoutes,
    journalRoutes,
    storageRoutes,
    discordRoutes,
  ])
    app.route('/api/tables/:table', routes(services));

  app.all('/api/*', (c) => c.json({ error: 'There is no such API route.' }, 404));

  app.onError((error, c) => {
    if (error instanceof BadFile || error instanceof HTTPException)
      return c.json({ error: error.message }, error.status);
    if (error instanceof NewerFormatError) return c.json({ error: error.message }, 409);
    log.error({ err: error }, 'a request failed');
    if (error instanceof TableDamaged) return c.json({ error: error.message }, 409);
    return c.json({ error: 'The server could not do that just now. Try again soon.' }, 503);
  });
  return app;
}
