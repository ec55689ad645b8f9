import { deepEqual } from 'fast-equals';
import type { Frame, Patch } from '#shared/engine/frame.ts';
import type { World } from '#shared/engine/kind.ts';
import { type LiveChanges, project, viewsOf } from '#shared/engine/projection.ts';
import { ANY, type Role, type SeatId, type Viewer } from '#shared/engine/viewer.ts';
import type { ConnectionError, Packed, Presence } from '#shared/protocol/events.ts';
import { type Signal, visiblePart } from '#shared/table/map/signals/signals.ts';
import type { Reaction, ReactionCounts } from '#shared/table/story/broadcast/broadcast.ts';
import { mayRevokeAdmissions, revocationOf } from '../access/admission.ts';
import type { Guard } from '../errors.ts';
import type { Room } from '../rooms/room.ts';
import { throttle } from '../scheduling.ts';
import { AudienceCounter, affectsAudience } from './audience.ts';
import type { Connection } from './connection.ts';
import { isLarger, PACK_ABOVE, type Package, pack } from './packing.ts';
import { type PeerMessage, Peers } from './peers.ts';
import type { Channel, SessionServer, SessionSocket } from './session.ts';

/** With more spectators than this, writing to them all would hold up the players. */
const CROWD = 24;
const BATCH_MS = 260;

/** Sends to one table's spectators: at once if they are few, and in batches if they are a crowd. */
class SpectatorBatcher {
  /** The number of spectators, not counting a GM who is viewing as one. */
  count = 0;
  readonly #channel: Channel;
  readonly #sendBatch: (frame: Frame) => void;
  #patches: Patch[] = [];
  /** Each seat's latest signal of each type. */
  readonly #signals = new Map<string, readonly [Signal, SeatId]>();
  readonly #flushIn = throttle(() => this.#flush());

  constructor(channel: Channel, sendBatch: (frame: Frame) => void) {
    this.#channel = channel;
    this.#sendBatch = sendBatch;
  }

  get isCrowded(): boolean {
    return this.count > CROWD;
  }

  /** Someone who joins before the batch is sent has these changes already. Applying them twice is harmless. */
  sendFrame(frame: Frame): void {
    if (frame.length === 0) return;
    this.#patches = this.#patches.concat(frame);
    this.#send();
  }

  sendSignal(signal: Signal, from: SeatId): void {
    this.#signals.set(`${from} ${signal.type}`, [signal, from]);
    this.#send();
  }

  /** Drops the batch that is waiting. */
  discard(): void {
    this.#patches = [];
    this.#signals.clear();
  }

  #send(): void {
    if (this.isCrowded) this.#flushIn(BATCH_MS);
    else this.#flush();
  }

  #flush(): void {
    if (this.#patches.length > 0) this.#sendBatch(this.#patches);
    for (const signal of this.#signals.values()) this.#channel.emit('signal', ...signal);
    this.discard();
  }
}

/** Arrivals, departures and reactions this close together are announced as one. */
const ANNOUNCE_MS = { few: 100, crowd: 1000 };

const emitFrame = (to: Channel, sent: Frame | Packed): void => void to.emit('frame', sent);

const DELETED: ConnectionError = { code: 'deleted', message: 'The GM has deleted this table.' };

/** Closes a socket. Its client connects again unless it is given a reason. */
function dismiss(socket: SessionSocket, reason?: ConnectionError): void {
  if (reason) socket.emit('dismissed', reason);
  socket.disconnect(true);
}

/** Closes a socket whose link or seat is no longer valid, and says whether it did. */
export function dismissIfRevoked(socket: SessionSocket, world: World): boolean {
  const revocation = revocationOf(world, socket.data);
  if (revocation) dismiss(socket, revocation);
  return revocation !== undefined;
}

/** Sends one table's sockets everything but the answers to their own messages. */
export class Broadcaster {
  readonly audience: AudienceCounter;
  readonly #io: SessionServer;
  readonly #room: Room;
  readonly #guard: Guard;
  readonly #connections = new Map<SessionSocket, Connection>();
  /** The sockets of the GMs and players. */
  readonly #playing = new Set<SessionSocket>();
  readonly #spectators: SpectatorBatcher;
  readonly #peers: Peers;
  #reactions: ReactionCounts = {};
  #lastPresence: Presence | undefined;

