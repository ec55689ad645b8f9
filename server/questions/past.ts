import { LRUCache } from 'lru-cache';
import type { World } from '#shared/engine/kind.ts';
import { Replay } from '#shared/engine/replay.ts';
import { MEGABYTE, sizeOf } from '#shared/engine/size.ts';
import type { Viewer } from '#shared/engine/viewer.ts';
import type { Room } from '../rooms/room.ts';
import type { FairQueue } from '../scheduling.ts';

/** The table at a time, as a viewer may see it today. Every view of the past starts from this. */
export async function pastFor(room: Room, viewer: Viewer, time: number): Promise<Replay> {
  const cut = room.state.withheld.cutAt(time, viewer);
  const start = cut ? cut.from - 1 : time;
  const { history } = room;
  const stored = await history.stateAt(start);
  const past = new Replay(room.game, viewer, room.state, stored);
  if (!cut) return past;
  for await (const commit of history.after(start)) {
    if (commit.at > time) break;
    past.skip(commit);
  }
  return past;
}

const CACHE = { bytes: 8 * MEGABYTE, ms: 30_000 };

/**
 * Returns a function that reads part of a table's past. A replay asks for many pictures of one
 * moment, so the part is cached. The rest, which is as large as the table, is not kept.
 */
export function cachedPast<Part extends object>(
  pastReads: FairQueue,
  partOf: (records: World, viewer: Viewer, room: Room) => Part,
) {
  const cache = new LRUCache<string, Part>({
    maxSize: CACHE.bytes,
    sizeCalculation: (part) => Math.min(CACHE.bytes, sizeOf(part)),
    ttl: CACHE.ms,
    ttlAutopurge: true,
  });
  return async (room: Room, viewer: Viewer, at: number, address: string): Promise<Part> => {
    const cut = room.state.withheld.cutAt(at, viewer);
    const key = [room.id, viewer.role, viewer.seat, at, cut?.from].join();
    const load = async () => {
      const part =
        cache.get(key) ?? partOf((await pastFor(room, viewer, at)).records, viewer, room);
      cache.set(key, part);
      return part;
    };
    const asker = [address, `${room.id} ${viewer.role}`, 'pictures'];
    return cache.get(key) ?? pastReads.run(asker, load);
  };
}
