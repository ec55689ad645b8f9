import { ROLES, type Role } from '#shared/engine/viewer.ts';

/** What this browser keeps of a link that the server has accepted. */
export interface Pass {
  readonly table: string;
  readonly tableName: string;
  readonly role: Role;
  readonly secret: string;
  /** Resumes the seat. A player who has not yet given a name has none. */
  readonly key?: string;
  readonly usedAt: number;
}

const PREFIX = 'rollcall.pass.';
const itemOf = ({ table, role }: Pass) => `${PREFIX}${table}.${role}`;

/** One item a pass, so that two tabs never write over each other's. */
export function keepPass(kept: Omit<Pass, 'usedAt'>) {
  restorePass({ ...kept, usedAt: Date.now() });
}

export const restorePass = (pass: Pass) => localStorage.setItem(itemOf(pass), JSON.stringify(pass));

export const forgetPass = (pass: Pass) => localStorage.removeItem(itemOf(pass));

/** Drops every pass to a table that is no more. */
export function forgetTable(table: string) {
  for (const pass of passesTo(table)) forgetPass(pass);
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
    const pass: Pass = JSON.parse(localStorage.getItem(item) ?? '');
    return ROLES.includes(pass.role) ? [pass] : [];
  } catch {
    // A damaged item must not lock this browser out of its other tables.
    return [];
  }
}
