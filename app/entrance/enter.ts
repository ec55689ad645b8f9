import { connect, JoinError, type Seat } from '#shared/client/index.ts';
import { linkTo } from '#shared/table/seats/link.ts';
import { tableOf } from '#shared/table/table.ts';
import type { Invitation } from './address.ts';
import { keepPass, passesTo } from './passes.ts';

export type Arrival =
  | { step: 'seated'; seat: Seat; tableName: string }
  | { step: 'name-needed'; tableName: string }
  | { step: 'no-secret' }
  | { step: Exclude<JoinError['code'], 'name-needed'>; message: string };

/** Asks the server for a seat, resuming the one this browser had, and keeps the pass if the link is good. */
export async function enter({ table, secret }: Invitation, name?: string): Promise<Arrival> {
  if (!secret) return { step: 'no-secret' };
  const key = passesTo(table).find((pass) => pass.secret === secret)?.key;
  try {
    const seat = await connect(linkTo(location.origin, table, secret), { name, key });
    const tableName = tableOf(seat.views).name;
    keepPass({ table, tableName, secret, role: seat.viewer.role, key: seat.key });
    return { step: 'seated', seat, tableName };
  } catch (error) {
    if (!(error instanceof JoinError)) throw error;
    if (error.code !== 'name-needed') return { step: error.code, message: error.message };
    const tableName = error.tableName ?? '';
    keepPass({ table, tableName, secret, role: 'player' });
    return { step: 'name-needed', tableName };
  }
}
