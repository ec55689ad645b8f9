import type { Logger } from 'pino';
import type { Answer } from '#shared/protocol/events.ts';
import type { PolicyOptions } from './access/host-policy.ts';
import type { Limiter } from './access/limits.ts';
import type { RequestOrigin } from './access/request-origin.ts';
import type { Discord } from './discord/discord.ts';
import type { Reach } from './reach/reach.ts';
import type { Rooms } from './rooms/rooms.ts';
import type { DataStores } from './transfer/data-stores.ts';

/** What the HTTP routes and the sockets share. */
export interface Services extends DataStores, PolicyOptions {
  readonly rooms: Rooms;
  readonly requestOrigin: RequestOrigin;
  readonly reach: Reach;
  readonly discord: Discord;
  readonly limiter: Limiter;
  readonly log: Logger;
  /** Called when a command arrives. The function that it returns is called with the answer. */
  readonly onCommand?: (() => (answer: Answer) => void) | undefined;
}
