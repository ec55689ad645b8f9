import type { Kind, World } from '../../engine/kind.ts';
import type { Viewer } from '../../engine/viewer.ts';

/** How the table is shown to spectators. */
export interface Broadcast {
  readonly id: 'broadcast';
  /** The title card that spectators get in place of the table, while the GM has paused it. */
  readonly card: string | null;
  readonly reactions: boolean;
}

export const Broadcast: Kind<'broadcast', Broadcast> = {
  name: 'broadcast',
  view: ({ id, card, reactions }) => ({ id, card, reactions }),
  lasting: true,
};

/** Its record and its view are alike, so either a world or views will do. */
interface Source {
  get(kind: typeof Broadcast, id: 'broadcast'): Broadcast | undefined;
}

export const broadcastOf = (source: Source): Broadcast =>
  source.get(Broadcast, 'broadcast') ?? { id: 'broadcast', card: null, reactions: true };

/** Behind the title card, a spectator is sent nothing of the game and may ask for nothing. */
export const isCurtained = (world: World, { role }: Viewer): boolean =>
  role === 'spectator' && broadcastOf(world).card !== null;

export const LONGEST_CARD = 80;

export const CURTAINED = 'The GM has paused the broadcast.';

export const REACTIONS = ['cheer', 'wow', 'laugh', 'ouch', 'love'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** How many of each reaction have just come in. */
export type Applause = Partial<Record<Reaction, number>>;
