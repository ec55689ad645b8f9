import { createHash, timingSafeEqual } from 'node:crypto';
import type { World } from '#shared/engine/kind.ts';
import type { Role } from '#shared/engine/viewer.ts';
import { Link } from '#shared/table/seats/link.ts';
import { Seat } from '#shared/table/seats/seat.ts';

const digest = (text: string) => createHash('sha256').update(text).digest();

const isSameSecret = (a: string, b: string) => timingSafeEqual(digest(a), digest(b));

/** The role that a link's secret gives at this table. */
export function roleOf(world: World, secret: string): Role | undefined {
  return world.all(Link).find((link) => isSameSecret(link.secret, secret))?.id;
}

export function seatOf(world: World, role: Seat['role'], key: string): Seat | undefined {
  return world
    .all(Seat)
    .find(
      (seat) =>
        seat.role === role && (seat.key === null ? role === 'gm' : isSameSecret(seat.key, key)),
    );
}
