import { expect, test, vi } from 'vitest';
import { trackUrl } from '#shared/table/story/music/tracks.ts';
import { systemRandom } from '../rooms/random.ts';
import { flac, m4a, mp3, opus, wav } from '../testing/audio.ts';
import { testSeat } from '../testing/in-process.ts';
import { blank, uploadTable } from '../testing/uploads.ts';

const bytesOf = async (response) => Buffer.from(await response.arrayBuffer());
const fileOf = async (seat, { file }) => bytesOf(await seat.fetch(`/tracks/${file}`));

test('a file is read by its content, and named if some browser cannot play it', async () => {
  const { gm, post } = await uploadTable();
  const cases = [
    [mp3(3, ' Go,\n Équipe! '), 'mp3', null],
    [wav(3), 'wav', null],
    [flac(3), 'flac', null],
    [m4a(3, 'mp4a'), 'm4a', null],
    [m4a(3, 'alac'), 'm4a', /ALAC.*only Safari/],
    [opus(3), 'ogg', /Ogg Opus.*Safari/],
    [wav(3, 2), 'wav', /ADPCM/],
  ];
  for (const [body, format, warning] of cases) {
    const answer = await post('/tracks?filename=My%20Theme.MP3', body);
    expect(answer, format).toMatchObject({
      status: 201,
      name: format === 'mp3' ? 'Go, Équipe!' : 'My Theme',
      duration: 3000,
      warning: warning && expect.stringMatching(warning),
    });
    await vi.waitFor(() => expect(gm.get('track', answer.track).file).toMatch(`.${format}`));
  }
});

test('a long name is cut between characters', async () => {
  const { post } = await uploadTable();
  const kept = 'a'.repeat(79);
  const answer = await post(`/tracks?filename=${encodeURIComponent(`${kept}🎸.wav`)}`, wav(1));
  expect(answer.name).toBe(kept);
});

test('a bad upload is refused, and changes nothing', async () => {
  const { gm, post, files } = await uploadTable();
  const cases = [
    ['', Buffer.from('lyrics'), /not audio/],
    ['', Buffer.alloc(0), /empty/],
    ['', await blank(9, 9).png().toBuffer(), /cannot play \.png/],
    ['', wav(1).subarray(0, 30), /damaged/],
    ['', wav(1).subarray(0, 44), /damaged/],
    ['', mp3(0, 'Only a tag'), /damaged/],
    ['', m4a(3, 'mp4a').subarray(0, 60), /damaged/],
    ['', wav(0.001), /too short/],
    ['', flac(50_000), /over 12 hours/],
    ['?playlist=gone', wav(1), /deleted/],
    ['?channel=loud', wav(1), /ambience/],
  ];
  for (const [query, body, reason] of cases)
    expect((await post(`/tracks${query}`, body)).error, String(reason)).toMatch(reason);
  expect([gm.all('track'), await files()]).toEqual([[], []]);
});

/** A playlist of two tracks, which has not been played. */
async function withPlaylist(settings?) {
  const table = await uploadTable(settings);
  const { gm, post } = table;
  await gm.send({ type: 'playlist.add', name: 'Chase' });
  const [{ id }] = gm.all('playlist');
  for (const [n, name] of ['First', 'Second'].entries())
    await post(`/tracks?filename=${name}&playlist=${id}`, wav(10 + n));
  await vi.waitFor(() => expect(gm.get('playlist', id).tracks).toHaveLength(2));
  return { ...table, source: { type: 'playlist', id }, tracks: gm.all('track') };
}

