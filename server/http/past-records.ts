import { LRUCache } from 'lru-cache';
import type { World } from '#shared/engine/kind.ts';
import { MEGABYTE, sizeOf } from '#shared/engine/size.ts';
import type { Viewer } from '#shared/engine/viewer.ts';
import type { Limiter } from '../access/limits.ts';
import { pastFor } from '../questions/past.ts';
import type { Room } from '../rooms/room.ts';

/** A replay asks for many tiles of one moment, so recent moments are cached. */
const CACHE = { bytes: 8 * MEGABYTE, ms: 30_000 };

/**
 * Returns a function that loads a table's records as a viewer's replay has them at a given time.
 * The cache is shared between viewers, so it must not be used to decide who had which handout.
 */
export function pastRecords(limiter: Limiter) {
  const cache = new LRUCache<string, World>({
    maxSize: CACHE.bytes,
    sizeCalculation: (records) => Math.min(CACHE.bytes, sizeOf(records)),
    ttl: CACHE.ms,
    ttlAutopurge: true,
  });
  return async (room: Room, viewer: Viewer, at: number, address: string): Promise<World> => {
    if (at >= room.state.latest) return room.state.records;
    const key = `${room.id} ${at} ${room.state.withheld.cutAt(at, viewer)?.from}`;
    const load = async () => {
      const records = cache.get(key) ?? (await pastFor(room, viewer, at)).records;
      cache.set(key, records);
      return records;
    };
    const asker = [address, `${room.id} ${viewer.role}`, 'pictures'];
    return cache.get(key) ?? limiter.pastReads.run(asker, load);
  };
}
