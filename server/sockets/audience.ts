import { deepEqual } from 'fast-equals';
import { nanoid } from 'nanoid';
import { sum } from '#shared/dice/die.ts';
import { Broadcast, broadcastOf } from '#shared/engine/broadcast.ts';
import type { Kind, Views } from '#shared/engine/kind.ts';
import { viewsOf } from '#shared/engine/projection.ts';
import type { Transaction } from '#shared/engine/transaction.ts';
import { ANY } from '#shared/engine/viewer.ts';
import type { Ballot, Totals } from '#shared/protocol/events.ts';
import type { Play } from '#shared/table/core/table/system.ts';
import {
  Cheers,
  CheersAward,
  cheersOf,
  cheersToFill,
  fillMeter,
  meterState,
} from '#shared/table/story/audience/cheers.ts';
import {
  closePoll,
  Poll,
  type PollId,
  pollOf,
  removePoll,
} from '#shared/table/story/audience/poll.ts';
import type { Guard } from '../errors.ts';
import type { Room } from '../rooms/room.ts';
import { throttle } from '../scheduling.ts';

const TICK_MS = 330;
/** A connection's cheers count this far apart, and so long after it joins, so reconnecting gains nothing. */
const CHEER_GAP_MS = 1000;
/** After voting ends, the other nodes have this long to send their last counts. */
const SETTLE_MS = 2 * TICK_MS;
/** A node that finds a poll open, as after a restart, gives the voters this long to come back. */
const REJOIN_MS = 6000;
const RESULT_SHOWN_MS = 12_000;
/** A full meter, in whole units so that every node's sum is exact. */
const FULL = 1e9;

/** What one node has counted. It holds totals, so a lost or repeated message does no harm. */
export interface Counts {
  /** How many times the meter had been filled before these cheers. */
  readonly fills: number;
  /** What each node has added to the meter, as far as this one knows. */
  readonly cheers: Readonly<Record<string, number>>;
  readonly poll: PollId | undefined;
  /** The votes of this node's connections, oldest first. A voter's tabs may be on several nodes. */
  readonly votes: readonly (readonly [voter: string, option: number])[];
}

interface Outside {
  readonly guard: Guard;
  /** On every node. */
  spectators(): number;
  otherCounts(): readonly Counts[];
  publishCounts(): void;
  send(totals: Totals): void;
}

export const affectsAudience = (tx: Transaction): boolean =>
  [Poll, Cheers, CheersAward, Broadcast].some((kind: Kind) => tx.changesTo(kind).length > 0);

/**
 * Counts one table's cheers and votes in memory, and sends out the totals a few times a second.
 * It commits only a full meter and a poll's result. Every node tries to, and the first one does.
 */
export class AudienceCounter {
  readonly #node = nanoid(10);
  readonly #room: Pick<Room, 'state' | 'transact'>;
  readonly #outside: Outside;
  /** Every connection, by its id. */
  readonly #connections = new Map<string, { cheeredAt: number }>();
  /** Each connection's vote, oldest first. It lasts as long as the connection. */
  readonly #ballots = new Map<string, Ballot>();
  #meter = { fills: 0, byNode: new Map<string, number>() };
  #rejoining: { poll: PollId | undefined; until: number } | undefined;
  #published: Counts | undefined;
  #sent: Totals | undefined;
  #isCommitting = false;

  constructor(room: Pick<Room, 'state' | 'transact'>, outside: Outside) {
    this.#room = room;
    this.#outside = outside;
  }

