import type { Frame } from '../engine/frame.ts';
import type { Result } from '../engine/result.ts';
import type { SeatId, Viewer } from '../engine/viewer.ts';
import type { Signal } from '../table/map/signals/signals.ts';
import type { PollId } from '../table/story/audience/poll.ts';
import type { Reaction, ReactionCounts } from '../table/story/broadcast/broadcast.ts';
import type { Reply } from './questions.ts';

/** Who is connected. */
export interface Presence {
  readonly seats: readonly SeatId[];
  readonly spectators: number;
}

/** The audience's running totals. Spectators and GMs are sent them, and players are not. */
export interface Totals {
  /** How full the meter is, since it had been filled `fills` times. */
  readonly cheers: { readonly fills: number; readonly percent: number };
  /** The open poll, with the votes for each option. */
  readonly poll: {
    readonly id: PollId;
    readonly votes: readonly number[];
    readonly secondsLeft: number;
  } | null;
}

/** A spectator's vote. `option` counts from 0. */
export interface Ballot {
  readonly poll: PollId;
  readonly option: number;
  /** Connections that give the same random text share one vote, as a browser's tabs do. */
  readonly voter?: string | undefined;
}

/**
 * Stands in for a large value, which follows as gzipped JSON in `part` events. Sent whole, it would
 * hold up the heartbeat on a slow link until the connection was taken for dead.
 */
export interface Packed {
  /** A random id, which its parts carry. */
  readonly packed: string;
  readonly bytes: number;
}

export const isPacked = (value: object): value is Packed => 'packed' in value;

export interface ServerEvents {
  /** All that a connection may see: its first event, and again whenever it must start afresh. */
  welcome(viewer: Viewer, everything: Frame | Packed): void;
  frame(frame: Frame | Packed): void;
  /** The next bytes of a packed value. The server sends more as the receipts come back. */
  part(id: string, bytes: ArrayBuffer | Uint8Array, receipt: () => void): void;
  /** The connection is about to be closed, and must not come back. */
  dismissed(connectionError: ConnectionError): void;
  presence(presence: Presence): void;
  applause(applause: ReactionCounts): void;
  totals(totals: Totals): void;
  /** The server has lost its store, or has it again. Meanwhile it refuses every change. */
  outage(down: boolean): void;
  signal(signal: Signal, from: SeatId): void;
}

/** `unknown` means that the store failed mid-write: send the same command again to find out. */
export type Answer = Result | 'unknown';

export interface Envelope {
  /** 1 for a client's first command, and so on. The server applies each count once. */
  readonly count: number;
  readonly command: unknown;
  /** An earlier copy may have been applied. */
  readonly again?: boolean;
  /** The client that first sent the command, if that was another, as before a reload. */
  readonly client?: string;
}

export interface ClientEvents {
  command(envelope: Envelope, answer: (answer: Answer) => void): void;
  signal(signal: Signal): void;
  react(reaction: Reaction): void;
  vote(ballot: Ballot): void;
  /** `reply` is typed by `Questions`. */
  question(
    question: { readonly type: string },
    reply: (reply: Reply<never> | Packed) => void,
  ): void;
}

export interface Handshake {
  readonly table: string;
  readonly secret: string;
  /** Random, and the same for all of one client's connections: the server counts commands by it. */
  readonly client: string;
  /** Random, and kept by a player's device. It identifies their seat. */
  readonly key: string;
  readonly name?: string | undefined;
  /** The name of a seat to ask the GM for. `null` cancels the request. */
  readonly claim?: string | null | undefined;
  /** For the GM: a player's seat, `player` or `spectator`, to view the table as. */
  readonly as?: string | undefined;
  /** Whether the client reads packed values. Those of version 0.1 do not. */
  readonly unpacks?: boolean | undefined;
}

/** What the player link shows to someone who has no seat. */
export interface Lobby {
  /** The names of the players who are not connected. */
  readonly absent: readonly string[];
  /** The names of those who are. */
  readonly present: readonly string[];
  /** The game's word for a player's character. */
  readonly character: string;
  /** Whether new players are refused. A seat can still be claimed. */
  readonly locked: boolean;
  /** Whether the GM who answers claims is connected. */
  readonly gmPresent: boolean;
  /** This device's own claim, if it is waiting or was declined. */
  readonly claim?: { readonly name: string; readonly code: string } | undefined;
}

/** Why a connection was refused. Only `unreachable` and `waiting` are worth retrying. */
export interface ConnectionError {
  readonly code:
    | 'bad-link'
    | 'declined'
    | 'deleted'
    | 'name-needed'
    | 'refused'
    | 'removed'
    | 'reseated'
    | 'unreachable'
    | 'waiting';
  readonly message: string;
  /** With `name-needed`, `waiting` and `declined`: the table's name, game and lobby. */
  readonly tableName?: string;
  readonly system?: string;
  readonly lobby?: Lobby;
}

export const RESEATED: ConnectionError = {
  code: 'reseated',
  message: 'Your role at this table has changed. Connect again to take it up.',
};

/** The largest message that the server reads, in bytes. */
export const LARGEST_MESSAGE = 256 * 1024;
