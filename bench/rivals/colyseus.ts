import { Client, type Room } from '@colyseus/sdk';
import type { Cell, Peer, PeerSeat } from '../peers/peer.ts';
import { standIn, updatesFrom } from '../peers/stand-in.ts';

type Table = Room<unknown, { tokens?: Map<string, Cell> }>;

/** By default it sends patches every 50 ms. */
export const colyseus = (patching: 'default' | 'at-once'): Peer => ({
  name: patching === 'default' ? 'Colyseus' : 'Colyseus, patching at once',
  secrecy: 'content',
  ...standIn({
    script: new URL('colyseus-server.mjs', import.meta.url),
    flags: [patching],
    async create(url, size) {
      const room = await new Client(url).create('table', { ...size, role: 'gm' });
      await room.leave();
      return room.roomId;
    },
    sit: async ({ url, table }, role) =>
      asPeerSeat(await new Client(url).joinById(table, { role })),
  }),
});

async function asPeerSeat(room: Table): Promise<PeerSeat> {
  if (!room.state?.tokens?.size) await new Promise((resolve) => room.onStateChange.once(resolve));
  room.reconnection.enabled = false;
  return {
    move: async (token, to) => void room.send('move', { token, ...to }),
    cellOf: (token) => room.state.tokens?.get(token),
    onUpdate: updatesFrom(room.onStateChange),
    close: () => void room.leave(false),
  };
}
