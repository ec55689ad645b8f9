import type { Child } from '../../server/testing/child.ts';

export interface Cell {
  readonly x: number;
  readonly y: number;
}

/** One connection to a table. */
export interface PeerSeat {
  /** Resolves to whether the server accepted the move, if it says. */
  move(token: string, to: Cell): Promise<boolean | undefined>;
  cellOf(token: string): Cell | undefined;
  /** Calls `listener` after each update from the server. Gives a way to stop. */
  onUpdate(listener: () => void): () => void;
  /** Cheers, and changes its vote, where the server has those. */
  readonly takePart?: () => void;
  close(): void;
}

export interface PeerTable {
  /** What `Peer.watch` needs, in any process. */
  readonly ticket: string;
  readonly gm: PeerSeat;
  readonly players: readonly PeerSeat[];
  readonly spectators: readonly PeerSeat[];
  /** Starts a cheer meter and a poll, where the server has those. Gives a way to read the number of votes. */
  involveAudience?(): Promise<() => number>;
  /** Tokens that only the GM may move. */
  readonly visible: readonly string[];
  readonly hidden: readonly string[];
}

export interface TableSize {
  readonly players: number;
  readonly spectators: number;
  readonly tokens: number;
  readonly hidden: number;
}

export interface PeerServer {
  readonly process: Child;
  /** The CPU microseconds that its database has used, if that is another process. */
  storeCpu?(): Promise<number>;
  openTable(size: TableSize): Promise<PeerTable>;
  stop(): Promise<void>;
}

/** A server to measure. Scenarios know it only through this. */
export interface Peer {
  readonly name: string;
  /** Whether a secret move sends others nothing at all, nothing of the move, or is no secret. */
  readonly secrecy: 'silence' | 'content' | 'none';
  /** The most moves a second that it keeps up with, if that is under the workload's. */
  mostMoves?(tokens: number): number;
  /** `nodeFlags` load the probe into the server's process. */
  start(nodeFlags: string[]): Promise<PeerServer>;
  /** Adds a spectator to a table. */
  watch(ticket: string): Promise<PeerSeat>;
}
