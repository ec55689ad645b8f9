import type { Writable } from 'node:stream';
import { Sender } from 'ws';
import type { ServerEvents } from '#shared/protocol/events.ts';

/** What it costs to hold a packet, beyond its text. */
const PACKET_BYTES = 200;
/** In their protocols, an Engine.IO message that holds a Socket.IO event. */
const EVENT = '42';
const WHOLE_TEXT = { fin: true, opcode: 1, mask: false };

/** An event as the bytes of a WebSocket frame, which are the same for every connection. */
export const packet = <Name extends keyof ServerEvents>(
  ...event: [Name, ...Parameters<ServerEvents[Name]>]
): Buffer => Buffer.concat(Sender.frame(EVENT + JSON.stringify(event), WHOLE_TEXT));

export function broadcast(lines: Iterable<Line>, bytes: Buffer): void {
  for (const line of lines) line.send(bytes);
}

/**
 * The way out to one connection. Events are written straight to its TCP socket, because Socket.IO's
 * queues cost as much again for each recipient. Socket.IO still sends the answers and heartbeats,
 * which can never overtake an event.
 */
export class Line {
  /** How many of its commands and questions are being worked on. */
  answersOwed = 0;
  readonly #tcp: Writable;
  readonly #mostUnread: number;
  readonly #onOverflow: () => void;
  #unread = 0;

  constructor(tcp: Writable, mostUnread: number, onOverflow: () => void) {
    this.#tcp = tcp;
    this.#mostUnread = mostUnread;
    this.#onOverflow = onOverflow;
  }

  send(bytes: Buffer): void {
    this.count(bytes.length);
    if (!this.#tcp.writable) return;
    if (this.answersOwed > 0) {
      // A command's answer comes in the same tick as its frame, so both can go in one write.
      this.#tcp.cork();
      process.nextTick(() => this.#tcp.uncork());
    }
    this.#tcp.write(bytes);
  }

  /** Notes a packet that is about to go out, and hangs up if too much waits behind an unfinished write. */
  count(bytes: number): void {
    if (this.#tcp.writableLength === 0) this.#unread = 0;
    else if (this.#unread <= this.#mostUnread) this.#unread += bytes + PACKET_BYTES;
    else if (!this.#tcp.destroyed) {
      this.#tcp.destroy();
      this.#onOverflow();
    }
  }
}
