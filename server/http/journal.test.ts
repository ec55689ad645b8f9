import { utimes } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { Assets } from '../assets/assets.ts';
import { testSeat, testServer } from '../testing/in-process.ts';
import { savedTable, storeSavedTable } from '../testing/saved-tables.ts';
import { blank, uploadTable } from '../testing/uploads.ts';
import { unzip } from '../testing/zips.ts';

test('an export holds what its reader may see, and a page’s pictures count as in use', async () => {
  const { server, gm, player, post } = await uploadTable();
  const png = await blank(20, 20).png().toBuffer();
  const names = [];
  for (let n = 0; n < 2; n++)
    names.push((await post('/images?for=handout', png)).url.split('/').at(-1));
  const [open, hidden] = names;
  const text = `![](${open})\n:::secret\n![Mole](${hidden})\n:::\n`;
  const pages = [
    { id: 'casefile', title: 'Case', folder: 'Moles', text },
    { title: 'Plans', text: 'Private' },
  ];
  await gm.send({ type: 'handout.add', pages });
  await gm.send({ type: 'handout.show', handout: 'casefile' });
  async function exported(seat, query = '') {
    const files = await unzip(await (await seat.fetch(`/journal${query}`)).arrayBuffer());
    return Object.entries(files).map(([path, body]) =>
      path.endsWith('.md') ? [path, `${body}`] : path,
    );
  }
  expect(await exported(gm)).toEqual([
    ['Moles/Case.md', text],
    ['Plans.md', 'Private'],
    `Moles/${open}`,
    `Moles/${hidden}`,
  ]);
  const forOthers = [['Case.md', `![](${open})\n`], open];
  expect([await exported(player), await exported(gm, '?secrets=omit')]).toEqual([
    forOthers,
    forOthers,
  ]);
  expect((await gm.fetch('/journal?secrets=no')).status).toBe(400);

  const assets = new Assets(server.data);
  for (const picture of await assets.list(gm.table)) await utimes(assets.pathOf(picture), 0, 0);
  expect((await (await gm.fetch('/storage')).json()).images.count).toBe(2);
});

test('a replay has neither a secret passage, nor words that were later made secret', async () => {
  const { gm, player } = await uploadTable();
  await gm.send({ type: 'handout.write', title: 'Case', text: 'Open\nmole' });
  const [{ id: handout }] = gm.all('handout');
  await gm.send({ type: 'handout.show', handout });
  await gm.send({ type: 'handout.edit', handout, revision: 0, splices: [[5, 5, ':::secret\n']] });
  const replay = JSON.stringify(await player.ask('replay', { after: 0, until: 1e15 }));
  expect([replay.includes('Case'), replay.includes('mole')]).toEqual([true, false]);
});

test('the notes and handouts of format 1 open as pages', async () => {
  const { commits } = savedTable(1, 'osr');
  const last = JSON.parse(commits.at(-1).body);
  const changes = commits.flatMap(({ body }) => JSON.parse(body).changes);
  const seat = changes.find(({ after }) => after?.key === 'Mina-seat-key-of-16').id;
  const notes = changes.findLast(({ kind }) => kind === 'gm-notes')?.after ?? null;
  const letter = { id: 'letter', title: 'Letter', text: 'Run\r\nfar', image: 'a.webp' };
  const written = [
    { kind: 'gm-notes', id: 'notes', before: notes, after: { id: 'notes', text: 'Twist' } },
    { kind: 'handout', id: 'letter', before: null, after: { ...letter, shown: { id: 's', seat } } },
  ];
  const commit = { format: 1, id: 'written', at: last.at + 1, changes: written, posts: [] };
  const server = await testServer();
  await storeSavedTable(server.store, 'old', {
    commits: [...commits, { id: commit.id, body: JSON.stringify(commit) }],
  });
  const gm = await testSeat(`${server.url}/t/old#gm`);
  const mina = await testSeat(`${server.url}/t/old#player`, { key: 'Mina-seat-key-of-16' });
  const read = async (who, handout) => (await who.ask('page', { handout })).answer?.text;
  expect([await read(gm, 'notes'), gm.get('gm-notes', 'notes').text]).toEqual(['Twist', 'Twist']);
  expect([await read(mina, 'notes'), await read(mina, 'letter')]).toEqual([undefined, letter.text]);
  expect(mina.get('handout', 'letter')).toMatchObject({
    ...letter,
    shown: { seat, seats: [seat] },
  });

  await gm.send({ type: 'handout.edit', handout: 'letter', revision: 0, splices: [[0, 3, 'Go']] });
  await gm.send({ type: 'handout.edit', handout: 'notes', revision: 0, splices: [[5, 5, 's']] });
  await gm.send({ type: 'history.undo' });
  expect([await read(gm, 'notes'), await read(mina, 'letter')]).toEqual(['Twists', 'Go\r\nfar']);
});
