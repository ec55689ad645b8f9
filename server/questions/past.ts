import { z } from 'zod';
import { newsOf, project } from '#shared/engine/projection.ts';
import { refuse } from '#shared/engine/result.ts';
import { ROLES } from '#shared/engine/viewer.ts';
import type { Beat } from '#shared/protocol/questions.ts';
import { isCurtained } from '#shared/table/broadcast/broadcast.ts';
import type { Question } from './question.ts';

const BEATS_PER_PAGE = 300;

export const timeline: Question<'timeline'> = {
  roles: ROLES,
  input: z.object({}),
  async answer({ room, viewer }) {
    return {
      ok: true,
      answer: { founded: await room.archive.founded(), marks: room.state.marksFor(viewer) },
    };
  },
};

export const moment: Question<'moment'> = {
  roles: ROLES,
  input: z.object({ at: z.number() }),
  async answer({ room, viewer }, { at }) {
    const state = await room.archive.stateAt(at);
    if (state.latest === 0) return refuse('This table was not there yet.', 'at');
    if (isCurtained(state.records, viewer)) return { ok: true, answer: [] };
    return { ok: true, answer: project(room.game.kinds, state, viewer) };
  },
};

/** Projects old commits by the same functions as live ones, so a replay can show nothing more. */
export const replay: Question<'replay'> = {
  roles: ROLES,
  input: z.object({ after: z.number(), until: z.number() }),
  async answer({ room: { archive, game }, viewer }, { after, until }) {
    const state = await archive.stateAt(after);
    const beats: Beat[] = [];
    for await (const commit of archive.after(after)) {
      if (commit.at > until) break;
      const fresh = isCurtained(state.records, viewer);
      const frame = newsOf(game, state.records, commit).frameFor(viewer);
      state.apply(commit);
      if (frame.length === 0 || isCurtained(state.records, viewer)) continue;
      if (beats.length === BEATS_PER_PAGE) return { ok: true, answer: { beats, more: true } };
      const { at } = commit;
      beats.push(fresh ? { at, frame: project(game.kinds, state, viewer), fresh } : { at, frame });
    }
    return { ok: true, answer: { beats, more: false } };
  },
};
