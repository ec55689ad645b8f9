import { z } from 'zod';
import { refuse } from '../../../engine/result.ts';
import { EVERYONE } from '../../../engine/viewer.ts';
import { narrate } from '../../core/actors/narrate.ts';
import { command, GM, idField, lineField } from '../../core/table/command.ts';
import type { Feature } from '../../core/table/feature.ts';
import { whyUnseen } from '../broadcast/broadcast.ts';
import { Cheers, CheersAward, cheersOf, fillMeter, meterState } from './cheers.ts';
import { followPause, POLL_LIMITS, Poll, pollOf, removePoll, whyNoPoll } from './poll.ts';

export const pollField = idField<'poll'>();

const wording = {
  question: lineField(POLL_LIMITS.question),
  options: z.array(lineField(POLL_LIMITS.option)).min(2).max(POLL_LIMITS.options),
};

export const storedPoll = z.object({
  ...wording,
  endsAt: z.number(),
  pausedAt: z.number().nullable(),
  result: z.array(z.int().min(0)).max(POLL_LIMITS.options).nullable(),
});

const cheerCommands = [
  command({
    type: 'cheers.set',
    input: z.object({ on: z.boolean() }),
    roles: GM,
    undo: false,
    run: ({ tx, truth }, { on }) => void tx.put(Cheers, { ...cheersOf(truth), on }),
  }),
  // For an audience that cheers somewhere else, such as in the room or in a stream's chat.
  command({
    type: 'cheers.fill',
    input: z.object({}),
    roles: GM,
    undo: false,
    run(play) {
      if (meterState(play.truth) === 'off') return refuse('The cheer meter is off.');
      return fillMeter(play, cheersOf(play.truth).fills);
    },
  }),
  command({
    type: 'cheers.award',
    input: z.object({}),
    roles: GM,
    undo: 'Hand over the cheers',
    run(play) {
      const { tx, truth, rules } = play;
      if (meterState(truth) !== 'full') return refuse('The cheer meter is not full.');
      const objection = whyUnseen(truth);
      if (objection) return refuse(objection);
      tx.put(CheersAward, { id: 'cheers-award', fill: cheersOf(truth).fills });
      const reward = rules.cheerReward ? `: ${rules.cheerReward.describe(truth)}` : '';
      const entry = { type: 'cheers.awarded', text: `The crowd’s cheers lift the team${reward}!` };
      narrate(play, { ...entry, ...rules.cheerReward?.give(play) }, entry);
      return undefined;
    },
  }),
] as const;

const pollCommands = [
  command({
    type: 'poll.start',
    input: z.object({
      ...wording,
      seconds: z.int().min(POLL_LIMITS.seconds.least).max(POLL_LIMITS.seconds.most).default(60),
    }),
    roles: GM,
    undo: false,
    run(play, { question, options, seconds }) {
      const objection = whyNoPoll(play.truth);
      if (objection) return refuse(objection);
      if (new Set(options.map((one) => one.normalize().toLowerCase())).size < options.length)
        return refuse('Two of the answers are the same.', 'options');
      const last = pollOf(play.truth);
      if (last) removePoll(play, last.id);
      const clock = { endsAt: play.now + seconds * 1000, pausedAt: null };
      play.tx.put(Poll, { id: play.newId<'poll'>(), question, options, ...clock, result: null });
      play.post(EVERYONE, { type: 'audience.asked', text: `The audience is asked: ${question}` });
      return undefined;
    },
  }),
  // Only the server knows the votes, so this runs the clock out and the server closes the poll.
  command({
    type: 'poll.end',
    input: z.object({ poll: pollField }),
    roles: GM,
    undo: false,
    run({ tx, truth, now }, { poll: id }) {
      const poll = tx.get(Poll, id);
      if (!poll) return refuse('That poll is over.');
      const objection = whyUnseen(truth);
      if (objection) return refuse(objection);
      tx.update(Poll, id, { endsAt: Math.min(poll.endsAt, now) });
      return undefined;
    },
  }),
  command({
    type: 'poll.remove',
    input: z.object({ poll: pollField }),
    roles: GM,
    undo: false,
    run(play, { poll: id }) {
      if (play.tx.get(Poll, id)?.result === null)
        play.post(EVERYONE, { type: 'audience.cancelled', text: 'The GM cancelled the poll.' });
      return removePoll(play, id);
    },
  }),
] as const;

export const audienceFeature = {
  kinds: [Cheers, CheersAward, Poll],
  commands: [...cheerCommands, ...pollCommands],
  trigger: followPause,
} as const satisfies Feature;
