import { type ForkOptions, fork } from 'node:child_process';
import { extname } from 'node:path';

const EXTENSION = extname(import.meta.url);
const LOADER = EXTENSION === '.ts' ? ['--import', 'tsx'] : [];

/** A child that sent no message either ran out of time or memory, or crashed. */
export type Outcome<Message> =
  { readonly message: Message } | { readonly failure: 'limit' | 'crash' };

/** From the timeout, from a full heap, and from the system when it is out of memory. */
const LIMIT_SIGNALS = ['SIGTERM', 'SIGABRT', 'SIGKILL'];
/** How a full heap ends a process on Windows. */
const ABORT_CODE = 134;

/**
 * Runs the script `name` in a child process, and resolves on exit with its message, or why it sent none.
 * The script must be in the same folder as `caller`, both in the source and in the build.
 */
export function runInChild<Message>(
  caller: string,
  name: string,
  args: readonly string[],
  { execArgv = [], ...options }: ForkOptions,
): Promise<Outcome<Message>> {
  return new Promise((resolve, reject) => {
    let message: Message | undefined;
    const script = new URL(`./${name}${EXTENSION}`, caller);
    fork(script, args, { ...options, execArgv: [...LOADER, ...execArgv] })
      .once('message', (sent: Message) => {
        message = sent;
      })
      .once('error', reject)
      .once('close', (code, signal) => {
        const overLimit = code === ABORT_CODE || LIMIT_SIGNALS.includes(signal ?? '');
        resolve(message === undefined ? { failure: overLimit ? 'limit' : 'crash' } : { message });
      });
  });
}
