import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '../median.ts';
import type { Peer } from '../peers/peer.ts';
import { PROBE_FLAGS, readUsage } from '../usage.ts';
import { Mover } from './mover.ts';

const TABLES = 20;
const PLAYERS = 5;
const SPECTATORS = 2;
const MOVES_A_SECOND = 200;

export interface MoveOptions {
  readonly tokens: number;
  readonly warmUpMoves: number;
  readonly seconds: number;
}

export interface MoveFigures {
  /** The server process's CPU for a move, in microseconds. */
  readonly cpu: number;
  /** Sent to each seat for a move, with WebSocket framing and a share of the acknowledgement. */
  readonly bytes: number;
  /** The median milliseconds until every seat has a move. */
  readonly latency: number;
  /** Moves a second. Below the intended rate, the machine was too busy. */
  readonly rate: number;
}

/** Twenty tables of eight seats, a fifth of their tokens hidden, share 200 moves a second. */
export async function measureMoves(peer: Peer, options: MoveOptions): Promise<MoveFigures> {
  const { tokens, warmUpMoves, seconds } = options;
  const size = { players: PLAYERS, spectators: SPECTATORS, tokens, hidden: Math.ceil(tokens / 5) };
  const server = await peer.start(PROBE_FLAGS);
  const movers: Mover[] = [];
  try {
    while (movers.length < TABLES) movers.push(new Mover(await server.openTable(size)));
    await play(movers, warmUpMoves, 0);

    const before = await readUsage(server.process);
    const started = performance.now();
    const latencies = await play(movers, seconds * MOVES_A_SECOND, 1000 / MOVES_A_SECOND);
    const elapsed = performance.now() - started;
    const after = await readUsage(server.process);

    if (peer.secrecy !== 'none')
      for (const mover of movers) await mover.assertSecrecy(peer.secrecy);
    const moves = latencies.length;
    return {
      cpu: (after.cpu - before.cpu) / moves,
      bytes: (after.bytes - before.bytes) / moves / (1 + PLAYERS + SPECTATORS),
      latency: median(latencies),
      rate: (moves / elapsed) * 1000,
    };
  } finally {
    for (const seat of movers.flatMap((mover) => mover.seats)) seat.close();
    await server.stop();
  }
}

/** The tables take turns on one timetable, a move every `gap` ms. Gives each move's latency. */
export async function play(
  movers: readonly Mover[],
  moves: number,
  gap: number,
): Promise<number[]> {
  const latencies: number[] = [];
  const start = performance.now();
  await Promise.all(
    movers.map(async (mover, first) => {
      for (let turn = first; turn < moves; turn += movers.length) {
        const wait = start + turn * gap - performance.now();
        if (wait > 0) await sleep(wait);
        const sent = performance.now();
        await mover.moveNext();
        latencies.push(performance.now() - sent);
      }
    }),
  );
  return latencies;
}
