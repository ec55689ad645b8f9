import { spawn } from 'node:child_process';
import { once } from 'node:events';

export interface Child {
  readonly pid: number;
  /** What `ready` matched in the output. */
  readonly match: RegExpExecArray;
  /** Everything printed so far, on either stream. */
  output(): string;
  /** Signals the process and gives its exit code, or null if the signal ended it. */
  kill(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Starts a process and waits until it prints `ready`. It never outlives this one. */
export async function startChild(command: string, args: string[], ready: RegExp): Promise<Child> {
  // A developer's own settings must not point a test at their real tables.
  const env = { ...process.env, PORT: '', REDIS_URL: '', ROLLCALL_DATA: '' };
  const child = spawn(command, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  await once(child, 'spawn');
  const { pid } = child;
  if (pid === undefined) throw new Error(`${command} did not start`);

  const abandon = () => child.kill('SIGKILL');
  process.once('exit', abandon);
  const closed = once(child, 'close').finally(() => process.off('exit', abandon));

  let output = '';
  const match = await new Promise<RegExpExecArray>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        output += text;
        const found = ready.exec(output);
        if (found) resolve(found);
      });
    }
    child.once('close', () => reject(new Error(`${command} ended early:\n${output}`)));
  });

  return {
    pid,
    match,
    output: () => output,
    async kill(signal = 'SIGKILL') {
      child.kill(signal);
      await closed;
      return child.exitCode;
    },
  };
}
