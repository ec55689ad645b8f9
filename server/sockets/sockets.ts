import type { Server as HttpServer } from 'node:http';
import type { Logger } from 'pino';
import { Server } from 'socket.io';
import { parseInput } from '#shared/engine/parse-input.ts';
import { viewsOf } from '#shared/engine/projection.ts';
import { refuse } from '#shared/engine/result.ts';
import { NewerFormatError } from '#shared/engine/table-state.ts';
import { LARGEST_MESSAGE, type Rebuff } from '#shared/protocol/events.ts';
import { envelopeSchema, signalSchema } from '#shared/protocol/schemas.ts';
import { broadcastOf, REACTIONS } from '#shared/table/broadcast/broadcast.ts';
import { endOf, permittedPart, type Signal } from '#shared/table/signals.ts';
import { answerQuestion } from '../questions/questions.ts';
import { ONLY_LOOKING } from '../rooms/guise.ts';
import type { Room } from '../rooms/room.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { admit, UNREACHABLE } from './admit.ts';
import { Gathering } from './gathering.ts';
import type { GuestServer, GuestSocket } from './guest-socket.ts';

export function serveSockets(http: HttpServer, rooms: Rooms, log: Logger): GuestServer {
  const io: GuestServer = new Server(http, {
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: LARGEST_MESSAGE,
    pingInterval: 10_000,
    pingTimeout: 10_000,
  });
  const gatherings = new WeakMap<Room, Gathering>();

  async function vet(socket: GuestSocket): Promise<Error | undefined> {
    const outcome = await admit(rooms, socket.handshake.auth).catch((error): Rebuff => {
      if (error instanceof NewerFormatError) return { code: 'refused', message: error.message };
      log.error({ err: error }, 'could not open a table');
      return UNREACHABLE;
    });
    if ('code' in outcome) return Object.assign(new Error(outcome.message), { data: outcome });
    socket.data = outcome;
    return undefined;
  }

  io.use((socket, next) => void vet(socket).then(next));
  io.on('connection', (socket) => {
    const { room } = socket.data;
    const gathering = gatherings.get(room) ?? new Gathering(io, room);
    gatherings.set(room, gathering);
    gathering.welcome(socket);
    takeCommands(socket);
    takeQuestions(socket, log);
    if (socket.data.guise) return;
    takeSignals(socket, gathering);
    takeReactions(socket, gathering);
  });
  return io;
}

function takeCommands(socket: GuestSocket): void {
  const { room, viewer, sender, guise } = socket.data;
  socket.on('command', async (envelope, answer) => {
    if (typeof answer !== 'function') return;
    if (guise) return void answer(refuse(ONLY_LOOKING));
    const parsed = parseInput(envelopeSchema, envelope);
    if (!parsed.ok) return void answer(parsed);
    const { command, count, again } = parsed.value;
    answer(await room.run(viewer, command, { sender, count }, again));
  });
}

function takeQuestions(socket: GuestSocket, log: Logger): void {
  socket.on('question', async (question, reply) => {
    if (typeof reply !== 'function') return;
    reply(
      await answerQuestion(socket.data, question).catch((error) => {
        log.error({ err: error }, 'could not answer a question');
        return refuse(UNREACHABLE.message);
      }),
    );
  });
}

function takeSignals(socket: GuestSocket, gathering: Gathering): void {
  const { room, viewer } = socket.data;
  const endings = new Map<Signal['type'], Signal | undefined>();
  socket.on('signal', (sent) => {
    const parsed = signalSchema.safeParse(sent).data;
    const signal = parsed && permittedPart(viewsOf(room.state.records, viewer), viewer, parsed);
    if (!signal) return;
    endings.set(signal.type, endOf(signal));
    gathering.relay(socket, signal);
  });
  socket.on('disconnect', () => {
    for (const ending of endings.values()) if (ending) gathering.relay(socket, ending);
  });
}

const REACTION_GAP_MS = 500;

function takeReactions(socket: GuestSocket, gathering: Gathering): void {
  const { room, viewer } = socket.data;
  let last = -Infinity;
  socket.on('react', (sent) => {
    const reaction = REACTIONS.find((one) => one === sent);
    const welcome = viewer.role === 'spectator' && broadcastOf(room.state.records).reactions;
    if (!reaction || !welcome || performance.now() - last < REACTION_GAP_MS) return;
    last = performance.now();
    gathering.react(reaction);
  });
}
