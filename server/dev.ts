import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono } from 'hono';
import next from 'next';
import { run } from './cli/run.ts';
import type { Pages } from './http/pages.ts';

/** Next adds its own hot-reload listener to whichever HTTP server brings its first request. */
async function livePages(): Promise<Pages> {
  const site = next({ dev: true });
  await site.prepare();
  const handle = site.getRequestHandler();
  const pages: Pages = new Hono();
  return pages.all('*', async (c) => {
    await handle(c.env.incoming, c.env.outgoing);
    return RESPONSE_ALREADY_SENT;
  });
}

// Next never closes its hot-reload sockets, and a clean close would wait for them. Whatever was
// acknowledged is stored already, so a restart just leaves.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(0));

await run(livePages);
