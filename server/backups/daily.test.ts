import { mkdir, readdir, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TestTable } from '#shared/testing/test-table.ts';
import { freeBytes } from '../disk.ts';
import { appendUnreadable, storeTable, testStores } from '../testing/data-stores.ts';
import { restore } from '../transfer/unpack.ts';
import { DailyBackups } from './daily.ts';
import { backupsFolder } from './folder.ts';

const [ONE, TWO] = ['aaaaaaaaaa', 'bbbbbbbbbb'];
const march = (day: number, year = 2027) => new Date(year, 2, day, 20);

/** Two tables, one with a map, of which two backups are kept. */
async function host() {
  const stores = await testStores();
  const table = new TestTable('power-d6');
  await storeTable(stores, TWO, table.commits);
  table.hang();
  await storeTable(stores, ONE, table.commits);
  const maps = join(stores.data, 'assets', ONE, 'maps');
  await mkdir(maps, { recursive: true });
  await writeFile(join(maps, 'map'), 'pixels');
  const [daily, folder] = [new DailyBackups(stores, 2, 0), backupsFolder(stores.data)];
  /** Runs the server on some days of March, and gives the days whose backups are left. */
  async function runOn(...days: number[]) {
    for (const day of days) await daily.makeIfDue(march(day));
    return (await readdir(folder)).sort().map((name) => Number(name.slice(17, 19)));
  }
  return { stores, daily, folder, maps, runOn };
}

test('a laptop that runs once a week keeps its newest backups, private and restorable', async () => {
  const { daily, runOn } = await host();
  expect(await runOn(1, 8, 15)).toEqual([8, 15]);
  expect(await daily.makeIfDue(march(15))).toBeUndefined();
  const [{ path }] = await daily.list(march(15));
  expect((await stat(path)).mode & 0o777).toBe(0o600);
  expect((await restore(await testStores(), path)).tables).toHaveLength(2);
});

test.each([
  ['is unreadable', ({ stores }) => appendUnreadable(stores, ONE)],
  ['has lost a picture', ({ maps }) => rm(maps, { recursive: true })],
  ['is lost', ({ stores }) => Object.assign(stores.store, { tables: async () => [TWO] })],
])('the last good copy stays when a table %s', async (_, harm) => {
  const server = await host();
  await server.runOn(1, 2);
  await harm(server);
  expect(await server.runOn(3, 4, 5)).toEqual([2, 4, 5]);
});

test('deleted tables leave the backups, even the last ones', async () => {
  const { stores, runOn } = await host();
  await runOn(1);
  for (const id of [ONE, TWO]) await stores.store.remove(id);
  expect(await runOn(2, 3)).toEqual([2, 3]);
});

test('a backup dated by a wrong clock neither stops nor outlasts the others', async () => {
  const { daily, runOn } = await host();
  await daily.makeIfDue(march(30, 2028));
  expect(await runOn(1, 2)).toEqual([1, 2]);
});

test('another node’s draft is waited for, and an abandoned one is cleared', async () => {
  const { folder, runOn } = await host();
  await runOn(1);
  const draft = join(folder, 'rollcall-2027-03-09.zip.other.partial');
  await writeFile(draft, '');
  expect(await runOn(2)).toEqual([1, 9]);
  await utimes(draft, 0, 0);
  expect(await runOn(2)).toEqual([1, 2]);
});

test('a nearly full disk gets no more, and keeps the newest', async () => {
  const { stores, runOn } = await host();
  await runOn(1, 2);
  const cramped = new DailyBackups(stores, 2, 2 * (await freeBytes(stores.data)));
  await expect(cramped.makeIfDue(march(3))).rejects.toThrow(/nearly full/);
  expect(await runOn()).toEqual([2]);
});

test('none is made of an empty server, or when none is wanted', async () => {
  expect(await new DailyBackups(await testStores(), 2, 0).makeIfDue()).toBeUndefined();
  const { stores, runOn } = await host();
  await runOn(1);
  await new DailyBackups(stores, 0, 0).makeIfDue(march(2));
  expect(await runOn()).toEqual([1]);
});
