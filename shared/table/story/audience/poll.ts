import { sum } from '../../../dice/die.ts';
import { broadcastOf } from '../../../engine/broadcast.ts';
import type { Id } from '../../../engine/id.ts';
import type { Kind, Views } from '../../../engine/kind.ts';
import { EVERYONE } from '../../../engine/viewer.ts';
import type { Play } from '../../core/table/system.ts';
import { listed, quantity } from '../../core/table/wording.ts';
import { whyUnseen } from '../broadcast/broadcast.ts';

export const POLL_LIMITS = {
  question: 100,
  option: 40,
  options: 4,
  seconds: { least: 10, most: 600 },
} as const;

export type PollId = Id<'poll'>;

/** The GM's question to the spectators. Votes are counted in the server's memory until it closes. */
export interface Poll {
  readonly id: PollId;
  readonly question: string;
  readonly options: readonly string[];
  /** When voting ends, or ended. */
  readonly endsAt: number;
  /** When the broadcast was paused, which stops the poll's clock. */
  readonly pausedAt: number | null;
  /** The votes for each option, once it has closed. */
  readonly result: readonly number[] | null;
}

export const Poll: Kind<'poll', Poll> = {
  name: 'poll',
  view: ({ id, question, options, endsAt, pausedAt, result }) => ({
    id,
    question,
    options,
    endsAt,
    pausedAt,
    result,
  }),
  outsideUndo: true,
};

/** A table has one poll at most. */
export const pollOf = (views: Views): Poll | undefined => views.all(Poll)[0];

export function whyNoPoll(views: Views): string | undefined {
  if (pollOf(views)?.result === null) return 'A poll is open. End it before you start another.';
  return whyUnseen(views);
}

export const votesInWords = (count: number): string => quantity(count, 'vote');

export const percentOf = (count: number, votes: readonly number[]): number =>
  count && Math.round((100 * count) / sum(votes));

/** Whether an option has the most votes, alone or in a tie. */
export const leads = (count: number, votes: readonly number[]): boolean =>
  count > 0 && count === Math.max(...votes);

export function outcomeOf({ options }: Poll, votes: readonly number[]): string {
  const winners = options.filter((_, n) => leads(votes[n] ?? 0, votes)).map((one) => `“${one}”`);
  if (winners.length === 0) return 'Nobody voted.';
  return winners.length === 1
    ? `The audience chose ${listed(winners)}.`
    : `The audience is split between ${listed(winners)}.`;
}

/** Stores and logs the result, unless the poll has one already or is paused. */
export function closePoll(play: Play, id: PollId, votes: readonly number[]): undefined {
  const poll = play.tx.get(Poll, id);
  if (!poll || poll.result || poll.pausedAt !== null) return;
  play.tx.update(Poll, id, { result: votes, endsAt: play.now });
  play.post(EVERYONE, {
    type: 'audience.voted',
    text: `“${poll.question}” ${outcomeOf(poll, votes)}`,
    lines: poll.options.map((option, n) => {
      const count = votes[n] ?? 0;
      return { text: `${option}: ${votesInWords(count)}, ${percentOf(count, votes)}%` };
    }),
  });
}

export function removePoll({ tx }: Play, id: PollId): undefined {
  if (tx.get(Poll, id)) tx.remove(Poll, id);
}

/** Stops the poll's clock when the broadcast is paused, and gives that time back when it resumes. */
export function followPause({ tx, now }: Play): void {
  for (const { id, endsAt, pausedAt } of tx.all(Poll)) {
    const isPaused = broadcastOf(tx).card !== null;
    if (isPaused && pausedAt === null) tx.update(Poll, id, { pausedAt: now });
    if (!isPaused && pausedAt !== null)
      tx.update(Poll, id, { pausedAt: null, endsAt: endsAt + now - pausedAt });
  }
}
