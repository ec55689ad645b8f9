import { utimes } from 'node:fs/promises';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { picturePass } from '#shared/protocol/picture-pass.ts';
import { Assets } from '../assets/assets.ts';
import { testSeat } from '../testing/in-process.ts';
import { blank, uploadTable } from '../testing/uploads.ts';

test('a phone photo comes out upright, bounded and without its metadata', async () => {
  const { server, player, post } = await uploadTable();
  const photo = await blank(1200, 600).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const stored = async (query) => {
    const { url } = await post(`/images?for=portrait${query}`, photo, player);
    const { width, height, exif } = await sharp(
      await (await fetch(server.url + url)).arrayBuffer(),
    ).metadata();
    return [width, height, exif];
  };
  expect(await stored('')).toEqual([256, 512, undefined]);
  expect(await stored('&crop=0.5,0.9,0.5')).toEqual([300, 300, undefined]);
  expect((await post('/images?for=portrait&crop=a,b', photo)).status).toBe(400);
  expect((await post('/images?for=handout', photo, player)).status).toBe(403);
});

test('each upload has a name of its own, and goes with its table', async () => {
  const { server, post } = await uploadTable();
  const png = await blank(20, 20).png().toBuffer();
  const [a, b] = [await post('/images?for=handout', png), await post('/images?for=handout', png)];
  expect(a.url).not.toBe(b.url);
  const [assets, table] = [new Assets(server.data), a.url.split('/')[3]];
  expect(await assets.list(table)).toHaveLength(2);
  await assets.removeTable(table);
  expect((await fetch(server.url + a.url)).status).toBe(404);
});

/** A table with a picture, and the statuses that it gives by pass, by header and to a stranger. */
async function pictured() {
  const table = await uploadTable();
  const { server, links, post } = table;
  const { url } = await post('/images?for=handout', await blank(20, 20).png().toBuffer());
  const image = url.split('/').at(-1);
  const others = [await testSeat(links.player, { name: 'Theo' }), await testSeat(links.spectator)];
  async function statusFor(seat, at = '') {
    const credentials = [seat.link.split('#')[1], seat.key];
    const pass = credentials.map((one) => picturePass(image, one)).join('.');
    const { status } = await fetch(`${server.url}${url}?pass=${pass}${at && `&at=${at}`}`);
    expect((await seat.fetch(`/images/${image}${at && `?at=${at}`}`)).status).toBe(status);
    return status;
  }
  /** Whether it opens for the GM, Mina, Theo, a spectator and a stranger. */
  async function opens(at?) {
    const statuses = [table.gm, table.player, ...others].map((seat) => statusFor(seat, at));
    const { status } = await fetch(`${server.url}${url}${at ? `?at=${at}` : ''}`);
    return [...(await Promise.all(statuses)), status].map((one) => Number(one === 200)).join('');
  }
  return { ...table, image, opens };
}

test('a handout’s picture opens only for those who have the handout', async () => {
  const { gm, player, image, opens } = await pictured();
  await gm.send({ type: 'handout.write', title: 'Map', image });
  const [{ id: handout }] = gm.all('handout');
  expect(await opens()).toBe('10000');
  await gm.send({ type: 'handout.show', handout });
  await gm.send({ type: 'chat.say', text: 'Look' });
  const { at } = gm.all('entry').at(-1);
  expect(await opens()).toBe('11111');
  await gm.send({ type: 'broadcast.set', card: 'Back soon' });
  expect(await opens()).toBe('11100');
  await gm.send({ type: 'broadcast.set', card: null });
  await gm.send({ type: 'handout.show', handout, seat: player.viewer.seat });
  expect(await opens(at)).toBe('11000');
  await gm.send({ type: 'handout.delete', handout });
  expect(await opens(at)).toBe('10000');
});

test('a picture in a page opens for its readers, unless it is in a secret passage', async () => {
  const { gm, image, opens } = await pictured();
  const handout = 'casefile';
  const edit = (revision, ...splices) =>
    gm.send({ type: 'handout.edit', handout, revision, splices });
  await gm.send({ type: 'handout.add', pages: [{ id: handout, title: 'Case' }] });
  await edit(0, [0, 0, `:::secret\n![Map](${image})`]);
  await gm.send({ type: 'handout.show', handout });
  expect(await opens()).toBe('10000');
  await edit(1, [0, 10, '']);
  expect(await opens()).toBe('11111');
});

