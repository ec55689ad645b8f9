import { Replay } from '#shared/engine/replay.ts';
import type { Viewer } from '#shared/engine/viewer.ts';
import type { Room } from '../rooms/room.ts';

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
