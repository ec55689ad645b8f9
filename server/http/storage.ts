import { type Context, Hono } from 'hono';
import { GM } from '#shared/table/core/table/command.ts';
import { clearUnusedTiles, deleteUnused, storageReport } from '../assets/usage.ts';
import type { Services } from '../services.ts';
import { atTable, ownerOnly, type TableEnv } from './middleware.ts';

const CHANGED = 'What is unused has just changed, so nothing was deleted. Check the list again.';

/** Shows the GM what a table takes on disk, and frees what nothing uses. */
export function storageRoutes({ rooms, assets }: Services) {
  const report = async (c: Context<TableEnv>) =>
    c.json(await storageReport(assets, c.var.room), 200, { 'Cache-Control': 'no-store' });
  return new Hono<TableEnv>()
    .get('/storage', atTable(rooms, GM), report)
    .delete('/storage/unused-tiles', atTable(rooms, GM), async (c) => {
      await clearUnusedTiles(assets, c.var.room);
      return report(c);
    })
    .delete('/storage/unused', atTable(rooms, GM), ownerOnly, async (c) => {
      const deleted = await deleteUnused(assets, c.var.room, c.req.query('version'));
      return deleted ? report(c) : c.json({ error: CHANGED }, 409);
    });
}
