import type { HttpBindings } from '@hono/node-server';
import { createMiddleware } from 'hono/factory';
import { isSameSecret } from '../access/credentials.ts';
import type { Parts } from '../parts.ts';
import { bearerOf } from './table-route.ts';

const guard = createMiddleware<{ Bindings: HttpBindings }>;

const TOO_MANY = {
  requests: 'Too many requests have come from your address. Wait a few seconds.',
  tables: 'Too many tables have been made from your address today. Try again tomorrow.',
  imports: 'Too many tables have been imported from your address today. Try again tomorrow.',
  exports: 'Too many exports have been asked for from your address. Wait a minute.',
};

export const FOREIGN_PAGE =
  'Pages of another site cannot use this server, unless its host allows them.';

export const ownPagesOnly = ({ doorway }: Parts) =>
  guard(async (c, next) =>
    doorway.isWelcome(c.env.incoming) ? next() : c.json({ error: FOREIGN_PAGE }, 403),
  );

export const rationed = ({ limiter, doorway }: Parts, rate: keyof typeof TOO_MANY) =>
  guard(async (c, next) => {
    const wait = await limiter.spend(rate, doorway.addressOf(c.env.incoming));
    return wait === 0
      ? next()
      : c.json({ error: TOO_MANY[rate] }, 429, { 'Retry-After': `${wait}` });
  });

/** Each upload fills a scratch file while it lasts. */
export const fewUploads = ({ limiter, doorway }: Parts) =>
  guard(async (c, next) => {
    const free = limiter.hold('uploads', doorway.addressOf(c.env.incoming));
    if (free) return next().finally(free);
    return c.json(
      { error: 'Too many uploads are under way from your address. Let one finish.' },
      429,
    );
  });

export const hostsOnly = ({ hostKey }: Parts) =>
  guard(async (c, next) => {
    if (hostKey === undefined || isSameSecret(hostKey, bearerOf(c) ?? '')) return next();
    return c.json({ error: 'Making a table on this server takes its host key.' }, 401);
  });
