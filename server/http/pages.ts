import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono } from 'hono';
import { except } from 'hono/combine';
import { etag, RETAINED_304_HEADERS } from 'hono/etag';

const INLINE_SCRIPT = /<script(?![^>]* src=)[^>]*>(.*?)<\/script>/gs;

/** Nothing from another host, and no inline script but those that the build put in these pages. */
export function contentPolicy(root: string): string {
  const pages = readdirSync(root).filter((name) => name.endsWith('.html'));
  const hashes = pages
    .flatMap((name) => [...readFileSync(join(root, name), 'utf8').matchAll(INLINE_SCRIPT)])
    .map(([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`);
  return [
    "default-src 'none'",
    `script-src 'self' ${[...new Set(hashes)].join(' ')}`,
    // Dialogs lock scrolling with a style element that they make as they open.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' blob: data:",
    // The player frees an audio element by giving it an empty file as data.
    "media-src 'self' data:",
    "font-src 'self' data:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

export type Pages = Hono<{ Bindings: HttpBindings }>;

/** The `Cache-Control` of an address whose content never changes. */
export const FOREVER = 'max-age=31536000, immutable';

/** Next puts a hash in the names of its files, and `artUrl` adds one to the address of a picture. */
const isVersioned = ({ req }: Context): boolean =>
  req.path.startsWith('/_next/static/') || (req.path.endsWith('.svg') && !!req.query('v'));

/** Serves Next's static export from `root`, with the compressed copies that the build made. */
export function staticPages(root: string): Pages {
  const files = { root, precompressed: true };
  const policy = contentPolicy(root);
  const pages: Pages = new Hono();
  // A browser that keeps its copy of a page still takes this server's policy.
  const retainedHeaders = [...RETAINED_304_HEADERS, 'content-security-policy'];
  return pages
    .use(except(isVersioned, etag({ retainedHeaders })))
    .use(async (c, next) => {
      await next();
      // `c.header` would copy the finished response for each one.
      const { headers } = c.res;
      headers.set('Cache-Control', c.res.ok && isVersioned(c) ? `public, ${FOREVER}` : 'no-cache');
      headers.set('X-Content-Type-Options', 'nosniff');
      // The policy outweighs most pictures, and only a page needs it.
      if (!headers.get('Content-Type')?.startsWith('text/html')) return;
      headers.set('Referrer-Policy', 'same-origin');
      headers.set('Content-Security-Policy', policy);
    })
    .get('/t/:id', serveStatic({ ...files, path: 't.html' }))
    .get('*', serveStatic(files))
    .get('*', serveStatic({ ...files, rewriteRequestPath: (path) => `${path}.html` }))
    .all('*', async (c) => c.html(await readFile(join(root, '404.html'), 'utf8'), 404));
}
