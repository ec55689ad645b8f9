import type { Kind } from '../../engine/kind.ts';
import { ROLES, type Role } from '../../engine/viewer.ts';
import type { Play } from '../system.ts';

/** The secret that admits people in one role. */
export interface Link {
  readonly id: Role;
  readonly secret: string;
}

export const Link: Kind<'link', Link> = {
  name: 'link',
  view: ({ id, secret }, { role }) => (role === 'gm' ? { id, secret } : undefined),
  lasting: true,
};

/** The secret rides in the fragment, which browsers send to no server and no other site. */
export const linkTo = (origin: string, table: string, secret: string): string =>
  `${origin}/t/${table}#${secret}`;

export function putLinks({ tx }: Play, secrets: Readonly<Record<Role, string>>): undefined {
  for (const id of ROLES) tx.put(Link, { id, secret: secrets[id] });
}

export const linksTo = (
  origin: string,
  table: string,
  secrets: Readonly<Record<Role, string>>,
) => ({
  gm: linkTo(origin, table, secrets.gm),
  player: linkTo(origin, table, secrets.player),
  spectator: linkTo(origin, table, secrets.spectator),
});
