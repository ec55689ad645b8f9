import { startChild } from './child.ts';
import { freePort, scratchFolder } from './scratch.ts';

export type RedisServer = Awaited<ReturnType<typeof startRedis>>;

/** A real redis-server on a free port. Its append-only file survives `kill` and `start`. */
export async function startRedis(flags: string[] = []) {
  const folder = await scratchFolder();
  const port = await freePort();
  const settings = { port, bind: '127.0.0.1', dir: folder.path, save: '', appendonly: 'yes' };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const launch = () => startChild('redis-server', [...args, ...flags], /ready to accept/i);
  let child = await launch();
  return {
    url: `redis://127.0.0.1:${port}`,
    kill: () => child.kill(),
    async start() {
      child = await launch();
    },
    /** Ends the server and deletes what it kept. */
    async stop() {
      await child.kill();
      await folder.remove();
    },
  };
}
