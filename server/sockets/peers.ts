import { nanoid } from 'nanoid';
import type { Role, SeatId } from '#shared/engine/viewer.ts';
import type { Presence } from '#shared/protocol/events.ts';
import type { Signal } from '#shared/table/map/signals/signals.ts';
import type { ReactionCounts } from '#shared/table/story/broadcast/broadcast.ts';
import type { Room } from '../rooms/room.ts';
import { throttle } from '../scheduling.ts';
import type { Counts } from './audience.ts';

/** What the nodes that serve one table tell each other. None of it is stored, and any may be lost. */
export type PeerMessage =
  | {
      readonly type: 'presence';
      readonly node: string;
      readonly presence: Presence;
      readonly counts?: Counts | undefined;
    }
  | { readonly type: 'signal'; readonly signal: Signal; readonly from: SeatId; readonly role: Role }
  | { readonly type: 'applause'; readonly reactions: ReactionCounts };

const HEARTBEAT_MS = 2000;
/** A node that has been silent for this long is gone, and so are its clients. */
const SILENCE_MS = 3 * HEARTBEAT_MS;

const NOBODY: Presence = { seats: [], spectators: 0 };
const isEmpty = ({ seats, spectators }: Presence) => seats.length + spectators === 0;

/** The other nodes with clients at one table. While there are none, no timer runs. */
export class Peers {
  readonly #node = nanoid(10);
  readonly #room: Room;
  readonly #onMessage: (message: PeerMessage) => void;
  readonly #others = new Map<
    string,
    { presence: Presence; counts: Counts | undefined; lastSeen: number }
  >();
  readonly #ownCounts: () => Counts;
  #own = NOBODY;

  constructor(room: Room, ownCounts: () => Counts, onMessage: (message: PeerMessage) => void) {
    this.#room = room;
    this.#ownCounts = ownCounts;
    this.#onMessage = onMessage;
    room.onPeerMessage = (json) => this.#receive(JSON.parse(json));
  }

  /** Who is connected, on every node. */
  get presence(): Presence {
    const all = [this.#own, ...[...this.#others.values()].map(({ presence }) => presence)];
    return {
      seats: [...new Set(all.flatMap(({ seats }) => seats))],
      spectators: all.reduce((count, { spectators }) => count + spectators, 0),
    };
  }

  /** The other nodes' cheers and votes. */
  get counts(): Counts[] {
    return [...this.#others.values()].flatMap(({ counts }) => counts ?? []);
  }

  /** Tells the other nodes who is connected to this node, and what they have cheered and voted. */
  announce(presence: Presence): void {
    this.#own = presence;
    const own = { node: this.#node, presence, counts: this.#ownCounts() };
    this.#room.publish(JSON.stringify({ type: 'presence', ...own } satisfies PeerMessage));
  }

  /** Repeats the last announcement with the latest counts, if any other node is listening. */
  announceAgain(): void {
    if (this.#others.size > 0 && !isEmpty(this.#own)) this.announce(this.#own);
  }

  publish(message: PeerMessage): void {
    if (this.#others.size > 0) this.#room.publish(JSON.stringify(message));
  }

  #receive(message: PeerMessage): void {
    if (message.type === 'presence') {
      const { node, presence, counts } = message;
      const isNew = !this.#others.has(node);
      if (isEmpty(presence)) this.#others.delete(node);
      else this.#others.set(node, { presence, counts, lastSeen: performance.now() });
      if (isNew && !isEmpty(presence)) this.announceAgain();
      this.#heartbeatIn(HEARTBEAT_MS);
    }
    this.#onMessage(message);
  }

  readonly #heartbeatIn: (milliseconds: number) => void = throttle(() => {
    for (const [node, { lastSeen }] of this.#others) {
      if (performance.now() - lastSeen > SILENCE_MS)
        this.#receive({ type: 'presence', node, presence: NOBODY });
    }
    if (this.#others.size === 0) return;
    this.announceAgain();
    this.#heartbeatIn(HEARTBEAT_MS);
  });
}
