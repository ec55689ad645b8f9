import type { Server, Socket } from 'socket.io';
import type { World } from '#shared/engine/kind.ts';
import { parseInput } from '#shared/engine/parse-input.ts';
import { viewsOf } from '#shared/engine/projection.ts';
import { OK, type Refusal } from '#shared/engine/result.ts';
import { ANY, type SeatId, type Viewer } from '#shared/engine/viewer.ts';
import type {
  ClientEvents,
  ConnectionError,
  Handshake,
  Lobby,
  ServerEvents,
} from '#shared/protocol/events.ts';
import { handshakeSchema, linkSchema } from '#shared/protocol/schemas.ts';
import { claimBy, claimSeat, withdrawClaim } from '#shared/table/core/seats/claim.ts';
import { handOver } from '#shared/table/core/seats/handover.ts';
import { isLocked } from '#shared/table/core/seats/link.ts';
import { Seat } from '#shared/table/core/seats/seat.ts';
import { seatPlayer } from '#shared/table/core/seats/seating.ts';
import type { Play } from '#shared/table/core/table/system.ts';
import { tableOf } from '#shared/table/core/table/table.ts';
import {
  type Admission,
  CANNOT_VIEW_AS,
  handoverFor,
  viewAsOf,
  whoIs,
} from '../access/admission.ts';
import type { Room } from '../rooms/room.ts';
import type { Rooms } from '../rooms/rooms.ts';

/** Who is on a socket. It comes from the handshake, and never from a command. */
export interface Session extends Admission {
  readonly room: Room;
  /** Whose views it is sent. */
  readonly viewer: Viewer;
  /** The id of the page or script. Each client numbers its own commands. */
  readonly client: string;
  /** Whether it can be sent packed values. */
  readonly unpacks: boolean;
  /** Whom the GM is viewing as. Such a connection only looks, and its `viewer` has no seat. */
  readonly viewAs?: Viewer;
}

/** The same for a wrong secret as for a table that does not exist. */
const BAD_LINK: ConnectionError = {
  code: 'bad-link',
  message:
    'This link does not open a table here. It may have been cut short or replaced: ask your GM to send it again. If the server has lost the table, try again once the host has restored it.',
};

export const UNREACHABLE: ConnectionError = {
  code: 'unreachable',
  message: 'The server cannot reach its storage just now. Try again soon.',
};

/** `presentAt` gives the seats that are connected to a table. */
export async function admit(
  rooms: Rooms,
  auth: unknown,
  presentAt: (room: Room) => readonly SeatId[],
): Promise<Session | ConnectionError> {
  if (!linkSchema.safeParse(auth).success) return BAD_LINK;
  const handshake = parseInput(handshakeSchema, auth);
  if (!handshake.ok) return { code: 'refused', message: handshake.reason };
  const { table, secret, client, key, as, unpacks = false } = handshake.value;
  const room = await rooms.get(table);
  if (!room) return BAD_LINK;
  const credentials = { secret, key };

  const seating = seatingFor(room.state.records, handshake.value);
  const answer = seating ? await room.transact(seating) : OK;
  if (answer === 'unknown') return UNREACHABLE;
  if (!answer.ok) return { code: 'refused', message: answer.reason };

  const { records } = room.state;
  const admitted = whoIs(records, credentials);
  if (!admitted) return BAD_LINK;
  const session = {
    room,
    credentials,
    admitted,
    viewer: admitted,
    client,
    unpacks,
  };
  if (as !== undefined) {
    const viewAs = viewAsOf(records, admitted.role, as);
    return viewAs
      ? { ...session, viewer: ANY[viewAs.role], viewAs }
      : { code: 'refused', message: CANNOT_VIEW_AS };
  }
  return admitted === ANY.player ? lobbyFor(room, key, presentAt(room)) : session;
}

/** The change to the seats that a handshake asks for, if any. */
function seatingFor(
  world: World,
  { secret, key, name, claim, as }: Handshake,
): ((play: Play) => Refusal | undefined) | undefined {
  const handover = handoverFor(world, secret);
  if (handover) return (play) => handOver(play, handover, key);
  if (as !== undefined || whoIs(world, { secret, key }) !== ANY.player) return undefined;
  if (claim === null) return (play) => withdrawClaim(play, key);
  if (claim !== undefined) return (play) => claimSeat(play, claim, key);
  return name === undefined ? undefined : (play) => seatPlayer(play, name, key);
}

/** The answer to someone who has the player link and no seat. */
function lobbyFor(room: Room, key: string, present: readonly SeatId[]): ConnectionError {
  const world: World = room.state.records;
  const { name: tableName, system } = tableOf(viewsOf(world, ANY.player));
  const seats = world.all(Seat);
  const players = seats.filter(({ owner }) => !owner);
  const lobby: Lobby = {
    absent: players.filter(({ id }) => !present.includes(id)).map(({ name }) => name),
    present: players.filter(({ id }) => present.includes(id)).map(({ name }) => name),
    character: room.game.rules.character.one,
    locked: isLocked(world),
    gmPresent: seats.some(({ id, owner }) => owner && present.includes(id)),
  };
  const claim = claimBy(world, key);
  const name = claim && world.get(Seat, claim.seat)?.name;
  if (!claim || !name)
    return { code: 'name-needed', message: 'A new player needs a name.', tableName, system, lobby };
  const about = { tableName, system, lobby: { ...lobby, claim: { name, code: claim.code } } };
  return claim.state === 'waiting'
    ? { code: 'waiting', message: `The GM has been asked for ${name}’s seat.`, ...about }
    : {
        code: 'declined',
        message: `The GM did not give you ${name}’s seat. Talk to them before you ask again.`,
        ...about,
      };
}

/** Arguments are `unknown`, because only our own client keeps to `ClientEvents`. */
type Incoming = Record<keyof ClientEvents, (...args: unknown[]) => void>;

export type SessionServer = Server<Incoming, ServerEvents, Record<string, never>, Session>;
export type SessionSocket = Socket<Incoming, ServerEvents, Record<string, never>, Session>;
/** A Socket.IO room. */
export type Channel = ReturnType<SessionServer['to']>;
