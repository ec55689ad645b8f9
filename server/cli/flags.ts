import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import envPaths from 'env-paths';
import { EVERY_INTERFACE } from '../lan.ts';
import { errorText, StartupError } from '../startup-error.ts';
import type { StoreOptions } from '../storage/open-store.ts';
import { CHORES } from './chores.ts';

const DEFAULT_DATA = envPaths('rollcall', { suffix: '' }).data;

const usageOf = (name: string, argument?: string) => (argument ? `${name} <${argument}>` : name);

export const HELP = `Rollcall, a real-time virtual tabletop for ranger-team RPGs.

Usage: rollcall [command] [options]

With no command, it serves.

${[...CHORES].map(([name, { argument, help }]) => `  ${usageOf(name, argument).padEnd(18)}${help}`).join('\n')}

  --port <number>   Port to listen on (PORT; default 3000; 0 picks a free one)
  --host <address>  Address to listen on (default 127.0.0.1: this computer only)
  --share           Listen on every interface; print the LAN link and a QR code
  --data <folder>   Where tables are kept (ROLLCALL_DATA; default ${DEFAULT_DATA})
  --redis <url>     Keep tables in Redis instead (REDIS_URL)
  -h, --help        Print this help
  -v, --version     Print the version`;

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  share: { type: 'boolean' },
  data: { type: 'string' },
  redis: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

export interface Settings extends StoreOptions {
  readonly host: string;
  readonly port: number;
  /** What to do instead of serving. */
  readonly chore?: { readonly name: string; readonly argument: string } | undefined;
}

/** A flag beats its environment variable, and an empty variable counts as unset. */
export function parseFlags(
  args: string[],
  env: Record<string, string | undefined>,
): Settings | 'help' | 'version' {
  const { values: flags, positionals } = readFlags(args);
  if (flags.help) return 'help';
  if (flags.version) return 'version';
  for (const [name, value] of Object.entries(flags)) {
    if (value === '') throw new StartupError(`--${name} needs a value. See --help.`);
  }
  if (flags.share && flags.host) {
    throw new StartupError('--share listens on every interface, so leave out --host.');
  }
  const redis = flags.redis || env.REDIS_URL;
  return {
    host: flags.share ? EVERY_INTERFACE : (flags.host ?? '127.0.0.1'),
    port: parsePort(flags.port || env.PORT || '3000'),
    data: resolve(flags.data || env.ROLLCALL_DATA || DEFAULT_DATA),
    redis: redis ? checkRedisUrl(redis) : undefined,
    chore: readChore(positionals),
  };
}

function readChore([typed, ...rest]: string[]): Settings['chore'] {
  if (typed === undefined) return undefined;
  const name = typed.toLowerCase();
  const chore = CHORES.get(name);
  // What was typed is not repeated: it may be a Redis URL that lost its flag.
  if (!chore)
    throw new StartupError(
      `The command must be one of: ${[...CHORES.keys()].join(', ')}. See --help.`,
    );
  if (rest.length !== (chore.argument ? 1 : 0))
    throw new StartupError(`Write it as “rollcall ${usageOf(name, chore.argument)}”. See --help.`);
  return { name, argument: rest[0] ?? '' };
}

function readFlags(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    // Node quotes the argument, which may be a Redis URL that lost its flag.
    const problem = errorText(error).replace(/\/\/.*@/, '//…@');
    throw new StartupError(`${problem.replace(/\.( .*)?$/, '')}. See --help.`);
  }
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new StartupError('The port (--port or PORT) must be a whole number from 0 to 65535.');
}

function checkRedisUrl(url: string): string {
  if (/^rediss?:\/\/./.test(url) && URL.canParse(url)) return url;
  throw new StartupError('The Redis URL (--redis or REDIS_URL) must look like redis://host:6379.');
}
