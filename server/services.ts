import type { Logger } from 'pino';
import type { Answer } from '#shared/protocol/events.ts';
import type { Limiter } from './access/limits.ts';
import type { RequestOrigin } from './access/request-origin.ts';
import type { Assets } from './assets/assets.ts';
import type { Discord } from './discord/discord.ts';
import type { Reach } from './reach/reach.ts';
import type { Rooms } from './rooms/rooms.ts';
import type { Store } from './storage/store.ts';

/** What the HTTP routes and the sockets share. */
export interface Services {
  readonly rooms: Rooms;
  readonly store: Store;
  readonly assets: Assets;
  /** The data folder. */
  readonly data: string;
  readonly requestOrigin: RequestOrigin;
  readonly reach: Reach;
  readonly discord: Discord;
  readonly limiter: Limiter;
  readonly log: Logger;
  /** If set, only those who show it can make a table. */
  readonly hostKey?: string | undefined;
  /** Whether anyone may make tables on a server that others can reach. */
  readonly allowGuestTables?: boolean | undefined;
  /** Called when a command arrives. The function that it returns is called with the answer. */
  readonly onCommand?: (() => (answer: Answer) => void) | undefined;
}
