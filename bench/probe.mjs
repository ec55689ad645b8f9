import { subscribe } from 'node:diagnostics_channel';
import { Socket } from 'node:net';

// Preloaded into each measured server, so that every peer is counted the same way.
// It runs only when a client connects and when SIGUSR2 asks for the totals.

/** @type {Socket[]} */
const clients = [];

subscribe('net.server.socket', (message) => {
  if (message instanceof Object && 'socket' in message && message.socket instanceof Socket) {
    clients.push(message.socket);
  }
});

process.on('SIGUSR2', () => {
  const { user, system } = process.cpuUsage();
  const bytes = clients.reduce((sum, client) => sum + client.bytesWritten, 0);
  console.log(`usage ${user + system} ${bytes}`);
});
