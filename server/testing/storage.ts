import { startCluster, startRedis } from './redis-server.ts';
import { scratchFolder } from './scratch.ts';

export const STORE_KINDS = ['level', 'redis'] as const;
export type StoreKind = (typeof STORE_KINDS)[number];

/** An empty place to keep tables: options for `openStore`, and the same as command-line flags. */
export async function scratchStorage(kind: StoreKind | 'cluster', redisFlags: string[] = []) {
  const folder = await scratchFolder();
  const redis =
    kind === 'level'
      ? undefined
      : await { redis: startRedis, cluster: startCluster }[kind](redisFlags);
  return {
    options: { data: folder.path, redis: redis?.url },
    flags: ['--data', folder.path, ...(redis ? ['--redis', redis.url] : [])],
    redis,
    async remove() {
      await redis?.stop();
      await folder.remove();
    },
  };
}
