import { parseInput } from '#shared/engine/parse-input.ts';
import { viewsOf } from '#shared/engine/projection.ts';
import { ANY, type Viewer } from '#shared/engine/viewer.ts';
import type { Rebuff } from '#shared/protocol/events.ts';
import { handshakeSchema, linkSchema } from '#shared/protocol/schemas.ts';
import { seatPlayer } from '#shared/table/seats/seating.ts';
import { tableOf } from '#shared/table/table.ts';
import { roleOf, seatOf } from '../rooms/access.ts';
import { guiseOf, NO_GUISE } from '../rooms/guise.ts';
import type { Room } from '../rooms/room.ts';
import type { Rooms } from '../rooms/rooms.ts';

/** Who a connection is. It comes from the handshake, and never from a command. */
export interface Guest {
  readonly room: Room;
  readonly viewer: Viewer;
  /** Whose commands are being counted. It includes the seat, so nobody can count for another. */
  readonly sender: string;
  /** Whom the GM is viewing as. Such a connection only looks, and its `viewer` has no seat. */
  readonly guise?: Viewer;
}

/** The same for a wrong secret as for a table that does not exist. */
const BAD_LINK: Rebuff = {
  code: 'bad-link',
  message:
    'This link does not open a table here. It may have been cut short: ask your GM to send it again.',
};

export const UNREACHABLE: Rebuff = {
  code: 'unreachable',
  message: 'The server cannot reach its storage just now. Try again soon.',
};

export async function admit(rooms: Rooms, auth: unknown): Promise<Guest | Rebuff> {
  const link = linkSchema.safeParse(auth).data;
  const room = link && (await rooms.get(link.table));
  const role = link && room && roleOf(room.state.records, link.secret);
  if (!room || !role) return BAD_LINK;

  const handshake = parseInput(handshakeSchema, auth);
  if (!handshake.ok) return { code: 'refused', message: handshake.reason };
  const { client, key, name, as } = handshake.value;
  if (as !== undefined) {
    const guise = guiseOf(room.state.records, role, as);
    if (!guise) return { code: 'refused', message: NO_GUISE };
    return { room, viewer: ANY[guise.role], sender: client, guise };
  }
  if (role === 'spectator') return { room, viewer: ANY.spectator, sender: client };

  const { records } = room.state;
  if (name !== undefined && !seatOf(records, role, key)) {
    const answer = await room.transact((play) => seatPlayer(play, name, key));
    if (answer === 'unknown') return UNREACHABLE;
    if (!answer.ok) return { code: 'refused', message: answer.reason };
  }
  const seat = seatOf(records, role, key)?.id;
  if (seat) return { room, viewer: { role, seat }, sender: `${seat}/${client}` };
  const tableName = tableOf(viewsOf(records, ANY.player)).name;
  return { code: 'name-needed', message: 'A new player needs a name.', tableName };
}
