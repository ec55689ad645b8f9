import { Server } from 'boardgame.io/dist/cjs/server.js';
import { game } from './boardgame-game.mjs';

await Server({ games: [game], origins: [] }).run({ port: Number(process.argv[2]) });
console.log('boardgame.io is ready');
