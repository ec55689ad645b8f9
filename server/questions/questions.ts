import { z } from 'zod';
import { type Entry, entriesTo } from '#shared/engine/entry.ts';
import { asId } from '#shared/engine/id.ts';
import { parseInput } from '#shared/engine/parse-input.ts';
import { refuse } from '#shared/engine/result.ts';
import { KILOBYTE, sizeOf } from '#shared/engine/size.ts';
import { ROLES, type Role, type Viewer } from '#shared/engine/viewer.ts';
import type { Beat, Questions, Reply } from '#shared/protocol/questions.ts';
import { describeLastStep } from '#shared/table/history/undo.ts';
import { readChanges, readPage, searchPages } from '#shared/table/story/handouts/reading.ts';
import type { Room } from '../rooms/room.ts';
import { highlightsFor } from './highlights.ts';
import { pastFor } from './past.ts';

/** A page of an answer ends once what it holds has reached this size. */
const PAGE_BYTES = 512 * KILOBYTE;
const BEATS_PER_PAGE = 300;
const ENTRIES_PER_PAGE = 100;
const LONGEST_QUERY = 200;

interface Asker {
  readonly room: Room;
  readonly viewer: Viewer;
}

interface Question<Type extends keyof Questions> {
  readonly roles: readonly Role[];
  /** It reads only the present, so it need not wait for those who read the past. */
  readonly isQuick?: true;
  readonly input: z.ZodType<Questions[Type]['input']>;
  answer(asker: Asker, input: Questions[Type]['input']): Promise<Reply<Questions[Type]['answer']>>;
}

const clock: Question<'clock'> = {
  roles: ROLES,
  isQuick: true,
  input: z.object({}),
  answer: async () => ({ ok: true, answer: Date.now() }),
};

const timeline: Question<'timeline'> = {
  roles: ROLES,
  input: z.object({}),
  async answer({ room: { history, state }, viewer }) {
    const marks = state.withheld.marksFor(viewer, state.marksFor(viewer));
    return { ok: true, answer: { founded: await history.startTime(), marks } };
  },
};

const moment: Question<'moment'> = {
  roles: ROLES,
  input: z.object({ at: z.number() }),
  async answer({ room, viewer }, { at }) {
    const past = await pastFor(room, viewer, at);
    if (!past.tableExists) return refuse('This table was not there yet.', 'at');
    return { ok: true, answer: past.everything() };
  },
};

/** Projects old commits by the same functions as live ones, so a replay can show nothing more. */
const replay: Question<'replay'> = {
  roles: ROLES,
  input: z.object({ after: z.number(), until: z.number() }),
  async answer({ room, viewer }, { after, until }) {
    const past = await pastFor(room, viewer, after);
    const beats: Beat[] = [];
    let bytes = 0;
    for await (const commit of room.history.after(after)) {
      if (commit.at > until) break;
      const beat = { at: commit.at, ...past.play(commit) };
      if (beat.frame.length === 0) continue;
      if (beats.length === BEATS_PER_PAGE || bytes >= PAGE_BYTES)
        return { ok: true, answer: { beats, more: true } };
      beats.push(beat);
      bytes += sizeOf(beat);
    }
    return { ok: true, answer: { beats, more: false } };
  },
};

const log: Question<'log'> = {
  roles: ROLES,
  input: z.object({ until: z.number() }),
  async answer({ room, viewer }, { until }) {
    const entries: Entry[] = [];
    const { withheld } = room.state;
    let bytes = 0;
    for await (const { posts } of room.history.backFrom(until)) {
      const told = withheld.entriesFor(viewer, entriesTo(viewer, posts));
      if (told.length === 0) continue;
      // A page ends between commits, and reaches past `until` so that asking again makes progress.
      const full =
        (entries.length >= ENTRIES_PER_PAGE || bytes >= PAGE_BYTES) && entries[0]?.at !== until;
      if (full) return { ok: true, answer: { entries, more: true } };
      entries.unshift(...told);
      bytes += sizeOf(told);
    }
    return { ok: true, answer: { entries, more: false } };
  },
};

const recap: Question<'recap'> = {
  roles: ROLES,
  input: z.object({ at: z.number(), as: z.enum(['player', 'spectator']).optional() }),
  answer: async ({ room, viewer }, { at, as }) => ({
    ok: true,
    answer: { highlights: await highlightsFor(room, viewer, at, as) },
  }),
};

const story: Question<'story'> = {
  roles: ['gm'],
  input: z.object({}),
  async answer({ room: { game, state } }) {
    const kinds = game.kinds.filter(({ outsideUndo }) => !outsideUndo);
    return {
      ok: true,
      answer: Object.fromEntries(kinds.map((kind) => [kind.name, state.records.all(kind)])),
    };
  },
};

const lastStep: Question<'last-step'> = {
  roles: ['gm'],
  input: z.object({}),
  answer: async ({ room, viewer }) => ({ ok: true, answer: describeLastStep(room.state, viewer) }),
};

const NO_PAGE = refuse('That page has been deleted or withdrawn.', 'handout');
const handout = z.string().max(64);

const page: Question<'page'> = {
  roles: ROLES,
  isQuick: true,
  input: z.object({ handout }),
  async answer({ room, viewer }, input) {
    const answer = readPage(room.state.records, viewer, asId(input.handout));
    return answer ? { ok: true, answer } : NO_PAGE;
  },
};

const pageChanges: Question<'page-changes'> = {
  roles: ROLES,
  isQuick: true,
  input: z.object({ handout, since: z.int().min(0) }),
  async answer({ room, viewer }, input) {
    const answer = readChanges(room.state.records, viewer, asId(input.handout), input.since);
    return answer ? { ok: true, answer } : NO_PAGE;
  },
};

const pageSearch: Question<'page-search'> = {
  roles: ROLES,
  isQuick: true,
  input: z.object({ query: z.string().max(LONGEST_QUERY) }),
  answer: async ({ room, viewer }, { query }) => ({
    ok: true,
    answer: searchPages(room.state.records, viewer, query),
  }),
};

export const QUESTIONS: ReadonlyMap<string, Question<keyof Questions>> = new Map(
  Object.entries({
    clock,
    story,
    'last-step': lastStep,
    log,
    timeline,
    moment,
    replay,
    recap,
    page,
    'page-changes': pageChanges,
    'page-search': pageSearch,
  } satisfies {
    [Type in keyof Questions]: Question<Type>;
  }),
);

const typed = z.object({ type: z.string().max(64) });

const questionOf = (asked: unknown) => QUESTIONS.get(typed.safeParse(asked).data?.type ?? '');

export const isQuick = (asked: unknown): boolean => questionOf(asked)?.isQuick ?? false;

export async function answerQuestion(asker: Asker, asked: unknown): Promise<Reply<unknown>> {
  const question = questionOf(asked);
  if (!question) return refuse('The server knows no such question.', 'type');
  if (!question.roles.includes(asker.viewer.role)) return refuse('Your seat cannot ask for that.');
  const input = parseInput(question.input, asked);
  return input.ok ? question.answer(asker, input.value) : input;
}
