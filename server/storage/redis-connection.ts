import type { Logger } from 'pino';
import { type CommandParser, createClient, defineScript } from 'redis';
import { errorText, StartupError } from '../startup-error.ts';
import type { Head, Stored } from './store.ts';

const SILENCE_MS = 8000;

interface Append {
  readonly stream: string;
  readonly expected: Head;
  readonly commits: readonly Omit<Stored, 'seq'>[];
  readonly node: string;
}

/** An XADD with an explicit id accepts gaps, so the script compares the exact head first. */
const appendCommits = defineScript({
  NUMBER_OF_KEYS: 1,
  SCRIPT: `
    local stream = KEYS[1]
    local expectedEntry, expectedId, node = unpack(ARGV, 1, 3)
    local head = redis.call('XREVRANGE', stream, '+', '-', 'COUNT', 1)[1] or { '0-0', { 'id', '' } }
    if head[1] ~= expectedEntry or head[2][2] ~= expectedId then return 0 end
    for n = 4, #ARGV, 3 do
      redis.call('XADD', stream, ARGV[n], 'id', ARGV[n + 1], 'body', ARGV[n + 2])
    end
    redis.call('PUBLISH', stream, node)
    return 1`,
  parseCommand(parser: CommandParser, { stream, expected, commits, node }: Append) {
    parser.pushKey(stream);
    parser.push(entryId(expected.seq), expected.id, node);
    for (const [n, { id, body }] of commits.entries())
      parser.push(entryId(expected.seq + 1 + n), id, body);
  },
  transformReply: (reply: number) => reply === 1,
});

/** A commit's stream entry is numbered by its `seq`. */
export const entryId = (seq: number) => `${seq}-0`;

/** Fails if Redis is away at the start. After that it reconnects, refusing commands meanwhile. */
export async function connectRedis(url: string, log: Logger) {
  let started = false;
  try {
    const client = createClient({
      url,
      scripts: { appendCommits },
      disableOfflineQueue: true,
      // Pings keep a healthy connection busy, so silence means a dead one. That also bounds every
      // command, which makes the client's own timer per command needless.
      pingInterval: SILENCE_MS / 2,
      commandOptions: { timeout: undefined },
      socket: {
        socketTimeout: SILENCE_MS,
        reconnectStrategy: (attempt) => started && Math.min(50 * 2 ** attempt, 1000),
      },
    });
    let connected = false;
    client.on('ready', () => {
      if (started) log.info('Redis is back');
      connected = true;
    });
    client.on('error', (error) => {
      if (connected) log.warn(`Lost Redis (${errorText(error)}); reconnecting`);
      connected = false;
    });
    await client.connect();
    started = true;
    return client;
  } catch (error) {
    // Only the host is named: the rest of the URL may hold a password.
    throw new StartupError(
      `Cannot use Redis at ${new URL(url).host} (${errorText(error)}). Check that it is running, and check --redis or REDIS_URL.`,
    );
  }
}
