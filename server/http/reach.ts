import type { IncomingMessage } from 'node:http';
import { type Context, Hono } from 'hono';
import type { ReachReport } from '#shared/protocol/reach.ts';
import type { Services } from '../services.ts';
import { hostOnly, isHost } from './host-guards.ts';
import type { NodeEnv } from './middleware.ts';

const HAS_URL = 'This server has a lasting address, given with --url, so it opens no tunnel.';

/** Says where the server can be reached, and lets the host open and close a tunnel. */
export function reachRoutes(
  services: Services,
  lanOrigin: (request: IncomingMessage) => string | null,
) {
  const { reach, requestOrigin } = services;
  async function report(c: Context<NodeEnv>) {
    const asksAsHost = await isHost(services, c);
    const { status } = reach.tunnel;
    return c.json({
      lanOrigin: lanOrigin(c.env.incoming),
      publicOrigin: reach.publicOrigin ?? null,
      check: c.req.query('check') === undefined ? undefined : reach.check(),
      tunnel: status.state === 'missing' && !asksAsHost ? { state: 'off' } : status,
      throughTunnel: requestOrigin.isTunnelled(c.env.incoming),
      isHost: asksAsHost,
    } satisfies ReachReport);
  }
  return new Hono<NodeEnv>()
    .get('/', report)
    .post('/tunnel', hostOnly(services), async (c) => {
      if (reach.url !== undefined) return c.json({ error: HAS_URL }, 409);
      reach.tunnel.open();
      return report(c);
    })
    .delete('/tunnel', hostOnly(services), async (c) => {
      await reach.tunnel.close();
      return report(c);
    });
}
