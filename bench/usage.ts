import type { Child } from '../server/testing/child.ts';

export const PROBE_FLAGS = ['--expose-gc', '--import', new URL('probe.mjs', import.meta.url).href];

/**
 * A probed server's CPU microseconds so far, on all its threads, the bytes that it has sent, its
 * resident bytes, and those of its heap and buffers. `collected` runs the garbage collector first.
 */
export async function readUsage(server: Child, heap?: 'collected') {
  const answer = server.nextOutput(/usage (\d+) (\d+) (\d+) (\d+)\n/);
  process.kill(server.pid, heap ? 'SIGHUP' : 'SIGUSR2');
  const [, cpu, bytes, resident, used] = await answer;
  return { cpu: Number(cpu), bytes: Number(bytes), resident: Number(resident), heap: Number(used) };
}
