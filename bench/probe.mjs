import { subscribe } from 'node:diagnostics_channel';
import { Socket } from 'node:net';

// Preloaded into each measured server, so that every peer is counted the same way.
// It runs only when a client comes or goes and when a signal asks for the totals.

/** @type {Set<Socket>} */
const clients = new Set();
let sentToDeparted = 0;

subscribe('net.server.socket', (message) => {
  if (!(message instanceof Object && 'socket' in message && message.socket instanceof Socket))
    return;
  const { socket } = message;
  clients.add(socket);
  socket.once('close', () => {
    clients.delete(socket);
    sentToDeparted += socket.bytesWritten;
  });
});

function report() {
  const { user, system } = process.cpuUsage();
  const bytes = [...clients].reduce((sum, client) => sum + client.bytesWritten, sentToDeparted);
  const { rss, heapUsed, external } = process.memoryUsage();
  console.log(`usage ${user + system} ${bytes} ${rss} ${heapUsed} ${external}`);
}

process.on('SIGUSR2', report).on('SIGHUP', () => {
  globalThis.gc?.();
  report();
});
