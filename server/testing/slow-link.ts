import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export interface LinkSpeed {
  /** Added in each direction, so a round trip takes twice this. */
  readonly delayMs: number;
  /** Towards the client, in kbit/s, for all connections together. */
  readonly downKbits: number;
  readonly upKbits: number;
}

const SLOW_LINK: LinkSpeed = { delayMs: 75, downKbits: 1600, upKbits: 750 };

const PACKET_BYTES = 1460;
/** How far ahead a connection may book the link. With none, a late timer would leave it idle. */
const QUEUE_MS = 20;

const until = async (time: number) => {
  if (time > performance.now()) await sleep(time - performance.now());
};

/** One direction of the link. Connections take turns on it, a few packets at a time. */
class Direction {
  bytes = 0;
  readonly #kbits: number;
  readonly #delayMs: number;
  #freeAt = 0;

  constructor(kbits: number, delayMs: number) {
    this.#kbits = kbits;
    this.#delayMs = delayMs;
  }

  /** Passes on what `from` sends, and then its end. A broken connection ends in the same way. */
  async carry(from: Socket, to: Socket): Promise<void> {
    let delivered: Promise<unknown> = Promise.resolve();
    const deliver = (sentAt: number, action: () => void) => {
      delivered = delivered.then(() => until(sentAt + this.#delayMs)).then(action);
    };
    try {
      for await (const chunk of from.iterator({ destroyOnReturn: false })) {
        for (let start = 0; start < chunk.length && !to.destroyed; start += PACKET_BYTES) {
          const packet: Buffer = chunk.subarray(start, start + PACKET_BYTES);
          const sentAt = this.#book(packet.length);
          deliver(sentAt, () => to.write(packet));
          await until(sentAt - QUEUE_MS);
        }
      }
    } catch {
      from.destroy();
    }
    deliver(performance.now(), () => to.end());
    await delivered;
  }

  /** The time at which a packet that joins the queue now has been sent. */
  #book(bytes: number): number {
    this.bytes += bytes;
    this.#freeAt = Math.max(this.#freeAt, performance.now()) + (bytes * 8) / this.#kbits;
    return this.#freeAt;
  }
}

/** A TCP proxy that makes the loopback server at `target` slow. Opening a connection costs nothing. */
export async function slowLink(target: string, speed: Partial<LinkSpeed> = {}) {
  const { delayMs, downKbits, upKbits } = { ...SLOW_LINK, ...speed };
  const [down, up] = [new Direction(downKbits, delayMs), new Direction(upKbits, delayMs)];
  const options = { host: '127.0.0.1', allowHalfOpen: true, noDelay: true };
  const sockets = new Set<Socket>();
  const proxy = createServer(options, (client) => {
    const server = connect({ ...options, port: Number(new URL(target).port) });
    for (const socket of [client, server]) {
      sockets.add(socket);
      socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
    }
    void Promise.all([up.carry(client, server), down.carry(server, client)]);
  });
  await once(proxy.listen(0, options.host), 'listening');

  /** Breaks every open connection. New ones are still accepted. */
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://${options.host}:${(proxy.address() as AddressInfo).port}`,
    /** The bytes that have crossed so far, headers included. */
    bytes: () => ({ down: down.bytes, up: up.bytes }),
    cut,
    async close(): Promise<void> {
      cut();
      await once(proxy.close(), 'close');
    },
  };
}

export type SlowLink = Awaited<ReturnType<typeof slowLink>>;
