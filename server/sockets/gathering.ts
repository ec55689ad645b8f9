import { deepEqual } from 'fast-equals';
import type { Frame } from '#shared/engine/frame.ts';
import { type News, project, projectKinds, viewsOf } from '#shared/engine/projection.ts';
import { ANY, type Role, type SeatId, type Viewer } from '#shared/engine/viewer.ts';
import type { Presence, Rebuff } from '#shared/protocol/events.ts';
import {
  type Applause,
  Broadcast,
  isCurtained,
  type Reaction,
} from '#shared/table/broadcast/broadcast.ts';
import { type Signal, visiblePart } from '#shared/table/signals.ts';
import { Table } from '#shared/table/table.ts';
import { mayEndAdmissions } from '../access/admission.ts';
import type { Room } from '../rooms/room.ts';
import { dismiss, dismissIfLapsed } from './dismiss.ts';
import { Gallery } from './gallery.ts';
import type { Guard } from './guard.ts';
import type { GuestServer, GuestSocket } from './guest-socket.ts';
import { Peers, type Rumour } from './peers.ts';
import { soon } from './soon.ts';

/** Arrivals, departures and reactions this close together are announced as one. */
const ANNOUNCE_MS = { few: 100, crowd: 1000 };

const DELETED: Rebuff = { code: 'deleted', message: 'The GM has deleted this table.' };

/** The sockets at one table, and everything that is sent to them. */
export class Gathering {
  readonly #io: GuestServer;
  readonly #room: Room;
  readonly #guard: Guard;
  readonly #seated = new Map<SeatId, { viewer: Viewer; sockets: number }>();
  readonly #sockets = new Set<GuestSocket>();
  readonly #gallery: Gallery;
  readonly #peers: Peers;
  #applause: Applause = {};
  /** As last sent. */
  #presence: Presence | undefined;

