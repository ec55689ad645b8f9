import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { errorCode } from '../errors.ts';

/** An empty temporary folder. */
export async function scratchFolder() {
  const path = await mkdtemp(join(tmpdir(), 'rollcall-'));
  return { path, remove: () => rm(path, { recursive: true, force: true }) };
}

/** Listens on a loopback port, or on any spare one, and never answers. */
export async function holdPort(port = 0) {
  const server = createServer((socket) => socket.on('error', () => socket.destroy()).resume());
  await once(server.listen(port, '127.0.0.1').unref(), 'listening');
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('Expected a TCP address');
  return {
    port: address.port,
    async release() {
      await once(server.close(), 'close');
    },
  };
}

/** Below the ports that the system hands out, so that no connection takes one while its server restarts. */
const PORTS = { first: 12_000, count: 10_000 };

/** A port that stays free for this process, which reserves it by holding the one `PORTS.count` above it. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = PORTS.first + randomInt(PORTS.count);
    try {
      await holdPort(port + PORTS.count);
      await (await holdPort(port)).release();
      return port;
    } catch (error) {
      if (errorCode(error) !== 'EADDRINUSE') throw error;
    }
  }
}
