import sharp from 'sharp';
import { expect, test } from 'vitest';
import { Assets } from '../assets/assets.ts';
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
