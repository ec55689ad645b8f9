import type { Frame } from '../engine/frame.ts';
import { type Result, refuse } from '../engine/result.ts';
import type { SeatId, Viewer } from '../engine/viewer.ts';
import {
  type Answer,
  type Ballot,
  type ConnectionError,
  type Envelope,
  type Presence,
  RESEATED,
  type Totals,
} from '../protocol/events.ts';
import type { Questions, Reply } from '../protocol/questions.ts';
import type { CommandMessage } from '../systems/registry.ts';
import type { Signal } from '../table/map/signals/signals.ts';
import type { Reaction, ReactionCounts } from '../table/story/broadcast/broadcast.ts';
import type { Inbox } from './inbox.ts';
import { JoinError, joinErrorFrom } from './join-error.ts';
import { Outbox } from './outbox.ts';
import { ServerClock } from './server-clock.ts';
import type { TableSocket } from './socket.ts';
import { ViewStore } from './view-store.ts';

/** An offline seat reconnects by itself; a closed one never does. */
export type Status = 'online' | 'offline' | 'closed';

export interface SeatEvents {
  /** Some views changed. */
  frame(frame: Frame): void;
  /** Every view was replaced, after a reconnection or a pause in the broadcast. */
  reset(): void;
  /** Follows a reconnection's `reset`, with the log entries that were written meanwhile. */
  missed(entries: Frame): void;
  /** How much of a large message has arrived, from 0 to 1, and `undefined` once it is over. */
  progress(share: number | undefined): void;
  /** `error` says why, if the server closed the seat. */
  status(status: Status, error?: JoinError): void;
  presence(presence: Presence): void;
  applause(applause: ReactionCounts): void;
  totals(totals: Totals): void;
  outage(down: boolean): void;
  signal(signal: Signal, from: SeatId): void;
}

const SEAT_LOST: ConnectionError = {
  code: 'removed',
  message: 'Your seat was removed, or has moved to another device.',
};

const NO_REPLY = refuse('The server did not answer. Try again once you are online.');

const RECONNECT_MS = 1000;
const PROBE_MS = 1500;
/** How long to wait for a command's answer before probing, and then for the probe's. */
const SILENCE_MS = 2000;
const REPLY_MS = 30_000;

/** A place at a table: what it may see, kept current, and a way to act. */
export type Seat = Omit<LiveSeat, 'outbox'>;

export class LiveSeat extends ViewStore {
  /** False for the read-only seat that a replay uses. */
  readonly live: boolean = true;
  readonly link: string;
  readonly table: string;
  /** Keep this, and pass it to `connect` to get the same seat again. */
  readonly key: string;
  readonly viewer: Viewer;
  /** Where this table's HTTP routes are, and the headers that say who is asking. */
  readonly http: { readonly base: string; readonly headers: Readonly<Record<string, string>> };
  status: Status = 'online';
  presence: Presence = { seats: [], spectators: 0 };
  /** The cheers and votes so far, while there is a meter or a poll. Players are not sent them. */
  totals: Totals | undefined;
  /** Whether the server is cut off from its store, and so refuses every change. */
  outage = false;
  readonly clock: ServerClock = new ServerClock(this);
  readonly outbox: Outbox;
  readonly #socket: TableSocket;
  readonly #inbox: Inbox;

