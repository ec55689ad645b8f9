import { z } from 'zod';
import { refuse } from '#shared/engine/result.ts';
import type { Delivery } from '#shared/protocol/discord.ts';
import { errorCode } from '../errors.ts';

export const DISCORD_ORIGIN = 'https://discord.com';

/** The parts of a webhook's address. The host is not one of them, so a GM cannot choose it. */
export interface Webhook {
  readonly id: string;
  readonly token: string;
  readonly thread?: string | undefined;
}

export interface Endpoint {
  /** `DISCORD_ORIGIN`, or a test's stand-in. */
  readonly origin: string;
  readonly timeoutMs?: number;
  /** How long to wait when Discord is down. */
  readonly retryMs?: number;
}

export const TIMEOUT_MS = 8000;
const RETRY_MS = 30_000;
export const LONGEST_MESSAGE = 2000;
const SUPPRESS_EMBEDS = 1 << 2;

const HOST = /^((ptb|canary|www)\.)?discord(app)?\.com$/;
const PATH = /^\/api(?:\/v\d+)?\/webhooks\/(\d{17,20})\/([\w-]{32,200})(?:\/github|\/slack)?\/?$/i;
const SNOWFLAKE = /^\d{17,20}$/;

const NOT_A_WEBHOOK = refuse(
  'That is not a Discord webhook’s address. Use Copy Webhook URL in Discord, and paste all of it.',
);
const BAD_THREAD = refuse('The thread_id must be the thread’s number, from Copy Thread ID.');

/** Reads an address as people paste it. A refusal never quotes it. */
export function parseWebhook(pasted: string) {
  const text = pasted.replace(/[\s\p{Cf}]/gu, '').replace(/^[<"'`“‘]+|[>"'`”’]+$/g, '');
  const url = URL.parse(/^https?:/i.test(text) ? text : `https://${text}`);
  if (!url || !HOST.test(url.host) || url.username || url.password) return NOT_A_WEBHOOK;
  const [, id, token] = PATH.exec(url.pathname) ?? [];
  if (!id || !token) return NOT_A_WEBHOOK;
  const thread = url.searchParams.get('thread_id') ?? undefined;
  if (thread !== undefined && !SNOWFLAKE.test(thread)) return BAD_THREAD;
  return { ok: true, value: { id, token, thread } satisfies Webhook } as const;
}

/** Drops whole lines from the middle until a message fits. That keeps the ending, and splits no escape. */
export function fitted(markdown: string): string {
  const lines = markdown.trim().split('\n');
  const middle = Math.ceil(lines.length / 2);
  const [head, tail] = [lines.slice(0, middle), lines.slice(middle)];
  let text = lines.join('\n');
  while (text.length > LONGEST_MESSAGE) {
    if (head.length > tail.length) head.pop();
    else tail.shift();
    text = [...head, '…', ...tail].join('\n');
  }
  return text;
}

/** Posts one message. It never rejects, because an error from `fetch` may quote the address. */
export async function execute(
  { origin, timeoutMs = TIMEOUT_MS, retryMs = RETRY_MS }: Endpoint,
  { id, token, thread }: Webhook,
  markdown: string,
): Promise<Delivery> {
  // Without `wait`, Discord reports success for a message that it then drops.
  const query = new URLSearchParams({ wait: 'true', ...(thread && { thread_id: thread }) });
  try {
    const response = await fetch(`${origin}/api/v10/webhooks/${id}/${token}?${query}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', 'User-Agent': 'DiscordBot (Rollcall, 1)' },
      body: JSON.stringify({
        content: fitted(markdown),
        allowed_mentions: { parse: [] },
        flags: SUPPRESS_EMBEDS,
      }),
      redirect: 'manual',
      signal: AbortSignal.timeout(timeoutMs),
    });
    return await deliveryOf(response, retryMs);
  } catch (error) {
    const neverSent = error instanceof Error && NO_CONNECTION.has(errorCode(error.cause));
    return neverSent ? delayed('This server cannot reach Discord.', retryMs) : UNKNOWN;
  }
}

const NO_CONNECTION = new Set<unknown>([
  'ECONNREFUSED',
  'ENOTFOUND',
  'EAI_AGAIN',
  'ENETUNREACH',
  'EHOSTUNREACH',
]);

const UNKNOWN: Delivery = {
  state: 'unknown',
  problem: 'Discord did not confirm it. It may have arrived, so it is not sent again.',
};

const delayed = (problem: string, waitMs: number): Delivery => ({
  state: 'delayed',
  problem,
  retryAt: Date.now() + Math.ceil(waitMs),
});

const errorBody = z
  .object({ code: z.number().optional(), retry_after: z.number().optional() })
  .catch({});

/** By Discord's JSON error code. */
const REFUSALS = new Map([
  [10_003, 'Discord knows no such thread. Check the address’s thread_id.'],
  [220_001, 'That channel is a forum. Add ?thread_id= and a post’s ID to the address.'],
]);

async function deliveryOf(response: Response, retryMs: number): Promise<Delivery> {
  const { ok, status, headers } = response;
  const { code = 0, retry_after } = errorBody.parse(await response.json().catch(() => undefined));
  if (ok) return { state: 'posted' };
  if (status === 429) {
    // A block by Cloudflare has the header, and no JSON.
    const seconds = retry_after ?? Number(headers.get('Retry-After'));
    return delayed('Discord asked for a pause.', seconds > 0 ? seconds * 1000 : retryMs);
  }
  if (status === 502 || status === 503) return delayed('Discord is down.', retryMs);
  if (status >= 500) return UNKNOWN;
  const problem = REFUSALS.get(code);
  if (status === 401 || status === 404)
    return {
      state: 'gone',
      problem: problem ?? 'Discord has no such webhook. Paste a new address.',
    };
  return { state: 'refused', problem: problem ?? `Discord refused it, with status ${status}.` };
}
