import type { Kind } from '../../engine/kind.ts';
import type { Role } from '../../engine/viewer.ts';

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
