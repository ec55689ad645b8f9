import type { Child } from '../server/testing/child.ts';

export const PROBE_FLAGS = ['--expose-gc', '--import', new URL('probe.mjs', import.meta.url).href];

/**
 * A probed server's CPU microseconds so far, on all its threads, the bytes that it has sent, its
 * resident bytes, those of its heap, and those of its buffers. `collected` runs the garbage collector first.
 */
export async function readUsage(server: Child, memory?: 'collected') {
  const answer = server.nextOutput(/usage (\d+) (\d+) (\d+) (\d+) (\d+)\n/);
  process.kill(server.pid, memory ? 'SIGHUP' : 'SIGUSR2');
  const [, cpu = 0, bytes = 0, resident = 0, heap = 0, buffers = 0] = (await answer).map(Number);
  return { cpu, bytes, resident, heap, buffers };
}
