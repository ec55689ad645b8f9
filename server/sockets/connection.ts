import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Writable } from 'node:stream';
import type { Socket } from 'socket.io';
import type { Packed } from '#shared/protocol/events.ts';
import { isLarger, type Package, PartSender, pack } from './packing.ts';
import type { SessionSocket } from './session.ts';

/** The memory that a queued packet takes, beyond its text. */
const PACKET_BYTES = 200;

interface UnreadLimits {
  readonly mostUnread: number;
  readonly backlog: Backlog;
  readonly onOverflow: () => void;
}

/**
 * Counts what one client has not read yet, and cuts it off if that is too much.
 * Socket.IO writes one batch of packets at a time, and would queue the rest without limit.
 */
export class Connection {
  readonly address: string;
  readonly #conn: Socket['conn'];
  readonly #limits: UnreadLimits;
  /** The TCP sockets of its WebSockets: one, or while it polls, those that it is trying out. */
  #tcp: readonly Writable[] = [];
  /** The poll whose response is not yet written. */
  #poll: ServerResponse | undefined;
  /** Kept only while it has parts on their way, to save memory. */
  #parts: PartSender | undefined;
  /** Bytes waiting behind the batch that is being written. */
  #queued = 0;
  /** Bytes made for this client alone. A broadcast is in memory only once, so it is left out. */
  readonly #unshared = { queued: 0, writing: 0 };
  #sendingUnshared = false;
  #destroyed = false;

  constructor(conn: Socket['conn'], address: string, limits: UnreadLimits) {
    this.address = address;
    this.#conn = conn;
    this.#limits = limits;
    if (!this.isPolling) this.addWebSocket(conn.request);
    conn.on('packetCreate', ({ data = '' }: { data?: string | Buffer }) =>
      this.#onQueued(data.length + PACKET_BYTES),
    );
    // Socket.IO has handed its queue on. A TCP socket may have written it at once, while a poll's
    // response holds its own copy of everything.
    conn.on('drain', () => {
      const writing = this.isPolling
        ? this.#queued
        : Math.min(this.#unshared.queued, this.#unwritten);
      this.#queued = 0;
      this.#setUnshared(0, writing);
    });
    conn.on('close', () => this.#report());
  }

  get isPolling(): boolean {
    return this.#conn.transport.name === 'polling';
  }

  addWebSocket({ socket: tcp }: IncomingMessage): void {
    this.#tcp = this.#tcp.concat(tcp);
    tcp.on('drain', () => this.#setUnshared(this.#unshared.queued, 0));
    tcp.on('close', () => {
      this.#tcp = this.#tcp.filter((other) => other !== tcp);
      this.#report();
    });
  }

  /** Returns false if the last poll's response is unread, since those could pile up without limit. */
  addPoll({ socket: tcp }: IncomingMessage, response: ServerResponse): boolean {
    if (this.#poll) return false;
    this.#poll = response;
    const onEnd = () => {
      for (const stream of [tcp, response]) stream.off('close', onEnd);
      this.#poll = undefined;
      this.#setUnshared(this.#unshared.queued, 0);
    };
    // A pipelined response has no `close` of its own if its socket ends first.
    for (const stream of [tcp, response]) stream.on('close', onEnd);
    return true;
  }

  /** Runs `send`, which emits a welcome or an answer, and counts that towards the node's backlog. */
  sendUnshared(send: () => void): void {
    this.#sendingUnshared = true;
    try {
      send();
    } finally {
      this.#sendingUnshared = false;
    }
  }

  /** `sendUnshared` for a value that is packed if its JSON is longer than `above`. */
  sendLarge<Value extends object>(
    socket: SessionSocket,
    value: Value,
    above: number,
    send: (sent: Value | Packed) => void,
  ): void {
    const packed = socket.data.unpacks && isLarger(value, above) ? pack(value) : undefined;
    this.sendUnshared(() => send(packed?.placeholder ?? value));
    if (packed) this.sendParts(socket, packed, { shared: false });
  }

  /** Sends a package whose placeholder has been sent. */
  sendParts(socket: SessionSocket, packed: Package, { shared }: { shared: boolean }): void {
    this.#parts ??= new PartSender(
      (from, part, onReceipt) => {
        const send = () => socket.emit('part', from.placeholder.packed, part, onReceipt);
        if (from.shared) send();
        else this.sendUnshared(send);
      },
      () => {
        if (this.#parts?.isIdle) this.#parts = undefined;
        this.#report();
      },
    );
    if (this.#parts.waitingBytes > this.#limits.mostUnread) this.cutOff();
    else this.#parts.add(packed, shared);
  }

  /** Ends a connection that has left too much unread. */
  cutOff(): void {
    if (this.#destroyed) return;
    this.destroy();
    this.#limits.onOverflow();
  }

  /** A polite close would wait behind everything that is unread. */
  destroy(): void {
    this.#destroyed = true;
    for (const stream of [...this.#tcp, this.#poll]) stream?.destroy();
    // Not at once, because this may be in the middle of a broadcast.
    queueMicrotask(() => this.#conn.close(true));
  }

  get #unwritten(): number {
    return this.#tcp.reduce((total, tcp) => total + tcp.writableLength, 0);
  }

  #onQueued(bytes: number): void {
    if (this.#queued > this.#limits.mostUnread && (this.isPolling || this.#unwritten > 0))
      this.cutOff();
    this.#queued += bytes;
    if (this.#sendingUnshared)
      this.#setUnshared(this.#unshared.queued + bytes, this.#unshared.writing);
  }

  #setUnshared(queued: number, writing: number): void {
    Object.assign(this.#unshared, { queued, writing });
    this.#report();
  }

  #report(): void {
    const { queued, writing } = this.#unshared;
    const isOpen = this.#conn.readyState !== 'closed';
    const waiting = isOpen ? queued + (this.#parts?.unsharedBytes ?? 0) : 0;
    const beingWritten = this.#poll || this.#tcp.length > 0 ? writing : 0;
    this.#limits.backlog.set(this, this.#destroyed ? 0 : waiting + beingWritten);
  }
}

/**
 * The unread welcomes and answers of all connections. Each connection may have some,
 * but thousands of them together must not fill the node's memory.
 */
export class Backlog {
  readonly #mostBytes: number;
  readonly #unread = new Map<Connection, number>();
  #bytes = 0;

  constructor(mostBytes: number) {
    this.#mostBytes = mostBytes;
  }

  set(connection: Connection, bytes: number): void {
    this.#bytes += bytes - (this.#unread.get(connection) ?? 0);
    if (bytes === 0) this.#unread.delete(connection);
    else this.#unread.set(connection, bytes);
    if (bytes > 0 && this.#bytes > this.#mostBytes) this.#shed();
  }

  /** Cuts connections off until half is free: the address with the most unread first, oldest first. */
  #shed(): void {
    const totals = new Map<string, number>();
    const totalOf = ({ address }: Connection) => totals.get(address) ?? 0;
    for (const [connection, bytes] of this.#unread)
      totals.set(connection.address, totalOf(connection) + bytes);
    for (const connection of [...this.#unread.keys()].sort((a, b) => totalOf(b) - totalOf(a))) {
      if (this.#bytes <= this.#mostBytes / 2) return;
      this.set(connection, 0);
      connection.cutOff();
    }
  }
}
