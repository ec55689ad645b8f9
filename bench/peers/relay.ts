import { nanoid } from 'nanoid';
import { io } from 'socket.io-client';
import { scratchFolder } from '../../server/testing/scratch.ts';
import type { Cell, Peer, PeerSeat } from './peer.ts';
import { type Place, standIn } from './stand-in.ts';
import { tokensFor } from './tokens.mjs';

const relayWith = (...flags: string[]) =>
  standIn({
    script: new URL('relay-server.mjs', import.meta.url),
    flags,
    create: async () => nanoid(),
    sit,
  });

export const relay: Peer = { name: 'Bare Socket.IO relay', secrecy: 'none', ...relayWith() };

export const storingRelay: Peer = {
  ...relay,
  name: 'The relay, on LevelDB',
  async start(nodeFlags) {
    const folder = await scratchFolder();
    const server = await relayWith(folder.path).start(nodeFlags);
    return { ...server, stop: () => server.stop().then(folder.remove) };
  },
};

async function sit({ url, table, size }: Place): Promise<PeerSeat> {
  const cells = new Map<string, Cell>(tokensFor(size));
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
