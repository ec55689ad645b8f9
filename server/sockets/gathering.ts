import { deepEqual } from 'fast-equals';
import type { Server, Socket } from 'socket.io';
import type { Frame } from '#shared/engine/frame.ts';
import { type News, project, viewsOf } from '#shared/engine/projection.ts';
import { ANY, ROLES, type Role, type SeatId, type Viewer } from '#shared/engine/viewer.ts';
import type { ClientEvents, ServerEvents } from '#shared/protocol/events.ts';
import { type Signal, visiblePart } from '#shared/table/signals.ts';
import type { Room } from '../rooms/room.ts';
import type { Guest } from './admit.ts';

/** What clients send is untrusted, whatever `ClientEvents` says of our own client. */
type Incoming = Record<keyof ClientEvents, (...args: unknown[]) => void>;
export type GuestServer = Server<Incoming, ServerEvents, Record<string, never>, Guest>;
export type GuestSocket = Socket<Incoming, ServerEvents, Record<string, never>, Guest>;

/** Arrivals and departures this close together are announced as one. */
const PRESENCE_MS = 100;

/** The sockets at one table, and everything that is sent to them. */
export class Gathering {
  readonly #io: GuestServer;
  readonly #room: Room;
  readonly #seated = new Map<SeatId, { viewer: Viewer; sockets: number }>();
  #spectators = 0;
  #announcing: NodeJS.Timeout | undefined;

  constructor(io: GuestServer, room: Room) {
    this.#io = io;
    this.#room = room;
    room.onNews = (news) => this.#spread(news);
  }

  /** Joining and the snapshot happen in one tick, so that no commit falls between them. */
  welcome(socket: GuestSocket): void {
    const { viewer, guise } = socket.data;
    const { id, game, state } = this.#room;
    void socket.join([id, this.#roleChannel(viewer.role), this.#channel(viewer)]);
    socket.emit('welcome', guise ?? viewer, project(game.kinds, state, viewer));
    this.#announce();
    if (guise) return;
    this.#count(viewer, 1);
    socket.on('disconnect', () => this.#count(viewer, -1));
  }

  /** Shows a gesture to everyone else, as far as each may see it. */
  relay(from: GuestSocket, signal: Signal): void {
    const { seat, role: sender } = from.data.viewer;
    for (const role of ROLES) {
      const part = visiblePart(
        viewsOf(this.#room.state.records, ANY[role]),
        ANY[role],
        signal,
        sender,
      );
      if (seat && part) from.to(this.#roleChannel(role)).emit('signal', part, seat);
    }
  }

  /** Audiences that get the same frame share one encoding of it. */
  #spread(news: News): void {
    const audiences = news.personal
      ? [...[...this.#seated.values()].map(({ viewer }) => viewer), ANY.player, ANY.spectator].map(
          (viewer) => ({ viewer, channel: this.#channel(viewer) }),
        )
      : ROLES.map((role) => ({ viewer: ANY[role], channel: this.#roleChannel(role) }));
    const parcels: { frame: Frame; channels: string[] }[] = [];
    for (const { viewer, channel } of audiences) {
      const frame = news.frameFor(viewer);
      const same = parcels.find((parcel) => deepEqual(parcel.frame, frame));
      if (same) same.channels.push(channel);
      else parcels.push({ frame, channels: [channel] });
    }
    for (const { frame, channels } of parcels) {
      if (frame.length > 0)
        this.#io.to(parcels.length === 1 ? this.#room.id : channels).emit('frame', frame);
    }
  }

  #roleChannel(role: Role): string {
    return `${this.#room.id}/${role}`;
  }

  /** One seat, or those of a role who have none. */
  #channel({ role, seat }: Viewer): string {
    return `${this.#roleChannel(role)}/${seat}`;
  }

  #count(viewer: Viewer, change: 1 | -1): void {
    if (viewer.seat === null) this.#spectators += change;
    else {
      const sockets = (this.#seated.get(viewer.seat)?.sockets ?? 0) + change;
      if (sockets > 0) this.#seated.set(viewer.seat, { viewer, sockets });
      else this.#seated.delete(viewer.seat);
    }
    this.#announce();
  }

  #announce(): void {
    this.#announcing ??= setTimeout(() => {
      this.#announcing = undefined;
      const presence = { seats: [...this.#seated.keys()], spectators: this.#spectators };
      this.#io.to(this.#room.id).emit('presence', presence);
    }, PRESENCE_MS).unref();
  }
}
