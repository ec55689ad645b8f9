import { createServer } from 'node:http';
import { Server } from 'socket.io';

// The floor: it passes each move to everyone at the table, checking and keeping nothing.
const http = createServer();
const io = new Server(http);

io.on('connection', async (socket) => {
  const { table } = socket.handshake.auth;
  socket.on('move', (move, acknowledge) => {
    io.to(table).emit('moved', move);
    acknowledge(true);
  });
  await socket.join(table);
});

http.listen(Number(process.argv[2]), '127.0.0.1', () => console.log('Relay is ready'));
