import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { sure } from '#shared/engine/kind.ts';
import { startChild } from './child.ts';
import { freePort, scratchFolder } from './scratch.ts';

export type RedisServer = Awaited<ReturnType<typeof startRedis>>;

/** A real redis-server on a free port. Its append-only file survives `kill` and `start`. */
export async function startRedis(flags: string[] = []) {
  const folder = await scratchFolder();
  const port = await freePort();
  const settings = {
    port,
    bind: '127.0.0.1',
    dir: folder.path,
    save: '',
    appendonly: 'yes',
    // As `compose.yaml` has it. Otherwise Redis may answer before a write is in its file.
    appendfsync: 'always',
  };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  const launch = () => startChild('redis-server', [...args, ...flags], /ready to accept/i);
  let child = await launch();
  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    folder: folder.path,
    async command(...words: (string | number)[]) {
      const { stdout } = await promisify(execFile)('redis-cli', ['-p', port, ...words].map(String));
      return stdout;
    },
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

/** A real cluster of three masters. Its URL names only the first. */
export async function startCluster(flags: string[] = []) {
  const masters: RedisServer[] = [];
  for (const slots of [
    [0, 5460],
    [5461, 10922],
    [10923, 16383],
  ]) {
    const bus = await freePort();
    const master = await startRedis([
      '--cluster-enabled',
      'yes',
      '--cluster-port',
      `${bus}`,
      ...flags,
    ]);
    await master.command('cluster', 'addslotsrange', ...slots);
    for (const other of masters)
      await other.command('cluster', 'meet', '127.0.0.1', master.port, bus);
    masters.push(master);
  }
  for (const master of masters)
    while (!(await master.command('cluster', 'info')).includes('cluster_state:ok'))
      await sleep(100);
  const all = (verb: 'kill' | 'start' | 'stop') => () =>
    Promise.all(masters.map((master) => master[verb]()));
  return {
    url: sure(masters[0]).url,
    masters,
    kill: all('kill'),
    start: all('start'),
    stop: all('stop'),
  };
}
