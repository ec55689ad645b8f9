import { fileURLToPath } from 'node:url';
import { nanoid } from 'nanoid';
import { io } from 'socket.io-client';
import { startChild } from '../../server/testing/child.ts';
import { freePort } from '../../server/testing/scratch.ts';
import type { Cell, Peer, PeerSeat, PeerTable, TableSize } from './peer.ts';

const SERVER = fileURLToPath(new URL('relay-server.mjs', import.meta.url));

export const relay: Peer = {
  name: 'Bare Socket.IO relay',
  hasRules: false,
  async start(nodeFlags) {
    const port = await freePort();
    const child = await startChild(process.execPath, [...nodeFlags, SERVER, `${port}`], /ready/);
    return {
      process: child,
      openTable: (size) => openTable(`http://127.0.0.1:${port}`, size),
      async stop() {
        await child.kill();
      },
    };
  },
};

async function openTable(url: string, size: TableSize): Promise<PeerTable> {
  const table = nanoid();
  const tokens = Array.from({ length: size.tokens }, (_, n) => `t${n}`);
  const cells = new Map(tokens.map((token, n) => [token, { x: n % 30, y: Math.floor(n / 30) }]));
  const seat = () => takeSeat(url, table, new Map(cells));
  const seats = (length: number) => Promise.all(Array.from({ length }, seat));
  return {
    gm: await seat(),
    players: await seats(size.players),
    spectators: await seats(size.spectators),
    visible: tokens.slice(size.hidden),
    hidden: tokens.slice(0, size.hidden),
  };
}

async function takeSeat(url: string, table: string, cells: Map<string, Cell>): Promise<PeerSeat> {
  const socket = io(url, { auth: { table }, transports: ['websocket'], forceNew: true });
  socket.on('moved', ({ token, ...cell }: Cell & { token: string }) => cells.set(token, cell));
  await new Promise<void>((resolve, reject) => {
    socket.once('connect', resolve).once('connect_error', reject);
  });
  return {
    move: (token, to) => socket.emitWithAck('move', { token, ...to }),
    cellOf: (token) => cells.get(token),
    onUpdate(listener) {
      socket.on('moved', listener);
      return () => socket.off('moved', listener);
    },
    close: () => socket.close(),
  };
}
