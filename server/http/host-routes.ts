import { open } from 'node:fs/promises';
import { Hono } from 'hono';
import { createMiddleware } from 'hono/factory';
import { z } from 'zod';
import type { DiskUse } from '#shared/protocol/host.ts';
import { tableIdField } from '#shared/protocol/schemas.ts';
import { replaceHostSecret } from '../access/host.ts';
import { guestTables, switchGuestTables } from '../access/host-policy.ts';
import { catalogOf } from '../backups/catalog.ts';
import { backUpNow, backupsFolder, findBackup, listBackups } from '../backups/folder.ts';
import { bytesAt, erase, freeBytes } from '../disk.ts';
import { errorText } from '../errors.ts';
import type { Services } from '../services.ts';
import { reserveFile } from '../storage/level-disk.ts';
import { gmSecretIn } from '../transfer/data-stores.ts';
import { restore } from '../transfer/unpack.ts';
import { readJson, smallBody, zipDownload } from './bodies.ts';
import { hostOnly } from './host-guards.ts';
import type { NodeEnv } from './middleware.ts';

const NO_TABLE = 'There is no such table. It may have been deleted.';
const FIXED = {
  flag: 'This server was started with --allow-guest-tables. Restart it without that flag.',
  'host-key': 'This server has a host key, which decides who may make tables.',
};

/** The host's view of the whole server. To export or delete a table, the host uses its GM link. */
export function hostRoutes(services: Services) {
  const { rooms, data, log } = services;
  const host = hostOnly(services);
  const catalog = catalogOf(services);
  return new Hono<NodeEnv>()
    .get('/tables', host, async (c) => c.json(await catalog.list()))
    .get('/tables/:table/link', host, async (c) => {
      const id = tableIdField.safeParse(c.req.param('table')).data;
      const room = id === undefined ? undefined : await rooms.get(id);
      const secret = room && gmSecretIn(room.state.records);
      return secret ? c.json({ secret }) : c.json({ error: NO_TABLE }, 404);
    })
    .get('/disk', host, async (c) => c.json(await diskUse(services)))
    .get('/guest-tables', host, (c) => c.json(guestTables(services)))
    .put('/guest-tables', host, smallBody, async (c) => {
      const input = await readJson(c, z.object({ allowed: z.boolean() }));
      const { setBy } = guestTables(services);
      if (setBy !== 'switch') return c.json({ error: FIXED[setBy] }, 409);
      await switchGuestTables(data, input.allowed);
      log.info(input, 'the host chose whether guests may make tables');
      return c.json(guestTables(services));
    })
    .post('/link', host, async (c) => {
      const secret = await replaceHostSecret(data);
      log.info('the host link was replaced');
      return c.json({ secret });
    })
    .route('/backups', backupRoutes(services));
}

async function diskUse({ data, assets }: Services): Promise<DiskUse> {
  const [backups, reserve] = [backupsFolder(data), reserveFile(data)];
  return {
    pictures: await assets.bytesByTable(),
    backups: await bytesAt(backups),
    reserve: await bytesAt(reserve),
    other: await bytesAt(data, new Set([backups, reserve, assets.root])),
    free: await freeBytes(data),
  };
}

function backupRoutes(services: Services) {
  const { rooms, data, log } = services;
  const host = hostOnly(services);
  const atBackup = createMiddleware<{ Variables: { path: string } }>(async (c, next) => {
    const path = await findBackup(data, c.req.param('backup') ?? '');
    if (!path) return c.json({ error: 'There is no such backup. It may have been deleted.' }, 404);
    c.set('path', path);
    return next();
  });
  /** Whoever asks while a backup is being made is given that one. */
  let making: Promise<string> | undefined;

  return new Hono()
    .get('/', host, async (c) => c.json(await listBackups(services)))
    .post('/', host, async (c) => {
      making ??= backUpNow(services).finally(() => {
        making = undefined;
      });
      try {
        return c.json({ name: await making }, 201);
      } catch (err) {
        log.warn({ err }, 'could not make the backup that the host asked for');
        return c.json({ error: `No backup was made. ${errorText(err)}` }, 503);
      }
    })
    .get('/:backup', host, atBackup, async (c) => {
      const file = await open(c.var.path);
      return zipDownload(c, file.createReadStream(), c.req.param('backup'));
    })
    .delete('/:backup', host, atBackup, async (c) => {
      await erase(c.var.path);
      return c.json({ deleted: c.req.param('backup') });
    })
    .post('/:backup/restore/:table', host, atBackup, async (c) => {
      const id = c.req.param('table');
      const { tables, failures } = await rooms.restoring(id, () =>
        restore(services, c.var.path, id),
      );
      const [table] = tables;
      const problems = failures.map(({ reason }) => reason);
      if (!table && problems.length > 0) return c.json({ error: problems.join(' ') }, 409);
      if (!table) return c.json({ error: 'That backup does not hold this table.' }, 404);
      if (table.restored) log.info({ table: id }, 'a table was restored');
      return c.json({ restored: table.restored, problems });
    });
}
