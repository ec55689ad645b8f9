import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { contentPolicy } from './policy.ts';

export type Pages = Hono<{ Bindings: HttpBindings }>;

const HASHED_ASSETS = '/_next/static/';

/** Serves Next's static export from `root`, with the compressed copies that the build made. */
export function staticPages(root: string): Pages {
  const files = { root, precompressed: true };
  const policy = contentPolicy(root);
  const pages: Pages = new Hono();
  return pages
    .use(async (c, next) => {
      await next();
      // `c.header` would copy the finished response for each one.
      const { headers } = c.res;
      const immutable = c.res.ok && c.req.path.startsWith(HASHED_ASSETS);
      headers.set('Cache-Control', immutable ? 'public, max-age=31536000, immutable' : 'no-cache');
      headers.set('X-Content-Type-Options', 'nosniff');
      headers.set('Referrer-Policy', 'same-origin');
      if (!immutable) headers.set('Content-Security-Policy', policy);
    })
    .get('/t/:id', serveStatic({ ...files, path: 't.html' }))
    .get('*', serveStatic(files))
    .get('*', serveStatic({ ...files, rewriteRequestPath: (path) => `${path}.html` }))
    .all('*', async (c) => c.html(await readFile(join(root, '404.html'), 'utf8'), 404));
}
