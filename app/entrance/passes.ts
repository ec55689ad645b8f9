import * as z from 'zod/mini';
import { ROLES } from '#shared/engine/viewer.ts';

const pass = z.object({
  table: z.string(),
  tableName: z.string(),
  role: z.enum(ROLES),
  secret: z.string(),
  /** Resumes the seat. A player who has not yet given a name has none. */
  key: z.optional(z.string()),
  usedAt: z.number(),
});

/** What this browser keeps of a link that the server has accepted. */
export type Pass = z.infer<typeof pass>;

const PREFIX = 'rollcall.pass.';

/** One item a pass, so that two tabs never write over each other's. */
export function keepPass(kept: Omit<Pass, 'usedAt'>) {
  localStorage.setItem(
    `${PREFIX}${kept.table}.${kept.role}`,
    JSON.stringify({ ...kept, usedAt: Date.now() }),
  );
}

/** The most recently used comes first. */
export function allPasses(): Pass[] {
  return Object.keys(localStorage)
    .filter((item) => item.startsWith(PREFIX))
    .flatMap(readPass)
    .sort((a, b) => b.usedAt - a.usedAt);
}

export const passesTo = (table: string) => allPasses().filter((kept) => kept.table === table);

function readPass(item: string): Pass[] {
  try {
    return [pass.parse(JSON.parse(localStorage.getItem(item) ?? ''))];
  } catch {
    // A damaged item must not lock this browser out of its other tables.
    return [];
  }
}