test('an enemy’s portrait opens while they are known, and in replays unless the reveal was undone', async () => {
  const { gm, image, opens } = await pictured();
  await gm.send({ type: 'foe.place', foe: 'rivet', at: { x: 1, y: 1 }, hidden: true });
  const [{ id: token }] = gm.all('token');
  await gm.send({ type: 'portrait.set', actor: token, image });
  expect(await opens()).toBe('10000');
  await gm.send({ type: 'token.hide', token, hidden: false });
  const { at } = gm.all('entry').at(-1);
  await gm.send({ type: 'token.hide', token, hidden: true });
  expect([await opens(), await opens(at)]).toEqual(['10000', '11110']);
  await gm.send({ type: 'history.undo' });
  await gm.send({ type: 'history.undo' });
  expect(await opens(at)).toBe('10000');
});

test('a library upload keeps its transparency, and a bad or huge one is refused', async () => {
  const { gm, player, post } = await uploadTable();
  const clear = await blank(4096, 64).ensureAlpha(0.5).png().toBuffer();
  const { url, width, height } = await post('/images?for=library', clear);
  expect([width, height]).toEqual([2048, 32]);
  const stored = await gm.fetch(`/images/${url.split('/').at(-1)}`);
  expect((await sharp(await stored.arrayBuffer()).metadata()).hasAlpha).toBe(true);

  const long = await blank(100_001, 1).png().toBuffer();
  const refusals = [
    await post('/images?for=library', clear, player),
    await post('/images?for=library', clear.subarray(0, clear.length / 2)),
    await post('/images?for=library', long),
  ];
  expect(refusals.map(({ status, error }) => `${status} ${error}`)).toEqual([
    '403 Only the GM can add to the library.',
    '400 The picture is cut off or damaged. Save or download it again.',
    '413 The picture is 100001 × 1 pixels, which is over 100000 a side. Scale it down.',
  ]);
});

test('a prop’s picture opens only while the prop is seen, and in replays of that time', async () => {
  const { gm, image, opens } = await pictured();
  const scene = gm.get('table', 'table').stage;
  const now = async () => {
    await gm.send({ type: 'chat.say', text: 'Look' });
    return gm.all('entry').at(-1).at;
  };
  await gm.send({ type: 'library.add', name: 'Mimic', image, width: 20, height: 20 });
  expect(await opens()).toBe('10000');
  const box = { x: 3, y: 3, width: 1, height: 1 };
  await gm.send({ type: 'prop.add', scene, props: [{ image, box, hidden: true }] });
  const whileHidden = await now();
  await gm.send({ type: 'fog.set', scene, fog: 'painted' });
  await gm.send({ type: 'prop.edit', edits: [{ prop: gm.all('prop').at(-1).id, hidden: false }] });
  const whileFogged = await now();
  expect([await opens(whileHidden), await opens(whileFogged)]).toEqual(['10000', '10000']);

  await gm.send({ type: 'fog.set', scene, fog: 'none' });
  const whileSeen = await now();
  expect(await opens()).toBe('11111');
  await gm.send({ type: 'fog.set', scene, fog: 'painted' });
  expect([await opens(), await opens(whileSeen)]).toEqual(['10000', '11110']);
});

test('a picture counts as in use while the library or a prop has it', async () => {
  const { server, gm, image } = await pictured();
  const [table] = Object.keys(await new Assets(server.data).bytesByTable());
  await utimes(new Assets(server.data).pathOf({ table, category: 'images', name: image }), 0, 0);
  const usedAfter = async (command) => {
    await gm.send(command);
    return (await (await gm.fetch('/storage')).json()).images.count;
  };
  const scene = gm.get('table', 'table').stage;
  const props = [{ image, box: { x: 3, y: 3, width: 1, height: 1 } }];
  expect(await usedAfter({ type: 'library.add', name: 'Keg', image, width: 20, height: 20 })).toBe(
    1,
  );
  expect(
    await usedAfter({ type: 'library.remove', picture: gm.all('library-picture')[0].id }),
  ).toBe(0);
  expect(await usedAfter({ type: 'prop.add', scene, props })).toBe(1);
});
