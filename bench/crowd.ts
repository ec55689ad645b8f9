import assert from 'node:assert/strict';
import { constants, setPriority } from 'node:os';
import { PEERS } from './peers/all.ts';
import type { PeerSeat } from './peers/peer.ts';

// Spectators in a process of their own, so that reading their frames does not delay the players.

const AT_ONCE = 25;
/** While a poll is open, each spectator cheers and votes this often. */
const PRESS_MS = 2000;

const [name, ticket = '', count] = process.argv.slice(2);
const peer = PEERS.find((one) => one.name === name);
assert(peer);
setPriority(constants.priority.PRIORITY_LOW);
const seats: PeerSeat[] = [];
while (seats.length < Number(count))
  seats.push(...(await Promise.all(Array.from({ length: AT_ONCE }, () => peer.watch(ticket)))));
for (const [n, { takePart }] of seats.entries())
  if (takePart) setTimeout(() => setInterval(takePart, PRESS_MS), (n * PRESS_MS) / seats.length);
console.log('The crowd is seated');
