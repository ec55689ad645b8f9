import { broadcastOf } from '#shared/engine/broadcast.ts';
import type { Commit } from '#shared/engine/commit.ts';
import { parseInput } from '#shared/engine/parse-input.ts';
import { viewsOf } from '#shared/engine/projection.ts';
import { type Refusal, refuse } from '#shared/engine/result.ts';
import type { Answer } from '#shared/protocol/events.ts';
import { ballotSchema, envelopeSchema, signalSchema } from '#shared/protocol/schemas.ts';
import { endOf, permittedPart, type Signal } from '#shared/table/map/signals/signals.ts';
import { REACTIONS } from '#shared/table/story/broadcast/broadcast.ts';
import { ONLY_LOOKING } from '../access/admission.ts';
import { guardFor } from '../errors.ts';
import { answerQuestion, isQuick } from '../questions/questions.ts';
import type { Services } from '../services.ts';
import { HistoryMissing } from '../storage/history-files.ts';
import type { Broadcaster } from './broadcaster.ts';
import type { Connection } from './connection.ts';
import { PACK_ABOVE } from './packing.ts';
import { type SessionSocket, UNREACHABLE } from './session.ts';

const REACTION_GAP_MS = 500;
const TOO_FAST = refuse('You are sending too much at once. Wait a few seconds, and try again.');

/** Handles everything that one socket sends. An error here affects no other socket. */
export function handleMessages(
  socket: SessionSocket,
  connection: Connection,
  broadcaster: Broadcaster,
  { limiter, log, onCommand }: Services,
): void {
  const { room, viewer, admitted, viewAs } = socket.data;
  const guard = guardFor(log, room.id);
  const report = (error: unknown) => log.error({ err: error, table: room.id }, 'a message failed');
  const writer = { ...admitted, table: room.id, address: connection.address };
  const charge = (commit: Commit) => limiter.writes.spend(writer, commit);
  const asker = [connection.address, `${room.id} ${admitted.role}`, socket.id];

  let unanswered = 0;

  /** Returns undefined, without running the work, if the socket is over a limit. */
  async function rateLimited<T>(rate: 'commands' | 'questions', work: () => Promise<T>) {
    if (!limiter.hasRoom('unanswered', unanswered)) return undefined;
    unanswered++;
    try {
      return (await limiter.spend(rate, socket.id)) === 0 ? await work() : undefined;
    } finally {
      unanswered--;
    }
  }

  async function runCommand(envelope: unknown): Promise<Answer> {
    if (viewAs) return refuse(ONLY_LOOKING);
    const parsed = parseInput(envelopeSchema, envelope);
    if (!parsed.ok) return parsed;
    const { command, count, again, client = socket.data.client } = parsed.value;
    // The sender includes the seat, so a forged client id cannot affect another seat.
    const receipt = { sender: `${admitted.seat}/${client}`, count };
    const answer = await rateLimited('commands', () =>
      room.run(socket.data, command, receipt, again, charge),
    );
    // A refusal would wrongly tell the client that the first copy of a resent command did nothing.
    return answer ?? (again ? 'unknown' : TOO_FAST);
  }

  socket.on('command', async (envelope, ack) => {
    if (typeof ack !== 'function') return;
    const answered = onCommand?.();
    const answer = await runCommand(envelope).catch((error): Answer => {
      report(error);
      return 'unknown';
    });
    guard(() => connection.sendUnshared(() => ack(answer)));
    answered?.(answer);
  });

  const answerWhenFree = (question: unknown) =>
    isQuick(question)
      ? answerQuestion(socket.data, question)
      : limiter.pastReads.run(asker, async () =>
          socket.connected ? answerQuestion(socket.data, question) : undefined,
        );

  socket.on('question', async (question, ack) => {
    if (typeof ack !== 'function') return;
    const reply = await rateLimited('questions', () => answerWhenFree(question)).catch(
      (error): Refusal => {
        report(error);
        return refuse(error instanceof HistoryMissing ? error.message : UNREACHABLE.message);
      },
    );
    guard(() =>
      connection.sendLarge(socket, reply ?? TOO_FAST, PACK_ABOVE.answer, (sent) => ack(sent)),
    );
  });

  if (viewAs) return;

  const endings = new Map<Signal['type'], Signal | undefined>();
  async function relay(sent: unknown): Promise<void> {
    if ((await limiter.spend('signals', socket.id)) > 0 || socket.disconnected) return;
    const parsed = signalSchema.safeParse(sent).data;
    const signal = parsed && permittedPart(viewsOf(room.state.records, viewer), viewer, parsed);
    if (!signal) return;
    endings.set(signal.type, endOf(signal));
    broadcaster.relay(socket, signal);
  }
  socket.on('signal', (sent) => void relay(sent).catch(report));
  socket.on('disconnect', () => {
    for (const ending of endings.values())
      if (ending) guard(() => broadcaster.relay(socket, ending));
  });

  if (viewer.role !== 'spectator') return;

  let reacted = -Infinity;
  socket.on('react', (sent) => {
    const reaction = REACTIONS.find((one) => one === sent);
    const { reactions, card } = broadcastOf(room.state.records);
    const welcome = reactions && card === null;
    if (!reaction || !welcome || performance.now() - reacted < REACTION_GAP_MS) return;
    reacted = performance.now();
    broadcaster.react(reaction);
    broadcaster.audience.cheer(socket.id);
  });
  socket.on('vote', (sent) => {
    const ballot = ballotSchema.safeParse(sent).data;
    if (ballot) broadcaster.audience.vote(socket.id, ballot);
  });
}