  constructor(io: SessionServer, room: Room, guard: Guard) {
    this.#io = io;
    this.#room = room;
    this.#guard = guard;
    this.#spectators = new SpectatorBatcher(this.#to('spectator'), (frame) =>
      this.#broadcast([this.#channelName('spectator')], frame, emitFrame),
    );
    this.#peers = new Peers(
      room,
      () => this.audience.counts,
      (message) => guard(() => this.#onPeerMessage(message)),
    );
    this.audience = new AudienceCounter(room, {
      guard,
      spectators: () => Math.max(this.#spectators.count, this.#lastPresence?.spectators ?? 0),
      otherCounts: () => this.#peers.counts,
      publishCounts: () => this.#peers.announceAgain(),
      send: (totals) => this.#to('spectator').to(this.#channelName('gm')).emit('totals', totals),
    });
    room.onChangedViews = (changed) => this.#sendChanges(changed);
    room.onEnd = (deleted) => {
      for (const socket of this.#connections.keys()) dismiss(socket, deleted ? DELETED : undefined);
    };
    room.onOutage = (down) => {
      this.#to('everyone').emit('outage', down);
      this.#announceIn(this.#announceDelay);
    };
  }

  /** The seats that are connected, on any node. */
  get presentSeats(): readonly SeatId[] {
    return [...this.#ownSeats, ...this.#peers.presence.seats];
  }

  /** The socket is welcomed and joins its channels in one tick, so that it misses no commit. */
  add(socket: SessionSocket, connection: Connection): void {
    const { viewer, viewAs } = socket.data;
    this.#welcome(socket, connection);
    if (this.#room.isInOutage) socket.emit('outage', true);
    void socket.join([this.#channelName('everyone'), this.#channelName(viewer.role)]);
    this.#connections.set(socket, connection);
    this.audience.join(socket.id);
    const isSpectator = viewer.role === 'spectator' && !viewAs;
    if (isSpectator) this.#spectators.count++;
    if (viewer.role !== 'spectator') this.#playing.add(socket);
    const release = this.#room.idleTimer.hold();
    this.#announceIn(this.#announceDelay);
    socket.on('disconnect', () => {
      this.#connections.delete(socket);
      this.#playing.delete(socket);
      this.audience.leave(socket.id);
      if (isSpectator) this.#spectators.count--;
      release();
      this.#announceIn(this.#announceDelay);
    });
  }

  /** Shows a drag or a ping to everyone else, as far as each may see it. */
  relay(sender: SessionSocket, signal: Signal): void {
    const { seat, role } = sender.data.viewer;
    if (!seat) return;
    this.#sendSignal(signal, seat, role, sender);
    this.#peers.publish({ type: 'signal', signal, from: seat, role });
  }

  react(reaction: Reaction): void {
    this.#reactions[reaction] = (this.#reactions[reaction] ?? 0) + 1;
    this.#sendReactionsIn(this.#announceDelay);
  }

  #channelName(audience: Role | 'everyone'): string {
    return `${this.#room.id}/${audience}`;
  }

  #to(audience: Role | 'everyone'): Channel {
    return this.#io.to(this.#channelName(audience));
  }

  #project(viewer: Viewer): Frame {
    return project(this.#room.game.kinds, this.#room.state, viewer);
  }

  #welcome(socket: SessionSocket, connection: Connection): void {
    const { viewer, viewAs } = socket.data;
    connection.sendLarge(socket, this.#project(viewer), PACK_ABOVE.welcome, (sent) =>
      socket.emit('welcome', viewAs ?? viewer, sent),
    );
  }

  /** Sends one frame to channels or sockets, by name. It is encoded once, and packed if it is large. */
  #broadcast(names: string[], frame: Frame, emit: typeof emitFrame): void {
    if (!isLarger(frame, PACK_ABOVE.frame)) {
      emit(this.#io.to(names), frame);
      return;
    }
    let packed: Package | undefined;
    const plain: string[] = [];
    for (const [socket, connection] of this.#connections) {
      if (!names.some((name) => socket.rooms.has(name))) continue;
      if (socket.data.unpacks) {
        packed ??= pack(frame);
        emit(this.#io.to(socket.id), packed.placeholder);
        connection.sendParts(socket, packed, { shared: true });
      } else plain.push(socket.id);
    }
    if (plain.length > 0) emit(this.#io.to(plain), frame);
  }

  #sendChanges(changed: LiveChanges): void {
    if (mayRevokeAdmissions(changed.after))
      for (const socket of this.#connections.keys()) dismissIfRevoked(socket, changed.after);
    this.#sendToPlaying(changed);
    if (affectsAudience(changed.after)) this.audience.resend();
    if (changed.restarts(ANY.spectator))
      this.#afterCommit(() => {
        this.#spectators.discard();
        this.#broadcast(
          [this.#channelName('spectator')],
          this.#project(ANY.spectator),
          (to, sent) => to.emit('welcome', ANY.spectator, sent),
        );
      });
    else this.#spectators.sendFrame(changed.frameFor(ANY.spectator));
  }

  /** Each viewer's frame is worked out once, and equal frames are encoded once. */
  #sendToPlaying(changed: LiveChanges): void {
    const groups: { frame: Frame; sockets: string[] }[] = [];
    const byViewer = new Map<string, (typeof groups)[number]>();
    const groupFor = (frame: Frame) => {
      const equal = groups.find((group) => deepEqual(group.frame, frame));
      const group = equal ?? { frame, sockets: [] };
      if (!equal) groups.push(group);
      return group;
    };
    for (const socket of this.#playing) {
      if (changed.restarts(socket.data.viewer)) {
        this.#afterCommit(() => {
          const connection = this.#connections.get(socket);
          if (connection) this.#welcome(socket, connection);
        });
        continue;
      }
      const viewer = changed.personal ? socket.data.viewer : ANY[socket.data.viewer.role];
      const key = `${viewer.role}/${viewer.seat}`;
      const group = byViewer.get(key) ?? groupFor(changed.frameFor(viewer));
      byViewer.set(key, group);
      group.sockets.push(socket.id);
    }
    // No group is empty, which matters: `to([])` would send to every socket on the server.
    for (const { frame, sockets } of groups)
      if (frame.length > 0) this.#broadcast(sockets, frame, emitFrame);
  }

  /** Changes are announced just before the state applies them. This waits until it has. */
  #afterCommit(work: () => void): void {
    queueMicrotask(() => this.#guard(work));
  }

  #sendSignal(signal: Signal, from: SeatId, role: Role, sender?: SessionSocket): void {
    const { records } = this.#room.state;
    for (const viewer of [ANY.gm, ANY.player, ANY.spectator]) {
      const part = visiblePart(viewsOf(records, viewer), viewer, signal, role);
      if (!part) continue;
      if (viewer.role === 'spectator') this.#spectators.sendSignal(part, from);
      else (sender ?? this.#io).to(this.#channelName(viewer.role)).emit('signal', part, from);
    }
  }

  #onPeerMessage(message: PeerMessage): void {
    if (message.type === 'signal') this.#sendSignal(message.signal, message.from, message.role);
    else if (message.type === 'applause') this.#to('everyone').emit('applause', message.reactions);
    else {
      if (message.counts) this.audience.merge(message.counts);
      if (!deepEqual(this.#peers.presence, this.#lastPresence)) this.#sendPresence();
    }
  }

  #sendPresence(): void {
    this.#lastPresence = this.#peers.presence;
    this.#to('everyone').emit('presence', this.#lastPresence);
  }

  get #ownSeats(): SeatId[] {
    return [...new Set([...this.#playing].flatMap(({ data }) => data.viewer.seat ?? []))];
  }

  get #announceDelay(): number {
    return this.#spectators.isCrowded ? ANNOUNCE_MS.crowd : ANNOUNCE_MS.few;
  }

  readonly #announceIn = throttle(() => {
    this.#peers.announce({ seats: this.#ownSeats, spectators: this.#spectators.count });
    this.#sendPresence();
  });

  readonly #sendReactionsIn = throttle(() => {
    this.#to('everyone').emit('applause', this.#reactions);
    this.#peers.publish({ type: 'applause', reactions: this.#reactions });
    this.#reactions = {};
  });
}