  constructor(
    socket: TableSocket,
    inbox: Inbox,
    who: Pick<LiveSeat, 'link' | 'table' | 'key' | 'viewer' | 'http'> & { client: string },
    everything: Frame,
  ) {
    super(everything);
    ({ table: this.table, key: this.key, viewer: this.viewer, http: this.http } = who);
    this.link = who.link;
    this.#socket = socket;
    this.#inbox = inbox;
    this.outbox = new Outbox(who.client, (envelope, answer) => this.#transmit(envelope, answer));

    const { events } = inbox;
    events.on('frame', (frame) => this.merge(frame));
    events.on('welcome', ({ role, seat }, fresh) => {
      if (role !== this.viewer.role || seat !== this.viewer.seat) return this.#dismiss(RESEATED);
      const missed = this.status === 'offline' ? this.#newEntriesIn(fresh) : [];
      this.replace(fresh);
      if (missed.length > 0) this.events.emit('missed', missed);
      this.#setOutage(false);
      this.#setStatus('online');
      void this.clock.check();
    });
    events.on('presence', (presence) => {
      this.presence = presence;
      this.events.emit('presence', presence);
    });
    events.on('totals', (totals) => {
      this.totals = totals;
      this.events.emit('totals', totals);
    });
    events.on('signal', (signal, from) => this.events.emit('signal', signal, from));
    events.on('outage', (down) => this.#setOutage(down));
    events.on('progress', (share) => this.events.emit('progress', share));
    events.on('applause', (applause) => this.events.emit('applause', applause));
    socket.on('dismissed', (connectionError) => this.#dismiss(connectionError));
    socket.on('disconnect', () => this.#goOffline());
    socket.on('connect_error', (cause) => {
      const error = joinErrorFrom(cause);
      if (error.code === 'unreachable') this.#goOffline();
      else this.#dismiss(error.lobby ? SEAT_LOST : error);
    });
  }

  /** How many commands have no answer yet. */
  get waiting(): number {
    return this.outbox.pending.length;
  }

  /** Resolves once the command is stored and `all` shows its result. Offline, it waits. */
  send(command: CommandMessage): Promise<Result> {
    return this.outbox.send(command);
  }

  /** Fetches something that is not kept current. It changes nothing. */
  ask<Type extends keyof Questions>(
    type: Type,
    input: Questions[Type]['input'],
  ): Promise<Reply<Questions[Type]['answer']>> {
    return new Promise((resolve) => {
      const giveUp = () => resolve(NO_REPLY);
      this.#socket
        .timeout(REPLY_MS)
        .emit('question', { ...input, type }, (error, sent) =>
          error ? giveUp() : this.#inbox.receive<Reply<never>>(sent, resolve, giveUp),
        );
    });
  }

  /** Calls one of this table's HTTP routes, such as `/export`, as this seat. */
  fetch(path: string, init: Omit<RequestInit, 'headers'> = {}): Promise<Response> {
    return fetch(this.http.base + path, { ...init, headers: this.http.headers });
  }

  /** Sends a drag, ping or ruler to the others. Offline, it is dropped. */
  signal(signal: Signal): void {
    if (this.status === 'online') this.#socket.emit('signal', signal);
  }

  /** Sends a spectator's reaction. The server accepts two a second. */
  react(reaction: Reaction): void {
    if (this.status === 'online') this.#socket.emit('react', reaction);
  }

  /** Casts or changes a spectator's vote. It lasts as long as the connection, so repeat it on a new one. */
  vote(ballot: Ballot): void {
    if (this.status === 'online') this.#socket.emit('vote', ballot);
  }

  /** After a sleep or a change of network: reconnects now, unless the connection still answers. */
  wake(): void {
    if (this.#socket.connected) {
      this.#probe(PROBE_MS);
      void this.clock.check();
    } else this.#reconnect();
  }

  close(): void {
    this.#close('The seat is closed.');
  }

  /** The entries after the last one that this seat holds. Older ones may be new to it, after an undo. */
  #newEntriesIn(everything: Frame): Frame {
    const entries = everything.filter(([kind]) => kind === 'entry');
    const held = entries.map(([, id]) => this.get('entry', id) !== undefined);
    return entries.slice(held.lastIndexOf(true) + 1);
  }

  #transmit(envelope: Envelope, onAnswer: (answer: Answer) => void): void {
    const { id } = this.#socket;
    // A repeat is not timed, or a very slow connection would be replaced before every answer.
    const silence = envelope.again
      ? undefined
      : setTimeout(() => this.#socket.id === id && this.#probe(SILENCE_MS), SILENCE_MS);
    this.#socket.emit('command', envelope, (answer) => {
      clearTimeout(silence);
      this.#inbox.inOrder(() => onAnswer(answer));
    });
  }

  /**
   * Replaces the connection unless the server replies in time. Any reply will do, even a refusal.
   * A download delays the reply, so then the heartbeat decides.
   */
  #probe(timeout: number): void {
    const { id } = this.#socket;
    this.#socket
      .timeout(timeout)
      .emitWithAck('question', { type: 'probe' })
      .catch(() => this.#socket.id === id && !this.#inbox.isDownloading && this.#reconnect());
  }

  #reconnect(): void {
    if (this.status !== 'closed') this.#socket.disconnect().connect();
  }

  #dismiss(connectionError: ConnectionError): void {
    this.#close(connectionError.message, new JoinError(connectionError));
  }

  #close(reason: string, error?: JoinError): void {
    this.outbox.close(reason);
    this.#setStatus('closed', error);
    this.#socket.close();
  }

  #setOutage(down: boolean): void {
    this.outage = down;
    this.events.emit('outage', down);
  }

  #goOffline(): void {
    this.#setStatus('offline');
    // Socket.IO retries by itself, except after the server has answered or hung up on purpose.
    const needsRetry = () => this.status === 'offline' && !this.#socket.active;
    if (needsRetry()) setTimeout(() => needsRetry() && this.#socket.connect(), RECONNECT_MS);
  }

  #setStatus(status: Status, error?: JoinError): void {
    if (this.status === status || this.status === 'closed') return;
    this.status = status;
    this.outbox.setOnline(status === 'online');
    this.events.emit('status', status, error);
  }
}
