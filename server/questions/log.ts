import { z } from 'zod';
import type { Entry } from '#shared/engine/entry.ts';
import { isIn, ROLES } from '#shared/engine/viewer.ts';
import type { Question } from './question.ts';

const PAGE = 100;

export const log: Question<'log'> = {
  roles: ROLES,
  input: z.object({ until: z.number() }),
  async answer({ room, viewer }, { until }) {
    const entries: Entry[] = [];
    for await (const { posts } of room.archive.backFrom(until)) {
      const told = posts.filter(({ audience }) => isIn(audience, viewer)).map(({ entry }) => entry);
      // A page ends between commits, and reaches past `until` so that asking again makes progress.
      const full = entries.length >= PAGE && entries[0]?.at !== until;
      if (full && told.length > 0) return { ok: true, answer: { entries, more: true } };
      entries.unshift(...told);
    }
    return { ok: true, answer: { entries, more: false } };
  },
};
