import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { Broadcast } from '#shared/engine/broadcast.ts';
import { isRefusal, type Refusal, refuse } from '#shared/engine/result.ts';
import type { Delivery, DiscordReport } from '#shared/protocol/discord.ts';
import type { Room } from '../rooms/room.ts';
import type { Rooms } from '../rooms/rooms.ts';
import type { FairQueue } from '../scheduling.ts';
import { Connection } from './connection.ts';
import { currentRecapPost, duePosts, type Post, testPost } from './posts.ts';
import { type Endpoint, execute, type Webhook } from './webhook.ts';

/** How often to look whether another process has finished a post. */
const POLL_MS = 200;
/** A long wait is taken in parts, since the GM may give a new address meanwhile. */
const LONGEST_SLEEP_MS = 5000;

const NOT_CONNECTED = refuse('This table has no Discord webhook. Paste its address first.');
const NO_EPISODE = refuse('No episode has begun, so there is nothing to recap.');
const NOTHING_TO_SAY = refuse('Spectators have seen nothing to recap in this episode yet.');
const ALREADY_POSTED = refuse('This episode’s recap has been sent already.');

interface Options {
  readonly data: string;
  readonly endpoint: Endpoint;
  readonly rooms: Rooms;
  /** A recap reads the table's past, so it takes its turn with those who replay. */
  readonly pastReads: FairQueue;
  readonly log: Logger;
}

/** Posts each table's episodes to its webhook. It only reads a table, and no command waits for it. */
export class Discord {
  readonly #options: Options;
  readonly #stopping = new AbortController();
  /** The work under way for each room. */
  readonly #workers = new Map<Room, Promise<void>>();
  /** The rooms that may have posts which their worker has not yet seen. */
  readonly #stale = new Set<Room>();

  constructor(options: Options) {
    this.#options = options;
    const { events } = options.rooms;
    events.on('opened', (room) => this.#wake(room));
    events.on('commit', (room, { posts, changes }) => {
      // An episode that began in a pause is due once the broadcast resumes.
      const mayResume = changes.some(({ kind }) => kind === Broadcast.name);
      if (mayResume || posts.some(({ entry }) => entry.mark === 'episode')) this.#wake(room);
    });
  }

  async report(table: string): Promise<DiscordReport> {
    const connection = await this.#find(table);
    return {
      connected: connection !== undefined,
      inThread: connection?.webhook.thread !== undefined,
      last: (await connection?.lastPost()) ?? null,
    };
  }

  connect({ id, state }: Room, webhook: Webhook): Promise<void> {
    return Connection.save(this.#options.data, id, webhook, state.latest);
  }

  disconnect(table: string): Promise<void> {
    return Connection.remove(this.#options.data, table);
  }

  /** Tries once to send what the GM asks for. The report then says what came of it. */
  async postNow(room: Room, type: 'test' | 'recap'): Promise<Refusal | undefined> {
    const connection = await this.#find(room.id);
    if (!connection) return NOT_CONNECTED;
    const post = type === 'test' ? testPost(room) : currentRecapPost(room);
    if (!post) return NO_EPISODE;
    const last = await connection.lastPost();
    if (last?.state === 'gone') return refuse(last.problem);
    const seconds = Math.ceil(waitAfter(last) / 1000);
    if (last?.state === 'delayed' && seconds > 0)
      return refuse(`${last.problem} Try again in ${seconds} s.`);
    const delivery = await this.#send(room, connection, post, ['delayed', 'refused']);
    return isRefusal(delivery) ? delivery : undefined;
  }

  /** Waits for the requests under way. What is unsent is sent when its table is next opened. */
  async close(): Promise<void> {
    this.#stopping.abort();
    await Promise.all(this.#workers.values());
  }

  #find(table: string): Promise<Connection | undefined> {
    return Connection.find(this.#options.data, table);
  }

  #wake(room: Room): void {
    if (this.#stopping.signal.aborted) return;
    this.#stale.add(room);
    if (!this.#workers.has(room)) this.#workers.set(room, this.#work(room));
  }

  async #work(room: Room): Promise<void> {
    const { signal } = this.#stopping;
    const release = room.idleTimer.hold();
    try {
      while (this.#stale.delete(room) && !signal.aborted) {
        const wait = await this.#sendNext(room);
        if (wait === undefined) continue;
        await sleep(Math.min(wait, LONGEST_SLEEP_MS), undefined, { signal });
        this.#stale.add(room);
      }
    } catch (err) {
      if (!signal.aborted)
        this.#options.log.warn({ err, table: room.id }, 'could not post to Discord');
    }
    this.#stale.delete(room);
    this.#workers.delete(room);
    release();
  }

  /** Tries the oldest unsent post. Returns how long to wait before the next, or undefined if none is due. */
  async #sendNext(room: Room): Promise<number | undefined> {
    const connection = await this.#find(room.id);
    if (!connection) return undefined;
    for (const post of duePosts(room, connection.since)) {
      const progress = await connection.progressOf(post.key);
      if (progress === 'finished') continue;
      if (progress === 'sending') return POLL_MS;
      const last = await connection.lastPost();
      if (last?.state === 'gone') return undefined;
      if (waitAfter(last) > 0) return waitAfter(last);
      const delivery = await this.#send(room, connection, post, ['delayed']);
      if (delivery === NOTHING_TO_SAY) await connection.finish(post.key);
      return delivery === ALREADY_POSTED ? POLL_MS : 0;
    }
    return undefined;
  }

  /** A post is claimed before it is sent, so a crash may lose it but never repeats it. */
  async #send(
    room: Room,
    connection: Connection,
    post: Post,
    resendable: readonly Delivery['state'][],
  ): Promise<Delivery | Refusal> {
    const { endpoint, pastReads, log } = this.#options;
    const { type, key } = post;
    const markdown = await pastReads.run(['discord', room.id], () => post.markdown());
    if (markdown === undefined) return NOTHING_TO_SAY;
    if (key && !(await connection.claim(key))) return ALREADY_POSTED;
    const delivery = await execute(endpoint, connection.webhook, markdown);
    if (delivery.state !== 'posted')
      log.warn({ table: room.id, type, ...delivery }, 'a post to Discord failed');
    await connection.setLastPost({ ...delivery, type, at: Date.now() });
    if (key)
      await (resendable.includes(delivery.state)
        ? connection.release(key)
        : connection.finish(key));
    return delivery;
  }
}

/** The milliseconds until Discord may be asked again. */
const waitAfter = (last: Delivery | undefined): number =>
  last?.state === 'delayed' ? last.retryAt - Date.now() : 0;
