import { createServer } from 'node:http';
import { ClassicLevel } from 'classic-level';
import { Server } from 'socket.io';

// The floor: it passes each move to everyone at the table, and checks nothing.
// Given a folder, it first writes the move to the disk, as any durable server must.
const [port, folder] = process.argv.slice(2);
const db = folder && new ClassicLevel(folder, { valueEncoding: 'json' });
const http = createServer();
const io = new Server(http);
let moves = 0;

io.on('connection', async (socket) => {
  const { table } = socket.handshake.auth;
  socket.on('move', async (move, acknowledge) => {
    if (db) await db.put(`${table}/${++moves}`, move, { sync: true });
    io.to(table).emit('moved', move);
    acknowledge(true);
  });
  await socket.join(table);
});

http.listen(Number(port), '127.0.0.1', () => console.log('Relay is ready'));
