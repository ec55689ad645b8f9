import { expect, onTestFinished, test } from 'vitest';
import { ADDRESS, rateLimit, standInDiscord, TOKEN } from '../testing/discord.ts';
import { execute, fitted, LONGEST_MESSAGE, parseWebhook } from './webhook.ts';

const webhook = { id: '123456789012345678', token: TOKEN };
const at = (host) => ADDRESS.replace('discord.com', host);

test.each([
  ` ${ADDRESS}\r\n`,
  `\uFEFF${ADDRESS}\u200B`,
  `<${ADDRESS}>`,
  `“${ADDRESS}”`,
  `${ADDRESS}/`,
  `${ADDRESS}/github`,
  `${ADDRESS}?wait=true`,
  ADDRESS.replace('/webhooks', '\n/webhooks'),
  ADDRESS.replace('/api', '/api/v10'),
  ADDRESS.replace('https://', ''),
  ADDRESS.replace('https', 'HTTP'),
  ...['discordapp.com', 'ptb.discord.com', 'canary.discordapp.com', 'Discord.COM'].map(at),
])('%j names the webhook', (pasted) => {
  expect(parseWebhook(pasted)).toEqual({ ok: true, value: webhook });
});

test.each([
  '',
  TOKEN,
  'https://discord.com/channels/123456789012345678/123456789012345678',
  ADDRESS.slice(0, -50),
  ADDRESS + ADDRESS,
  `${ADDRESS}/messages/1`,
  `${ADDRESS}?thread_id=general`,
  ADDRESS.replace('https', 'ftp'),
  ...['discord.com.example', 'notdiscord.com', 'discord.com:8443', 'discord.com@a.example'].map(at),
  at('a.example/discord.com'),
  at('127.0.0.1'),
])('%j is refused, and not quoted', (pasted) => {
  const { ok, reason } = parseWebhook(pasted);
  expect([ok, reason.includes(TOKEN.slice(0, 10))]).toEqual([false, false]);
});

test('a long message loses whole lines from its middle', () => {
  const lines = Array.from({ length: 27 }, (_, n) => `- ${n} ${'🦖'.repeat(100)}`);
  const text = fitted(lines.join('\n'));
  expect(text.split('\n')).toEqual([...lines.slice(0, 5), '…', ...lines.slice(-4)]);
  expect(fitted('x'.repeat(LONGEST_MESSAGE))).toHaveLength(LONGEST_MESSAGE);
});

async function standIn() {
  const discord = await standInDiscord();
  onTestFinished(discord.close);
  return discord;
}

test('a message goes to its thread, and can mention nobody', async () => {
  const discord = await standIn();
  const thread = '987654321098765432';
  const { value } = parseWebhook(`${ADDRESS}?wait=false&thread_id=${thread}`);
  expect(await execute(discord, value, 'Hello')).toEqual({ state: 'posted' });
  expect(discord.messages).toEqual([
    { content: 'Hello', thread, allowed_mentions: { parse: [] }, flags: 4 },
  ]);
});

test.each([
  ['a rate limit', rateLimit(0.5), 'delayed', /pause/],
  ['a block', (c) => c.html('Blocked', 429, { 'Retry-After': '60' }), 'delayed', /pause/],
  ['an outage', (c) => c.html('Unavailable', 503), 'delayed', /down/],
  ['a fault', (c) => c.json({ code: 0 }, 500), 'unknown', /may have arrived/],
  ['a forum', (c) => c.json({ code: 220_001 }, 400), 'refused', /forum/],
  ['a redirect', (c) => c.redirect(c.req.url, 307), 'refused', /307/],
  ['a deleted webhook', (c) => c.json({ code: 10_015 }, 404), 'gone', /new address/],
])('%s is reported after one request', async (_name, answer, state, problem) => {
  const discord = await standIn();
  discord.script.push(answer);
  expect(await execute(discord, webhook, 'Hello')).toMatchObject({
    state,
    problem: expect.stringMatching(problem),
  });
  expect(discord.requests).toHaveLength(1);
});

test('a request that is never answered may have arrived', async () => {
  const { origin, script } = await standIn();
  script.push(() => new Promise(() => {}));
  expect((await execute({ origin, timeoutMs: 20 }, webhook, 'Hello')).state).toBe('unknown');
});

test('a request that could not connect may be sent again', async () => {
  const discord = await standIn();
  discord.close();
  expect((await execute(discord, webhook, 'Hello')).state).toBe('delayed');
});
