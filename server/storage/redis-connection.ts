import type { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import { createClient, createCluster } from 'redis';
import { errorText, StartupError } from '../startup-error.ts';
import { scripts } from './redis-scripts.ts';
import { infoField, warningsAbout } from './redis-warnings.ts';

const SILENCE_MS = 8000;

/** What the ways of connecting share. */
interface Line {
  readonly url: string;
  /** False until all is connected, so that a failure ends the start. */
  started: boolean;
  readonly opened: { readonly isOpen: boolean; destroy(): void }[];
  follow(connection: EventEmitter, ready: string, error: string): void;
}

const optionsFor = (line: Line) => ({
  disableOfflineQueue: true,
  // Pings keep a healthy connection busy, so silence means a dead one. That also bounds every
  // command, which makes the client's own timer per command needless.
  pingInterval: SILENCE_MS / 2,
  commandOptions: { timeout: undefined },
  socket: {
    socketTimeout: SILENCE_MS,
    reconnectStrategy: (attempt: number) => line.started && Math.min(50 * 2 ** attempt, 1000),
  },
});

function connectOne(line: Line) {
  const client = createClient({ ...optionsFor(line), url: line.url, scripts });
  line.opened.push(client);
  line.follow(client, 'ready', 'error');
  return client.connect();
}

async function useServer(line: Line, client: Awaited<ReturnType<typeof connectOne>>) {
  const subscriber = await connectOne(line);
  return {
    client,
    subscriber,
    masters: async () => [client],
    canSubscribe: () => subscriber.isReady,
  };
}

async function useCluster(line: Line, seed: Awaited<ReturnType<typeof connectOne>>) {
  const { socket, ...options } = optionsFor(line);
  const { username, password } = seed.options;
  seed.destroy();
  const cluster = createCluster({
    rootNodes: [{ url: line.url }],
    scripts,
    commandOptions: options.commandOptions,
    // The other nodes are reached in the same way as the one in the URL.
    defaults: {
      ...options,
      username,
      password,
      socket: new URL(line.url).protocol === 'rediss:' ? { ...socket, tls: true } : socket,
    },
  });
  line.opened.push(cluster);
  line.follow(cluster, 'node-ready', 'node-error');
  // A failed search for the cluster's layout follows a node's error, and is tried again.
  cluster.on('error', () => {});
  await cluster.connect();
  return {
    client: cluster,
    subscriber: cluster,
    masters: () => Promise.all(cluster.masters.map((master) => cluster.nodeClient(master))),
    canSubscribe() {
      const { pubSubNode } = cluster;
      return !pubSubNode || pubSubNode.connectPromise !== undefined || pubSubNode.client.isReady;
    },
  };
}

/**
 * Connects to a server, or to the whole cluster that it is part of. Fails if Redis is away at the
 * start. After that it reconnects, refusing commands meanwhile, and calls `onChange` at each turn.
 */
export async function connectRedis(url: string, log: Logger, onChange: () => void) {
  let lost = false;
  const line: Line = {
    url,
    started: false,
    opened: [],
    follow(connection, ready, error) {
      connection.on(ready, () => {
        if (lost) log.info('Redis is back');
        lost = false;
        onChange();
      });
      connection.on(error, (cause) => {
        if (line.started && !lost) log.warn(`Lost Redis (${errorText(cause)}); reconnecting`);
        lost = line.started;
        onChange();
      });
    },
  };
  const close = () => {
    for (const connection of line.opened) if (connection.isOpen) connection.destroy();
  };
  try {
    const first = await connectOne(line);
    // An account that may not use INFO is taken to be on a single server.
    const info = await first.info('cluster').catch(() => '');
    const isCluster = infoField(info, 'cluster_enabled') === '1';
    const connections = await (isCluster ? useCluster : useServer)(line, first);
    for (const warning of await warningsAbout(await connections.masters())) log.warn(warning);
    line.started = true;
    return { ...connections, isCluster, close };
  } catch (error) {
    close();
    // Only the host is named: the rest of the URL may hold a password.
    throw new StartupError(
      `Cannot use Redis at ${new URL(url).host} (${errorText(error)}). Check that it is running, and check --redis or REDIS_URL.`,
    );
  }
}
