import type { Id } from './id.ts';

export const ROLES = ['gm', 'player', 'spectator'] as const;
export type Role = (typeof ROLES)[number];
export type SeatId = Id<'seat'>;

/** Who is looking or acting. Spectators have no seat. */
export interface Viewer {
  readonly role: Role;
  readonly seat: SeatId | null;
}

/** Anyone in a role, for whatever does not depend on the seat. */
export const ANY: Readonly<Record<Role, Viewer>> = {
  gm: { role: 'gm', seat: null },
  player: { role: 'player', seat: null },
  spectator: { role: 'spectator', seat: null },
};

/** Whole roles and single seats. */
export type Audience = readonly (Role | SeatId)[];

export const EVERYONE: Audience = ROLES;
export const GM_ONLY: Audience = ['gm'];
export const ALL_BUT_GM: Audience = ['player', 'spectator'];

export const isRole = (reader: string): boolean => ROLES.some((role) => role === reader);

export function isIn(audience: Audience, { role, seat }: Viewer): boolean {
  return audience.includes(role) || (seat !== null && audience.includes(seat));
}