  constructor(io: GuestServer, room: Room, guard: Guard) {
    this.#guard = guard;
    this.#io = io;
    this.#room = room;
    this.#gallery = new Gallery(io, this.#roleChannel(ANY.spectator));
    this.#peers = new Peers(room, (rumour) => guard(() => this.#hear(rumour)));
    room.onNews = (news) => this.#spread(news);
    room.onEnd = (deleted) => {
      for (const socket of this.#sockets) dismiss(socket, deleted ? DELETED : undefined);
    };
    room.onOutage = (down) => {
      io.to(room.id).emit('outage', down);
      this.#announceIn(this.#announcingDelay);
    };
  }

  /** Joining and the snapshot happen in one tick, so that no commit falls between them. */
  welcome(socket: GuestSocket): void {
    const { viewer, guise } = socket.data;
    this.#sockets.add(socket);
    socket.on('disconnect', () => this.#sockets.delete(socket));
    void socket.join([this.#room.id, this.#roleChannel(viewer), this.#channel(viewer)]);
    socket.emit('welcome', guise ?? viewer, this.#everythingFor(viewer));
    if (this.#room.isCutOff) socket.emit('outage', true);
    socket.on('disconnect', this.#room.occupancy.enter());
    this.#count(viewer, guise ? 0 : 1);
    if (!guise) socket.on('disconnect', () => this.#count(viewer, -1));
  }

  /** Shows a gesture to everyone else, as far as each may see it. */
  relay(socket: GuestSocket, signal: Signal): void {
    const { seat, role } = socket.data.viewer;
    if (!seat) return;
    this.#show(signal, seat, role, socket);
    this.#peers.tell({ type: 'signal', signal, from: seat, role });
  }

  react(reaction: Reaction): void {
    this.#applause[reaction] = (this.#applause[reaction] ?? 0) + 1;
    this.#applaudIn(this.#announcingDelay);
  }

  #show(
    signal: Signal,
    from: SeatId,
    role: Role,
    sender: GuestSocket | GuestServer = this.#io,
  ): void {
    const { records } = this.#room.state;
    for (const viewer of [ANY.gm, ANY.player, ANY.spectator]) {
      const part = visiblePart(viewsOf(records, viewer), viewer, signal, role);
      if (!part || isCurtained(records, viewer)) continue;
      if (viewer.role === 'spectator') this.#gallery.show(part, from);
      else sender.to(this.#roleChannel(viewer)).emit('signal', part, from);
    }
  }

  #hear(rumour: Rumour): void {
    if (rumour.type === 'signal') this.#show(rumour.signal, rumour.from, rumour.role);
    else if (rumour.type === 'applause')
      this.#io.to(this.#room.id).emit('applause', rumour.applause);
    else if (!deepEqual(this.#peers.presence, this.#presence)) this.#sendPresence();
  }

  #sendPresence(): void {
    this.#presence = this.#peers.presence;
    this.#io.to(this.#room.id).emit('presence', this.#presence);
  }

  #everythingFor(viewer: Viewer): Frame {
    const { game, state } = this.#room;
    return isCurtained(state.records, viewer)
      ? projectKinds([Table, Broadcast], state.records, viewer)
      : project(game.kinds, state, viewer);
  }

  /** Audiences that get the same frame share one encoding of it. */
  #spread(news: News): void {
    if (mayEndAdmissions(news.after))
      for (const socket of this.#sockets) dismissIfLapsed(socket, news.after);
    const viewers = news.personal
      ? [...[...this.#seated.values()].map(({ viewer }) => viewer), ANY.player]
      : [ANY.gm, ANY.player];
    const live = this.#tellGallery(news);
    const parcels: { frame: Frame; channels: string[] }[] = [];
    for (const viewer of live ? [...viewers, ANY.spectator] : viewers) {
      const frame = news.frameFor(viewer);
      const channel = news.personal ? this.#channel(viewer) : this.#roleChannel(viewer);
      const same = parcels.find((parcel) => deepEqual(parcel.frame, frame));
      if (same) same.channels.push(channel);
      else parcels.push({ frame, channels: [channel] });
    }
    for (const { frame, channels } of parcels) {
      if (frame.length > 0)
        this.#io.to(live && parcels.length === 1 ? this.#room.id : channels).emit('frame', frame);
    }
  }

  /** Deals with the spectators, unless they can be sent this news along with everyone else. */
  #tellGallery(news: News): boolean {
    const curtained = isCurtained(this.#room.state.records, ANY.spectator);
    if (
      news.after.changesTo(Broadcast).length > 0 &&
      (curtained || isCurtained(news.after, ANY.spectator))
    ) {
      this.#gallery.discard();
      // The state has not taken in this commit yet.
      const everyone = this.#io.to(this.#roleChannel(ANY.spectator));
      const restart = () =>
        everyone.emit('welcome', ANY.spectator, this.#everythingFor(ANY.spectator));
      queueMicrotask(() => this.#guard(restart));
      return false;
    }
    if (!curtained && !this.#gallery.isLive) this.#gallery.hold(news.frameFor(ANY.spectator));
    return !curtained && this.#gallery.isLive;
  }

  #roleChannel({ role }: Viewer): string {
    return `${this.#room.id}/${role}`;
  }

  /** One seat, or those of a role who have none. */
  #channel(viewer: Viewer): string {
    return `${this.#roleChannel(viewer)}/${viewer.seat}`;
  }

  #count(viewer: Viewer, change: 1 | 0 | -1): void {
    if (viewer.role === 'spectator') this.#gallery.size += change;
    else if (viewer.seat) {
      const sockets = (this.#seated.get(viewer.seat)?.sockets ?? 0) + change;
      if (sockets > 0) this.#seated.set(viewer.seat, { viewer, sockets });
      else this.#seated.delete(viewer.seat);
    }
    this.#announceIn(this.#announcingDelay);
  }

  get #announcingDelay(): number {
    return this.#gallery.isCrowded ? ANNOUNCE_MS.crowd : ANNOUNCE_MS.few;
  }

  readonly #announceIn = soon(() => {
    this.#peers.announce({ seats: [...this.#seated.keys()], spectators: this.#gallery.size });
    this.#sendPresence();
  });

  readonly #applaudIn = soon(() => {
    this.#io.to(this.#room.id).emit('applause', this.#applause);
    this.#peers.tell({ type: 'applause', applause: this.#applause });
    this.#applause = {};
  });
}
