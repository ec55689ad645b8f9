import { type Server as HttpServer, type IncomingMessage, ServerResponse } from 'node:http';
import { Server } from 'socket.io';
import { sure } from '#shared/engine/kind.ts';
import { NewerFormatError } from '#shared/engine/migration.ts';
import { MEGABYTE } from '#shared/engine/size.ts';
import { type ConnectionError, LARGEST_MESSAGE } from '#shared/protocol/events.ts';
import { FOREIGN_PAGE, type RequestOrigin } from '../access/request-origin.ts';
import { guardFor } from '../errors.ts';
import type { Room } from '../rooms/room.ts';
import type { Services } from '../services.ts';
import { TableDamaged } from '../storage/store.ts';
import { Broadcaster, dismissIfRevoked } from './broadcaster.ts';
import { Backlog, Connection } from './connection.ts';
import { handleMessages } from './messages.ts';
import {
  admit,
  type Session,
  type SessionServer,
  type SessionSocket,
  UNREACHABLE,
} from './session.ts';

const BUSY: ConnectionError = {
  code: 'unreachable',
  message: 'The server has too many connections, or too many from your address. Try again soon.',
};

/** How long a connection over the limit stays open, so that it can be told why. */
const GRACE_MS = 1000;

type EngineSocket = SessionSocket['conn'];

/** Why a request's `Host` or `Origin` is refused, if it is. */
const originRefusal = (requestOrigin: RequestOrigin, request: IncomingMessage) =>
  requestOrigin.hostRefusal(request) ??
  (requestOrigin.isAllowed(request) ? undefined : FOREIGN_PAGE);

/** Applies the limits on how many connections there are, and on how much each leaves unread. */
function limitConnections(io: SessionServer, { limiter, requestOrigin }: Services) {
  const excess = new WeakSet<EngineSocket>();
  const connections = new WeakMap<EngineSocket, Connection>();
  /** The connections that began by polling, by the session id that their requests carry. */
  const bySession = new Map<string | undefined, Connection>();
  const unreadLimits = {
    mostUnread: limiter.limits.unreadMegabytes * MEGABYTE,
    backlog: new Backlog(limiter.limits.allUnreadMegabytes * MEGABYTE),
    onOverflow: () => limiter.onRefusal('unread'),
  };

  io.engine.on('connection', (conn: EngineSocket) => {
    const address = requestOrigin.addressOf(conn.request);
    const places = [limiter.hold('connections', address), limiter.hold('allConnections')];
    conn.once('close', () => {
      for (const free of places) free?.();
    });
    if (places.includes(undefined)) {
      excess.add(conn);
      setTimeout(() => conn.close(true), GRACE_MS).unref();
    }
    const connection = new Connection(conn, address, unreadLimits);
    connections.set(conn, connection);
    if (!connection.isPolling) return;
    const { sid } = conn.transport;
    bySession.set(sid, connection);
    conn.once('close', () => bySession.delete(sid));
  });

  /** Checks each later request of a polling connection, and has its response measured. */
  function admitRequest(request: IncomingMessage, response: unknown): boolean {
    const query = new URL(request.url ?? '', 'http://localhost').searchParams;
    const connection = bySession.get(query.getAll('sid').at(-1));
    if (!connection) return true;
    // The first request proves too little: a browser sends no `Origin` with a GET to its own site.
    if (originRefusal(requestOrigin, request)) return false;
    if (!connection.isPolling || request.method !== 'GET') return true;
    if (!(response instanceof ServerResponse)) connection.addWebSocket(request);
    else if (!connection.addPoll(request, response)) {
      connection.cutOff();
      return false;
    }
    return true;
  }
  io.engine.use((request: IncomingMessage, response: unknown, next: (error?: Error) => void) =>
    next(admitRequest(request, response) ? undefined : new Error('The request is refused.')),
  );

  return {
    isOverLimit: (conn: EngineSocket) => excess.has(conn),
    connectionOf: (conn: EngineSocket) => sure(connections.get(conn)),
  };
}

export function serveSockets(http: HttpServer, services: Services): SessionServer {
  const { rooms, requestOrigin, limiter, log } = services;
  const io: SessionServer = new Server(http, {
    // Any site may read a refusal. Only those that are allowed get further.
    cors: { origin: true },
    serveClient: false,
    maxHttpBufferSize: LARGEST_MESSAGE,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    connectTimeout: 10_000,
  });
  const broadcasters = new WeakMap<Room, Broadcaster>();
  const presentAt = (room: Room) => broadcasters.get(room)?.presentSeats ?? [];
  const { isOverLimit, connectionOf } = limitConnections(io, services);

  async function authorize({
    request,
    conn,
    handshake,
  }: SessionSocket): Promise<Session | ConnectionError> {
    const refusal = originRefusal(requestOrigin, request);
    if (refusal) return { code: 'refused', message: refusal };
    if (isOverLimit(conn) || (await limiter.spend('requests', requestOrigin.addressOf(request))))
      return BUSY;
    return admit(rooms, handshake.auth, presentAt).catch((error): ConnectionError => {
      if (error instanceof NewerFormatError) return { code: 'refused', message: error.message };
      log.error({ err: error }, 'could not open a table');
      return error instanceof TableDamaged
        ? { code: 'refused', message: error.message }
        : UNREACHABLE;
    });
  }

  const shookHands = new WeakSet<EngineSocket>();
  io.use((socket, next) => {
    // A second handshake on one connection would get its own rate limits, and so evade them.
    if (shookHands.has(socket.conn)) return connectionOf(socket.conn).destroy();
    shookHands.add(socket.conn);
    void authorize(socket).then((outcome) => {
      if ('code' in outcome)
        return next(Object.assign(new Error(outcome.message), { data: outcome }));
      socket.data = outcome;
      next();
    });
  });
  io.on('connection', (socket) => {
    const { room } = socket.data;
    const guard = guardFor(log, room.id);
    try {
      if (dismissIfRevoked(socket, room.state.records)) return;
      const broadcaster = broadcasters.get(room) ?? new Broadcaster(io, room, guard);
      broadcasters.set(room, broadcaster);
      const connection = connectionOf(socket.conn);
      broadcaster.add(socket, connection);
      handleMessages(socket, connection, broadcaster, services);
    } catch (error) {
      log.error({ err: error, table: room.id }, 'could not welcome a client');
      socket.conn.close();
    }
  });
  return io;
}
