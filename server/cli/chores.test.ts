import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Assets } from '../assets/assets.ts';
import { testSeat, testServer, testStorage } from '../testing/in-process.ts';
import { blank, uploadTable } from '../testing/uploads.ts';
import { CHORES } from './chores.ts';

const chore = ({ store, data, url }, name, argument = '') =>
  CHORES.get(name).run({ store, assets: new Assets(data) }, argument, url);

test('the host can list tables and recover a GM link from any link', async () => {
  const server = await testServer();
  expect(await chore(server, 'list')).toMatch(/no tables/);
  await expect(chore(server, 'backup', join(server.data, 'b.zip'))).rejects.toThrow(/no tables/);
  const { id, links } = await server.newTable({ name: 'Friday' });
  expect(await chore(server, 'list')).toMatch(new RegExp(`^${id}  [\\d-]+  power-d6 +Friday$`));
  for (const typed of [id, ` ${id.toUpperCase()}`, links.player])
    expect(await chore(server, 'link', typed)).toBe(links.gm);
  await expect(chore(server, 'link', 'nope')).rejects.toThrow(/no table nope/);
});

test('a backup restores on the other store with its links, seats and pictures', async () => {
  const { server, links, player, post } = await uploadTable();
  const { url } = await post('/images?for=portrait', await blank(9, 9).png().toBuffer());
  await server.newTable();
  const [early, late] = ['early.zip', 'late.zip'].map((name) => join(server.data, name));
  await chore(server, 'backup', early);
  await player.send({ type: 'chat.say', text: 'Later' });
  await chore(server, 'backup', late);

  const other = await testServer(await testStorage('redis'));
  await writeFile(`${late}.cut`, (await readFile(late)).subarray(0, 2000));
  await expect(chore(other, 'restore', `${late}.cut`)).rejects.toThrow(/cut off/);
  expect(await other.store.tables()).toEqual([]);

  const restored = async (file) =>
    (await chore(other, 'restore', file)).split('restored').length - 1;
  expect([await restored(early), await restored(late), await restored(early)]).toEqual([2, 1, 0]);
  const back = await testSeat(links.player.replace(server.url, other.url), { key: player.key });
  expect([back.viewer, back.all('entry')]).toEqual([player.viewer, player.all('entry')]);
  expect((await fetch(other.url + url)).status).toBe(200);
});

test('a backup from the wrong data folder says so, and replaces no other', async () => {
  const { server, gm, post } = await uploadTable();
  const picture = await blank(200, 200).png().toBuffer();
  await post('/scenes', picture);
  const image = (await post('/images?for=handout', picture)).url.split('/').at(-1);
  await gm.send({ type: 'handout.write', title: 'Clue', text: '', image });
  const [good, bare] = ['good.zip', 'bare.zip'].map((name) => join(server.data, name));
  expect(await chore(server, 'backup', good)).not.toContain('lacks');
  const before = await readFile(good);

  const astray = { ...server, data: join(server.data, 'elsewhere') };
  await expect(chore(astray, 'backup', good)).rejects.toThrow('--data lacks: 2.');
  expect(await readFile(good)).toEqual(before);
  expect(await chore(astray, 'backup', bare)).toContain('--data lacks: 2.');
});
