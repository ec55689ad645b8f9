import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import { createMiddleware } from 'hono/factory';
import { ANY, type Role, type Viewer } from '#shared/engine/viewer.ts';
import { linkSchema } from '#shared/protocol/schemas.ts';
import { isOwner, OWNER_ONLY } from '#shared/table/core/seats/seat.ts';
import {
  type Admission,
  CANNOT_VIEW_AS,
  ONLY_LOOKING,
  viewAsOf,
  whoIs,
} from '../access/admission.ts';
import { FOREIGN_PAGE } from '../access/request-origin.ts';
import type { Room } from '../rooms/room.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { Services } from '../services.ts';

export interface NodeEnv {
  Bindings: HttpBindings;
}

export interface TableEnv extends NodeEnv {
  Variables: { room: Room; viewer: Viewer; admission: Admission };
}

export const bearerOf = (c: Context): string | undefined =>
  /^bearer +(.+)$/i.exec(c.req.header('Authorization')?.trim() ?? '')?.[1];

/** Guards a route under `/api/tables/:table`: refuses other roles, and sets the room and the viewer. */
export const atTable = (rooms: Rooms, roles: readonly Role[]) =>
  createMiddleware<TableEnv>(async (c, next) => {
    const secret = bearerOf(c);
    const link = linkSchema.safeParse({ table: c.req.param('table'), secret }).data;
    const room = link && (await rooms.get(link.table));
    const key = c.req.header('Rollcall-Seat');
    const admitted = link && room && whoIs(room.state.records, { secret: link.secret, key });
    if (!room || !admitted) {
      return c.json(
        { error: 'Send this table’s link secret as “Authorization: Bearer <secret>”.' },
        401,
      );
    }
    const { role } = admitted;
    const as = c.req.header('Rollcall-As');
    const viewAs = as === undefined ? undefined : viewAsOf(room.state.records, role, as);
    if (as !== undefined && !viewAs) return c.json({ error: CANNOT_VIEW_AS }, 403);
    if (viewAs && c.req.method !== 'GET') return c.json({ error: ONLY_LOOKING }, 403);
    if (!roles.includes(viewAs?.role ?? role))
      return c.json({ error: 'Only the GM can do that.' }, 403);
    c.set('room', room);
    c.set('admission', { credentials: { secret: link.secret, key }, admitted });
    c.set('viewer', viewAs ? ANY[viewAs.role] : admitted);
    await next().finally(room.idleTimer.hold());
    // One browser may ask as the GM and then as a player, and must not mix the answers.
    return c.header('Vary', 'Authorization, Rollcall-As, Rollcall-Seat', { append: true });
  });

/** Follows `atTable`, and refuses a GM who does not own the table. */
export const ownerOnly = createMiddleware<TableEnv>(async (c, next) =>
  isOwner(c.var.room.state.records, c.var.viewer)
    ? next()
    : c.json({ error: OWNER_ONLY.reason }, 403),
);

const TOO_MANY = {
  requests: 'Too many requests have come from your address. Wait a few seconds.',
  tables: 'Too many tables have been made from your address today. Try again tomorrow.',
  imports: 'Too many tables have been imported from your address today. Try again tomorrow.',
  exports: 'Too many exports have been asked for from your address. Wait a minute.',
  discord: 'Too many requests for Discord have come from your address. Wait a minute.',
};

export const ownPagesOnly = ({ requestOrigin }: Services) =>
  createMiddleware<NodeEnv>(async (c, next) =>
    requestOrigin.isAllowed(c.env.incoming) ? next() : c.json({ error: FOREIGN_PAGE }, 403),
  );

export const rateLimited = ({ limiter, requestOrigin }: Services, rate: keyof typeof TOO_MANY) =>
  createMiddleware<NodeEnv>(async (c, next) => {
    const wait = await limiter.spend(rate, requestOrigin.addressOf(c.env.incoming));
    return wait === 0
      ? next()
      : c.json({ error: TOO_MANY[rate] }, 429, { 'Retry-After': `${wait}` });
  });

/** Each upload fills a scratch file while it lasts. */
export const limitUploads = ({ limiter, requestOrigin }: Services) =>
  createMiddleware<NodeEnv>(async (c, next) => {
    const free = limiter.hold('uploads', requestOrigin.addressOf(c.env.incoming));
    if (free) return next().finally(free);
    return c.json(
      { error: 'Too many uploads are under way from your address. Let one finish.' },
      429,
    );
  });
