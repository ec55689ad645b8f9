import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import envPaths from 'env-paths';
import { DEFAULT_BACKUPS } from '../backups/daily.ts';
import { errorText, StartupError } from '../errors.ts';
import { EVERY_INTERFACE } from '../lan.ts';
import type { Address, ServeOptions } from '../serve.ts';
import type { StoreOptions } from '../storage/open-store.ts';
import { SUBCOMMANDS } from './subcommands.ts';

const DEFAULT_DATA = envPaths('rollcall', { suffix: '' }).data;

export const DEFAULT_QUOTA = '20';

const usageOf = (name: string, argument?: string) => (argument ? `${name} <${argument}>` : name);

export const HELP = `Rollcall, a real-time virtual tabletop for ranger-team RPGs.

Usage: rollcall [command] [options]

With no command, it serves.

${[...SUBCOMMANDS].map(([name, { argument, help }]) => `  ${usageOf(name, argument).padEnd(18)}${help}`).join('\n')}

  --port <number>   Port to listen on (PORT; default 3000; 0 picks a free one)
  --host <address>  Address to listen on (default 127.0.0.1: this computer only)
  --share           Listen on every interface; print the LAN link and a QR code
  --tunnel          Open a public link through Cloudflare, for friends elsewhere
  --cloudflared <path>
                    The program that --tunnel runs (default: cloudflared, on the PATH)
  --url <address>   The lasting public address to put in links (ROLLCALL_URL)
  --data <folder>   Where tables are kept (ROLLCALL_DATA; default ${DEFAULT_DATA})
  --redis <url>     Keep tables in Redis, or a Redis Cluster, instead (REDIS_URL)
  --allow-unsafe-redis
                    Start on a Redis that can lose an acknowledged command
  --host-key <key>  Only those who know it can make tables (ROLLCALL_HOST_KEY)
  --allow-guest-tables
                    Let anyone who reaches this server make tables, not only its host
  --proxy           Believe the X-Forwarded headers of the one proxy in front
  --origin <url>    Answer to this name, and let its pages use this server; may be repeated
  --metrics <port>  Serve Prometheus metrics there, on 127.0.0.1 or on address:port
  --quota <GB>      Refuse uploads once --data, without backups, is this large (default ${DEFAULT_QUOTA})
  --backups <n>     How many daily backups to keep in --data (default ${DEFAULT_BACKUPS}; 0 makes none)
  --seed <number>   For tests: every table rolls the same dice on every run
  -h, --help        Print this help
  -v, --version     Print the version`;

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  share: { type: 'boolean' },
  tunnel: { type: 'boolean' },
  cloudflared: { type: 'string' },
  url: { type: 'string' },
  data: { type: 'string' },
  redis: { type: 'string' },
  'allow-unsafe-redis': { type: 'boolean' },
  'host-key': { type: 'string' },
  'allow-guest-tables': { type: 'boolean' },
  proxy: { type: 'boolean' },
  origin: { type: 'string', multiple: true },
  metrics: { type: 'string' },
  quota: { type: 'string' },
  backups: { type: 'string' },
  seed: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

