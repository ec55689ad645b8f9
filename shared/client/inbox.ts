import { createNanoEvents } from 'nanoevents';
import { isPacked, type Packed, type ServerEvents } from '../protocol/events.ts';
import type { TableSocket } from './socket.ts';

/** The server's events with their packed values restored. */
type Unpacked<Values> = { [Index in keyof Values]: Exclude<Values[Index], Packed> };
type InboxEvents = {
  [Name in Exclude<keyof ServerEvents, 'part' | 'dismissed'>]: (
    ...values: Unpacked<Parameters<ServerEvents[Name]>>
  ) => void;
} & {
  /** How much of a large message has arrived, from 0 to 1, and `undefined` once it is over. */
  progress(share: number | undefined): void;
};

interface Message {
  /** Undefined until the message is whole. */
  deliver: (() => void) | undefined;
  readonly onLost: (() => void) | undefined;
}

interface Download {
  readonly bytes: number;
  received: number;
  readonly writer: WritableStreamDefaultWriter<BufferSource>;
}

/**
 * Delivers the server's messages whole and in the order that they were sent. A packed value's parts
 * arrive among later messages, so those wait here until it is unpacked.
 */
export class Inbox {
  readonly events = createNanoEvents<InboxEvents>();
  readonly #socket: TableSocket;
  readonly #queue: Message[] = [];
  readonly #downloads = new Map<string, Download>();

  constructor(socket: TableSocket) {
    this.#socket = socket;
    const { events } = this;
    socket.on('welcome', (viewer, sent) =>
      this.receive(sent, (everything) => events.emit('welcome', viewer, everything)),
    );
    socket.on('frame', (sent) => this.receive(sent, (frame) => events.emit('frame', frame)));
    socket.on('presence', (presence) => this.inOrder(() => events.emit('presence', presence)));
    socket.on('applause', (applause) => this.inOrder(() => events.emit('applause', applause)));
    socket.on('totals', (totals) => this.inOrder(() => events.emit('totals', totals)));
    socket.on('outage', (down) => this.inOrder(() => events.emit('outage', down)));
    socket.on('signal', (...signal) => this.inOrder(() => events.emit('signal', ...signal)));
    socket.on('part', (id, part, receipt) => {
      receipt();
      this.#addPart(id, new Uint8Array(part));
    });
    socket.on('disconnect', () => this.#clear());
  }

  /** Whether parts are still to come. */
  get isDownloading(): boolean {
    return this.#downloads.size > 0;
  }

  /** Calls `deliver` after every earlier message, or `onLost` if the connection ends first. */
  inOrder(deliver: () => void, onLost?: () => void): void {
    this.#queue.push({ deliver, onLost });
    this.#deliverReady();
  }

  /** `inOrder`, for a value that may be packed. */
  receive<Value extends object>(
    sent: Value | Packed,
    deliver: (value: Value) => void,
    onLost?: () => void,
  ): void {
    if (!isPacked(sent)) {
      this.inOrder(() => deliver(sent), onLost);
      return;
    }
    const message: Message = { deliver: undefined, onLost };
    this.#queue.push(message);
    const { readable, writable } = new DecompressionStream('gzip');
    const writer = writable.getWriter();
    this.#downloads.set(sent.packed, { bytes: sent.bytes, received: 0, writer });
    new Response(readable).text().then(
      (json) => {
        message.deliver = () => deliver(JSON.parse(json));
        this.#deliverReady();
      },
      // Nothing after a damaged message can be used, and a new connection starts afresh.
      () => this.#queue.includes(message) && this.#socket.io.engine.close(),
    );
  }

  #addPart(id: string, part: Uint8Array<ArrayBuffer>): void {
    // There is none for the answer to a question that timed out.
    const download = this.#downloads.get(id);
    if (!download) return;
    download.received += part.length;
    download.writer.write(part).catch(reportedByReader);
    const isWhole = download.received === download.bytes;
    if (isWhole) {
      download.writer.close().catch(reportedByReader);
      this.#downloads.delete(id);
    }
    // A value that arrives in one part shows no progress.
    if (part.length === download.bytes) return;
    this.events.emit('progress', download.received / download.bytes);
    if (isWhole) this.events.emit('progress', undefined);
  }

  #deliverReady(): void {
    while (this.#queue[0]?.deliver) this.#queue.shift()?.deliver?.();
  }

  #clear(): void {
    if (this.isDownloading) this.events.emit('progress', undefined);
    for (const { writer } of this.#downloads.values()) writer.abort().catch(reportedByReader);
    this.#downloads.clear();
    for (const { onLost } of this.#queue.splice(0)) onLost?.();
  }
}

/** A stream's error reaches both of its ends, and is handled where it is read. */
function reportedByReader(): void {}
