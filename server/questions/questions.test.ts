import { expect, test } from 'vitest';
import { testSeat, testServer, testStorage } from '../testing/in-process.ts';
import { STORE_KINDS } from '../testing/storage.ts';

test('only the GM is given the story, and it holds no link', async () => {
  const { links } = await (await testServer()).newTable();
  const { answer } = await (await testSeat(links.gm)).ask('story', {});
  expect(answer.token.filter(({ hidden }) => hidden)).toHaveLength(1);
  expect(JSON.stringify(answer)).not.toContain(links.player.split('#')[1]);
  for (const link of [links.player, links.spectator]) {
    const seat = await testSeat(link, { name: 'Mina' });
    expect(await seat.ask('story', {})).toEqual({
      ok: false,
      reason: 'Your seat cannot ask for that.',
    });
  }
});

test.each(STORE_KINDS)(
  'on %s the log pages back to its start, with only what the seat was told',
  async (kind) => {
    const { links } = await (await testServer(await testStorage(kind))).newTable({ demo: false });
    const gm = await testSeat(links.gm);
    await gm.send({ type: 'foe.place', foe: 'rivet', at: { x: 1, y: 1 }, hidden: true });
    await gm.send({ type: 'history.undo' });
    const lines = Array.from({ length: 330 }, (_, n) => `Line ${n}`);
    for (const text of lines) await gm.send({ type: 'chat.say', text });

    async function wholeLog(seat) {
      let entries = seat.all('entry');
      for (let more = true; more; ) {
        const { answer } = await seat.ask('log', { until: entries[0].at });
        entries = [
          ...new Map([...answer.entries, ...entries].map((entry) => [entry.id, entry])).values(),
        ];
        more = answer.more;
      }
      return entries.map(({ text }) => text);
    }
    expect(await wholeLog(await testSeat(links.spectator))).toEqual(lines);
    expect(await wholeLog(gm)).toEqual(['The GM undid placing tokens.', ...lines]);
  },
);

test('a replay is the frames that the seat was sent live, and nothing that was revealed later', async () => {
  const { links } = await (await testServer()).newTable();
  const [gm, spectator] = [await testSeat(links.gm), await testSeat(links.spectator)];
  const live = [];
  spectator.on('frame', (frame) => live.push(frame));
  const monster = gm.all('token').find(({ hidden }) => hidden).id;
  await gm.send({ type: 'fight.start' });
  await gm.send({ type: 'token.move', token: monster, to: { x: 1, y: 1 } });
  await gm.send({ type: 'token.hide', token: monster, hidden: false });

  const { founded, marks } = (await spectator.ask('timeline', {})).answer;
  const { beats } = (await spectator.ask('replay', { after: founded, until: Date.now() + 9 }))
    .answer;
  expect([beats.map(({ frame }) => frame), live.length]).toEqual([live, 2]);
  const [theirs, gms] = await Promise.all(
    [spectator, gm].map((seat) => seat.ask('moment', { at: marks[0].at })),
  );
  expect([theirs, gms].map((reply) => JSON.stringify(reply).includes(monster))).toEqual([
    false,
    true,
  ]);
  await gm.send({ type: 'history.rewind', to: founded });
  expect([gm.all('fight'), gm.get('token', monster).hidden]).toEqual([[], true]);
});

test('a spectator’s replay cuts past what happened behind the title card', async () => {
  const { links } = await (await testServer()).newTable();
  const gm = await testSeat(links.gm);
  const monster = gm.all('token').find(({ hidden }) => hidden).id;
  await gm.send({ type: 'broadcast.set', card: 'Back soon' });
  await gm.send({ type: 'token.hide', token: monster, hidden: false });
  await gm.send({ type: 'episode.begin', name: 'Premiere' });
  await gm.send({ type: 'token.hide', token: monster, hidden: true });
  await gm.send({ type: 'broadcast.set', card: null });

  const spectator = await testSeat(links.spectator);
  const { founded, marks } = (await spectator.ask('timeline', {})).answer;
  const { at } = gm.all('entry').find(({ mark }) => mark);
  expect((await spectator.ask('moment', { at })).answer).toEqual([]);
  const { beats } = (await spectator.ask('replay', { after: founded, until: 9e15 })).answer;
  const now = (await spectator.ask('moment', { at: 9e15 })).answer;
  expect(beats).toEqual([{ at: expect.any(Number), frame: now, fresh: true }]);
  expect(marks).toEqual([{ type: 'episode', at: beats[0].at, text: '“Premiere”' }]);
});