  get counts(): Counts {
    const poll = pollOf(this.#views);
    const votes = [...this.#ballots]
      .filter(([, ballot]) => ballot.poll === poll?.id)
      .map(([connection, { voter = connection, option }]) => [voter, option] as const);
    const { fills, byNode } = this.#currentMeter();
    return { fills, cheers: Object.fromEntries(byNode), poll: poll?.id, votes };
  }

  join(connection: string): void {
    if (this.#connections.size === 0)
      this.#rejoining = { poll: pollOf(this.#views)?.id, until: this.#now + REJOIN_MS };
    this.#connections.set(connection, { cheeredAt: performance.now() });
    this.resend();
  }

  leave(connection: string): void {
    this.#connections.delete(connection);
    this.#ballots.delete(connection);
  }

  cheer(connection: string): void {
    const sender = this.#connections.get(connection);
    if (!sender || performance.now() - sender.cheeredAt < CHEER_GAP_MS) return;
    if (meterState(this.#views) !== 'filling') return;
    sender.cheeredAt = performance.now();
    const { byNode } = this.#currentMeter();
    const worth = Math.ceil(FULL / cheersToFill(this.#outside.spectators()));
    byNode.set(this.#node, (byNode.get(this.#node) ?? 0) + worth);
    this.#tickIn(TICK_MS);
  }

  vote(connection: string, ballot: Ballot): void {
    const poll = this.#views.get(Poll, ballot.poll);
    if (!this.#connections.has(connection) || !poll || ballot.option >= poll.options.length) return;
    if (poll.result || poll.pausedAt !== null || this.#msLeft(poll) <= 0) return;
    this.#ballots.delete(connection);
    this.#ballots.set(connection, ballot);
  }

  /** Takes in another node's cheers. They stay on the meter after that node has gone. */
  merge(other: Counts): void {
    const { fills, byNode } = this.#currentMeter();
    if (other.fills !== fills) return;
    for (const [node, added] of Object.entries(other.cheers))
      byNode.set(node, Math.max(added, byNode.get(node) ?? 0));
    this.#tickIn(TICK_MS);
  }

  /** Sends the totals soon, even if they have not changed. */
  resend(): void {
    this.#sent = undefined;
    this.#tickIn(TICK_MS);
  }

  get #views(): Views {
    return viewsOf(this.#room.state.records, ANY.gm);
  }

  /** The table's time. */
  get #now(): number {
    return this.#room.state.timeAt(Date.now());
  }

  #currentMeter() {
    const { fills } = cheersOf(this.#views);
    if (this.#meter.fills !== fills) this.#meter = { fills, byNode: new Map() };
    return this.#meter;
  }

  /** Negative once voting has ended. */
  #msLeft({ id, endsAt, pausedAt }: Poll): number {
    if (pausedAt !== null) return endsAt - pausedAt;
    const earliest = this.#rejoining?.poll === id ? this.#rejoining.until : endsAt;
    return Math.max(endsAt, earliest) - this.#now;
  }

  readonly #tickIn = throttle(() => this.#outside.guard(() => this.#tick()));

  #tick(): void {
    const views = this.#views;
    const poll = pollOf(views);
    const meter = meterState(views);
    if (this.#connections.size === 0 || (!poll && meter === 'off')) return;
    if (broadcastOf(views).card !== null) return;

    const { counts } = this;
    if (!deepEqual(counts, this.#published)) this.#outside.publishCounts();
    this.#published = counts;

    const cheers = sum(Object.values(counts.cheers));
    const isFilled = meter === 'filling' && cheers >= FULL;
    if (isFilled) this.#commit((play) => fillMeter(play, counts.fills));
    const totals = {
      cheers: { fills: counts.fills, percent: Math.min(100, Math.floor((100 * cheers) / FULL)) },
      poll: poll ? this.#runPoll(poll, counts) : null,
    };
    if (!deepEqual(totals, this.#sent)) this.#outside.send(totals);
    this.#sent = totals;
    if (poll || isFilled) this.#tickIn(TICK_MS);
  }

  /** Closes or removes the poll if that is due. Gives its standing while it is open. */
  #runPoll(poll: Poll, own: Counts): Totals['poll'] {
    const { id, result, endsAt, options } = poll;
    if (result) {
      if (this.#now > endsAt + RESULT_SHOWN_MS) this.#commit((play) => removePoll(play, id));
      return null;
    }
    const nodes = [own, ...this.#outside.otherCounts()].filter((one) => one.poll === id);
    const chosen = [...new Map(nodes.flatMap((one) => one.votes)).values()];
    const votes = options.map((_, n) => chosen.filter((option) => option === n).length);
    const msLeft = this.#msLeft(poll);
    if (msLeft <= -SETTLE_MS) this.#commit((play) => closePoll(play, id, votes));
    return { id, votes, secondsLeft: Math.max(0, Math.ceil(msLeft / 1000)) };
  }

  /** The room reports a failure itself, and the next tick tries again. */
  #commit(work: (play: Play) => undefined): void {
    if (this.#isCommitting) return;
    this.#isCommitting = true;
    void this.#room.transact(work).finally(() => {
      this.#isCommitting = false;
    });
  }
}
