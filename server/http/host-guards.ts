import type { Context } from 'hono';
import { createMiddleware } from 'hono/factory';
import { isHostSecret } from '../access/host.ts';
import { mayCreateTable } from '../access/host-policy.ts';
import type { Services } from '../services.ts';
import { bearerOf, type NodeEnv } from './middleware.ts';

/** The secret comes in a header and never in a cookie, so another site's page cannot send it. */
export const isHost = ({ data }: Services, c: Context): Promise<boolean> =>
  isHostSecret(data, bearerOf(c));

const NOT_THE_HOST =
  'Only this server’s host can do that. Open the host link, which Rollcall prints as it starts.';

export const hostOnly = (services: Services) =>
  createMiddleware<NodeEnv>(async (c, next) => {
    c.header('Cache-Control', 'no-store');
    return (await isHost(services, c)) ? next() : c.json({ error: NOT_THE_HOST }, 401);
  });

export const mayCreate = (services: Services, c: Context<NodeEnv>) =>
  mayCreateTable(services, c.env.incoming, bearerOf(c));

const NEEDS_KEY = 'Making a table on this server takes its host key.';
const NEEDS_HOST =
  'Only this server’s host can make or import tables. Ask them for a link to one. If you are the host, open the host link that Rollcall printed as it started.';

export const creatorsOnly = (services: Services) =>
  createMiddleware<NodeEnv>(async (c, next) => {
    if (await mayCreate(services, c)) return next();
    return c.json({ error: services.hostKey === undefined ? NEEDS_HOST : NEEDS_KEY }, 401);
  });