export interface Settings
  extends StoreOptions,
    Omit<ServeOptions, 'store' | 'pages' | 'log' | 'discord'> {
  /** Whether to open a quick tunnel at the start. */
  readonly tunnel?: boolean | undefined;
  /** How many daily backups to keep. */
  readonly backups: number;
  /** What to do instead of serving. */
  readonly subcommand?: { readonly name: string; readonly argument: string } | undefined;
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
  const url = (flags.url ?? env.ROLLCALL_URL)?.trim();
  if (flags.tunnel && url) {
    throw new StartupError('--url or ROLLCALL_URL names a lasting address, so leave out --tunnel.');
  }
  const redis = flags.redis || env.REDIS_URL;
  return {
    host: flags.share ? EVERY_INTERFACE : (flags.host ?? '127.0.0.1'),
    port: parsePort(flags.port || env.PORT || '3000'),
    data: resolve(flags.data || env.ROLLCALL_DATA || DEFAULT_DATA),
    redis: redis ? checkRedisUrl(redis) : undefined,
    allowUnsafeRedis: flags['allow-unsafe-redis'],
    hostKey: checkHostKey((flags['host-key'] ?? env.ROLLCALL_HOST_KEY)?.trim() || undefined),
    allowGuestTables: flags['allow-guest-tables'],
    proxy: flags.proxy,
    tunnel: flags.tunnel,
    cloudflared: flags.cloudflared ?? 'cloudflared',
    url: url ? parseUrl(url) : undefined,
    origins: flags.origin?.map(parseOrigin),
    metrics: flags.metrics === undefined ? undefined : parseAddress(flags.metrics),
    quotaMegabytes: parseQuota(flags.quota ?? DEFAULT_QUOTA),
    backups: flags.backups === undefined ? DEFAULT_BACKUPS : parseBackups(flags.backups),
    seed: flags.seed === undefined ? undefined : parseSeed(flags.seed),
    subcommand: readSubcommand(positionals),
  };
}

function readSubcommand([typed, ...rest]: string[]): Settings['subcommand'] {
  if (typed === undefined) return undefined;
  const name = typed.toLowerCase();
  const subcommand = SUBCOMMANDS.get(name);
  // What was typed is not repeated: it may be a Redis URL that lost its flag.
  if (!subcommand)
    throw new StartupError(
      `The command must be one of: ${[...SUBCOMMANDS.keys()].join(', ')}. See --help.`,
    );
  if (rest.length !== (subcommand.argument ? 1 : 0))
    throw new StartupError(
      `Write it as “rollcall ${usageOf(name, subcommand.argument)}”. See --help.`,
    );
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

function parsePort(text: string, flag = '--port or PORT'): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new StartupError(`The port (${flag}) must be a whole number from 0 to 65535.`);
}

function checkRedisUrl(url: string): string {
  if (/^rediss?:\/\/./.test(url) && URL.canParse(url)) return url;
  throw new StartupError('The Redis URL (--redis or REDIS_URL) must look like redis://host:6379.');
}

function parseAddress(text: string): Address {
  const split = text.lastIndexOf(':');
  const host = text.slice(0, Math.max(0, split)).replace(/[[\]]/g, '') || '127.0.0.1';
  return { host, port: parsePort(text.slice(split + 1), '--metrics') };
}

function parseOrigin(text: string): string {
  if (/^https?:/i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new StartupError('--origin must look like https://example.com.');
}

/** A bare name means https. Pages and the API are at fixed paths, so it can have none of its own. */
function parseUrl(text: string): string {
  const whole = /^https?\b[:/]/i.test(text) || text.includes('://') ? text : `https://${text}`;
  const url = URL.parse(whole);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new StartupError(
    'The address (--url or ROLLCALL_URL) must look like https://play.example.com, with no path.',
  );
}

function parseQuota(text: string): number {
  const gigabytes = /^(\d+(?:\.\d+)?) *(gb?)?$/i.exec(text.trim())?.[1];
  if (gigabytes) return Number(gigabytes) * 1024;
  throw new StartupError('--quota must be a number of gigabytes, such as 20 or 0.5.');
}

function parseBackups(text: string): number {
  const count = text.trim().replace(/^(none|off)$/i, '0');
  if (/^\d{1,4}$/.test(count)) return Number(count);
  throw new StartupError('--backups must be how many to keep, such as 7, or 0 for none.');
}

function parseSeed(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new StartupError('--seed must be a whole number of up to nine digits.');
}

/** It travels in an HTTP header. */
function checkHostKey(key: string | undefined): string | undefined {
  if (key === undefined || /^[ -~]{8,}$/.test(key)) return key;
  throw new StartupError('The host key must be 8 or more ASCII characters.');
}
