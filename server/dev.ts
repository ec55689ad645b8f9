import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { Hono } from 'hono';
import next from 'next';
import { run } from './cli/run.ts';
import type { Pages } from './http/pages.ts';

/** Next adds its own hot-reload listener to whichever HTTP server brings its first request. */
async function livePages(): Promise<Pages> {
  const site = next({ dev: true });
  await site.prepare();
  // An open hot-reload socket would keep the HTTP server from closing.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void site.close());
  const handle = site.getRequestHandler();
  const pages: Pages = new Hono();
  return pages.all('*', async (c) => {
    await handle(c.env.incoming, c.env.outgoing);
    return RESPONSE_ALREADY_SENT;
  });
}

await run(livePages);