test('a track streams by range, and can be kept for good', async () => {
  const { server, links, tracks } = await withPlaylist();
  const table = new URL(links.gm).pathname.split('/').at(-1);
  const get = (file, Range = '') =>
    fetch(server.url + trackUrl(table, file), { headers: { Range } });
  const part = await get(tracks[0].file, 'bytes=8-11');
  expect([part.status, await part.text()]).toEqual([206, 'WAVE']);
  expect(Object.fromEntries(part.headers)).toMatchObject({
    'content-range': `bytes 8-11/${wav(10).length}`,
    'content-type': 'audio/wav',
    'cache-control': expect.stringMatching(/^private.*immutable/),
  });
  expect((await get(tracks[0].file, 'bytes=9999999-')).status).toBe(416);
  for (const file of ['guess.wav', tracks[0].id, `..%2Ftracks%2F${tracks[0].file}`])
    expect((await get(file)).status).toBe(404);
});

test('listeners learn of each track as it comes, and spectators of none during a pause', async () => {
  const { gm, player, links, source } = await withPlaylist();
  const spectator = await testSeat(links.spectator);
  async function heard(seat) {
    const { playing } = await (await seat.fetch('/playback')).json();
    return playing?.clips.map(({ name }) => name);
  }
  expect(await heard(player)).toBeUndefined();
  await gm.send({ type: 'music.play', source });
  const clock = vi.spyOn(systemRandom, 'now');
  const { changedAt } = gm.get('playback', 'playback');
  clock.mockReturnValue(changedAt + 1000);
  expect(await heard(spectator)).toEqual(['First']);
  clock.mockReturnValue(changedAt + 12_000);
  expect(await heard(player)).toEqual(['Second']);
  await gm.send({ type: 'broadcast.set', card: 'Back soon' });
  expect([await heard(player), await heard(spectator)]).toEqual([['Second'], undefined]);
  clock.mockRestore();
});

test('tracks count toward the quota, and a deleted one can be freed', async () => {
  const { gm, post, files, tracks } = await withPlaylist({ quotaMegabytes: 1 });
  expect(await post('/tracks', wav(60))).toMatchObject({ status: 413 });
  await gm.send({ type: 'track.delete', track: tracks[0].id });
  const report = await (await gm.fetch('/storage')).json();
  expect(report).toMatchObject({
    maps: [],
    tracks: { count: 1, bytes: wav(11).length },
    unused: { tracks: { count: 1, bytes: wav(10).length } },
  });
  await gm.fetch(`/storage/unused?version=${report.unused.version}`, { method: 'DELETE' });
  expect((await files()).map(({ name }) => name)).toEqual([tracks[1].file]);
});

test('tracks travel in a table’s export, and with their scene in an episode file', async () => {
  const { server, gm, post, source, tracks } = await withPlaylist();
  await post('/tracks?filename=Unrelated', wav(1));
  const scene = gm.get('table', 'table').stage;
  await gm.send({ type: 'music.set-scene', scene, source, ambience: [tracks[1].id] });
  await gm.send({ type: 'episode.add', name: 'Pilot' });
  const [{ id: order }] = gm.all('running-order');
  await gm.send({ type: 'episode.add-step', order, plan: { type: 'scene', scene } });

  const imported = await server.post(
    '/api/tables/import',
    await bytesOf(await gm.fetch('/export')),
  );
  const copy = await testSeat((await imported.json()).links.gm);
  expect(copy.all('track')).toEqual(gm.all('track'));
  expect((await fileOf(copy, tracks[0])).equals(wav(10))).toBe(true);

  const other = await testSeat((await server.newTable({ demo: false })).links.gm);
  const episode = await bytesOf(await gm.fetch(`/episodes/${order}/export`));
  expect(await post('/import', episode, other)).toMatchObject({ status: 201 });
  await vi.waitFor(() => expect(other.all('scene-music')).toHaveLength(1));
  const [{ source: playlist, ambience }] = other.all('scene-music');
  const [first, second] = other
    .get('playlist', playlist.id)
    .tracks.map((id) => other.get('track', id));
  expect([other.all('track').length, first.name, ambience]).toEqual([2, 'First', [second.id]]);
  expect(first.file).not.toBe(tracks[0].file);
  expect((await fileOf(other, second)).equals(wav(11))).toBe(true);
});
