import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import type { Logger } from 'pino';
import type { PolicyOptions } from './access/host-policy.ts';
import { Limiter, type Limits } from './access/limits.ts';
import { RequestOrigin, type RequestOriginOptions } from './access/request-origin.ts';
import { Assets } from './assets/assets.ts';
import { allowSlowUploads } from './assets/receive.ts';
import { Discord } from './discord/discord.ts';
import type { Endpoint } from './discord/webhook.ts';
import { api } from './http/api.ts';
import type { Pages } from './http/pages.ts';
import { type Interface, lanOrigin, portOf } from './lan.ts';
import { metrics } from './metrics.ts';
import { Reach, type ReachOptions } from './reach/reach.ts';
import { Rooms } from './rooms/rooms.ts';
import type { Services } from './services.ts';
import type { SessionServer } from './sockets/session.ts';
import { serveSockets } from './sockets/sockets.ts';
import type { Store } from './storage/store.ts';

/** How long a stopping server waits for uploads and exports to end. */
const DRAIN_MS = 8000;

export interface Address {
  readonly host: string;
  /** 0 picks a free one. */
  readonly port: number;
}

export interface ServeOptions extends Address, PolicyOptions, RequestOriginOptions, ReachOptions {
  readonly store: Store;
  /** The folder for uploads, whichever store keeps the tables. */
  readonly data: string;
  readonly pages: Pages;
  readonly log: Logger;
  /** Where posts to Discord go. It has no default, so no test can reach the real one. */
  readonly discord: Endpoint;
  /** Where to serve Prometheus metrics, if anywhere. */
  readonly metrics?: Address | undefined;
  /** The most that all tables' uploads may come to. */
  readonly quotaMegabytes?: number;
  readonly limits?: Limits;
  /** How long a table that nobody uses stays in memory. */
  readonly idleMs?: number;
  /** Replaces the computer's network interfaces, for tests. */
  readonly interfaces?: readonly Interface[];
  /** Makes each table's dice repeat, for tests. */
  readonly seed?: number | undefined;
}

export interface Serving {
  readonly port: number;
  readonly reach: Reach;
  /** Takes no more connections, answers what it has been sent, and hangs up. */
  close(): Promise<void>;
}

/** Serves the API, the pages and the sockets on one port. The caller closes the store. */
export async function serve(options: ServeOptions): Promise<Serving> {
  const { store, log, host, hostKey } = options;
  const limiter = new Limiter(options.limits);
  const rooms = new Rooms(store, log, options.idleMs, options.seed);
  const assets = new Assets(options.data, {
    table: limiter.limits.tableMegabytes,
    all: options.quotaMegabytes ?? Infinity,
  });
  const meters =
    options.metrics &&
    metrics({
      tables: () => rooms.size,
      connections: () => io.engine.clientsCount,
    });
  if (meters) limiter.onRefusal = meters.onRefusal;
  const reach = new Reach(options);
  const requestOrigin = new RequestOrigin(options, reach.tunnel);
  const discord = new Discord({
    data: options.data,
    endpoint: options.discord,
    rooms,
    pastReads: limiter.pastReads,
    log,
  });
  const services: Services = {
    rooms,
    store,
    assets,
    data: options.data,
    requestOrigin,
    reach,
    discord,
    limiter,
    log,
    hostKey,
    allowGuestTables: options.allowGuestTables,
    onCommand: meters?.onCommand,
  };

  // A visitor from the internet has no use for the address on the host's network.
  const lanOriginFor = (request: IncomingMessage) =>
    requestOrigin.isTunnelled(request) ? null : lanOrigin(host, portOf(http), options.interfaces);
  const app = api(services, lanOriginFor).route('/', options.pages);
  const respond = getRequestListener(app.fetch);
  const http = createServer(
    requestOrigin.checkingHost((request, response) => {
      // Unless told not to, Cloudflare caches whatever is named like a picture, even a 404.
      if (request.url?.startsWith('/api/')) response.setHeader('Cache-Control', 'no-store');
      void respond(request, response);
    }),
  );
  allowSlowUploads(http);
  reach.tunnel.events.on('connection', (socket) =>
    http.listening ? http.emit('connection', socket) : socket.destroy(),
  );
  const io: SessionServer = serveSockets(http, services);
  await listen(http, options);
  if (meters && options.metrics) await listen(meters.http, options.metrics);
  assets.sweep().catch((error) => log.warn({ err: error }, 'could not clear abandoned uploads'));

  return {
    port: portOf(http),
    reach,
    async close() {
      meters?.http.close();
      // The server does not count the tunnel's sockets, so it may close while they await answers.
      // Engine.IO would then cut them off.
      http.removeAllListeners('close');
      const closed = Promise.all([
        new Promise((resolve) => http.close(resolve)),
        reach.tunnel.drain(),
      ]);
      const posted = discord.close();
      await rooms.drain();
      // Clients reconnect at once if the transport is closed, but not if they are disconnected.
      for (const { conn } of io.sockets.sockets.values()) conn.close();
      const idle = setInterval(() => http.closeIdleConnections(), 20);
      await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false })]);
      clearInterval(idle);
      io.engine.close();
      http.closeAllConnections();
      // The tunnel closes last, so that its visitors get their answers too.
      await Promise.all([reach.tunnel.close(), rooms.drain(), posted]);
    },
  };
}

const listen = (server: Server, { port, host }: Address) =>
  once(server.listen(port, host), 'listening');
