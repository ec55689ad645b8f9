import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { Hono } from 'hono';

const ID = '123456789012345678';
export const TOKEN = 'Made-up_token'.padEnd(68, 'x');
/** Only ever parsed. The server posts to the origin that it was started with. */
export const ADDRESS = `https://discord.com/api/webhooks/${ID}/${TOKEN}`;

/** Discord's Execute Webhook on loopback, written from its docs. */
export async function standInDiscord() {
  const messages = [];
  /** The time at which each request arrived. */
  const requests = [];
  /** Handlers for the next requests. One that returns nothing lets its request through. */
  const script = [];
  const app = new Hono()
    .use(async (c, next) => {
      requests.push(Date.now());
      return (await script.shift()?.(c)) ?? next();
    })
    .post('/api/v10/webhooks/:id/:token', async (c) => {
      const { id, token } = c.req.param();
      if (id !== ID) return c.json({ message: 'Unknown Webhook', code: 10_015 }, 404);
      if (token !== TOKEN) return c.json({ message: 'Invalid Webhook Token', code: 50_027 }, 401);
      const body = await c.req.json();
      if (!body.content)
        return c.json({ message: 'Cannot send an empty message', code: 50_006 }, 400);
      if (body.content.length > 2000)
        return c.json({ message: 'Invalid Form Body', code: 50_035 }, 400);
      messages.push({ ...body, thread: c.req.query('thread_id') });
      return c.req.query('wait') === 'true' ? c.json({ id: ID, ...body }) : c.body(null, 204);
    });
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    messages,
    requests,
    script,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export const rateLimit = (seconds) => (c) =>
  c.json({ message: 'You are being rate limited.', retry_after: seconds, global: false }, 429, {
    'Retry-After': `${Math.ceil(seconds)}`,
  });
