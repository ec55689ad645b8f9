import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** An empty temporary folder. */
export async function scratchFolder() {
  const path = await mkdtemp(join(tmpdir(), 'rollcall-'));
  return { path, remove: () => rm(path, { recursive: true, force: true }) };
}

/** Listens on a spare loopback port, and never answers. */
export async function holdPort() {
  const server = createServer((socket) => socket.on('error', () => socket.destroy()).resume());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('Expected a TCP address');
  return {
    port: address.port,
    async release() {
      await once(server.close(), 'close');
    },
  };
}

export async function freePort(): Promise<number> {
  const { port, release } = await holdPort();
  await release();
  return port;
}
