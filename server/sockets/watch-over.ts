import { MEGABYTE } from '../access/limits.ts';
import type { Parts } from '../parts.ts';
import type { GuestServer, GuestSocket } from './guest-socket.ts';

type Connection = GuestSocket['conn'];

/** Long enough to be told why. */
const GRACE_MS = 1000;
/** What it costs to hold a packet, beyond its text. */
const PACKET_BYTES = 200;

/** Counts connections, and drops any that stops reading. Gives a way to tell if one is a connection too many. */
export function watchOver(io: GuestServer, { limiter, doorway }: Parts) {
  const excess = new WeakSet<Connection>();
  const mostUnread = limiter.limits.unreadMegabytes * MEGABYTE;

  io.engine.on('connection', (connection: Connection) => {
    const places = [
      limiter.hold('connections', doorway.addressOf(connection.request)),
      limiter.hold('allConnections'),
    ];
    connection.once('close', () => {
      for (const free of places) free?.();
    });
    if (places.includes(undefined)) {
      excess.add(connection);
      setTimeout(() => connection.close(true), GRACE_MS).unref();
    }

    // Engine.IO flushes only when its last write is done, and until then buffers without limit.
    let unread = 0;
    connection.on('flush', () => {
      unread = 0;
    });
    connection.on('packetCreate', ({ data = '' }: { data?: string }) => {
      if (unread > mostUnread) {
        limiter.onRefusal('unread');
        connection.request.socket.destroy();
      }
      unread += data.length + PACKET_BYTES;
    });
  });
  return (connection: Connection) => excess.has(connection);
}
