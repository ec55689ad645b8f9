import assert from 'node:assert/strict';
import { constants, setPriority } from 'node:os';
import { PEERS } from './peers/all.ts';

// Spectators in a process of their own, so that reading their frames does not delay the players.

const AT_ONCE = 25;

const [name, ticket = '', count] = process.argv.slice(2);
const peer = PEERS.find((one) => one.name === name);
assert(peer);
setPriority(constants.priority.PRIORITY_LOW);
for (let seated = 0; seated < Number(count); seated += AT_ONCE)
  await Promise.all(Array.from({ length: AT_ONCE }, () => peer.watch(ticket)));
console.log('The crowd is seated');
