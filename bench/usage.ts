import type { Child } from '../server/testing/child.ts';

export const PROBE_FLAGS = ['--import', new URL('probe.mjs', import.meta.url).href];

/** The CPU microseconds a probed server has used, on all its threads, and the bytes it has sent. */
export async function readUsage(server: Child) {
  const answer = server.nextOutput(/usage (\d+) (\d+)\n/);
  process.kill(server.pid, 'SIGUSR2');
  const [, cpu, bytes] = await answer;
  return { cpu: Number(cpu), bytes: Number(bytes) };
}
