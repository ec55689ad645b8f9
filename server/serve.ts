import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Logger } from 'pino';
import { Assets } from './assets/assets.ts';
import { api } from './http/api.ts';
import type { Pages } from './http/pages.ts';
import { lanOrigin } from './lan.ts';
import { Rooms } from './rooms/rooms.ts';
import { serveSockets } from './sockets/sockets.ts';
import type { Store } from './storage/store.ts';

export interface ServeOptions {
  readonly store: Store;
  /** The folder for uploads, whichever store keeps the tables. */
  readonly data: string;
  readonly host: string;
  /** 0 picks a free one. */
  readonly port: number;
  readonly pages: Pages;
  readonly log: Logger;
  /** How long a table that nobody uses stays in memory. */
  readonly idleMs?: number;
}

export interface Serving {
  readonly port: number;
  close(): Promise<void>;
}

/** Serves the API, the pages and the sockets on one port. The store stays the caller's to close. */
export async function serve({
  store,
  data,
  host,
  port,
  pages,
  log,
  idleMs,
}: ServeOptions): Promise<Serving> {
  const rooms = new Rooms(store, log, idleMs);
  const assets = new Assets(data);
  const app = api({ rooms, store, assets, log, lanOrigin: () => lanOrigin(host, bound()) }).route(
    '/',
    pages,
  );
  const respond = getRequestListener(app.fetch);
  const http = createServer((request, response) => void respond(request, response));
  const io = serveSockets(http, rooms, log);
  const bound = (): number => {
    const address = http.address();
    return typeof address === 'object' && address ? address.port : port;
  };
  await once(http.listen(port, host), 'listening');
  return {
    port: bound(),
    async close() {
      const closed = io.close();
      http.closeAllConnections();
      await Promise.all([closed, rooms.drain()]);
    },
  };
}
