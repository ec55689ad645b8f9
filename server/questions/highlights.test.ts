import { expect, test } from 'vitest';
import { fight, scene } from '#shared/systems/power-d6/testing/fight.ts';
import { episodesOf } from '#shared/table/history/episodes.ts';
import { HIGHLIGHTS } from '#shared/table/history/highlight.ts';
import { endsOf } from '#shared/table/history/screening.ts';
import { TableHistory } from '../rooms/table-history.ts';
import { spectatorRecap } from './highlights.ts';
import { answerQuestion } from './questions.ts';

/** A room over a test table, which counts the commits that are read from its store. */
function hosted(table) {
  const store = {
    loadSnapshot() {},
    read(_table, after, most) {
      const commits = table.commits.slice(after, after + most);
      room.reads += commits.length;
      return commits.map((commit) => ({ body: JSON.stringify(commit) }));
    },
  };
  const room = {
    game: table.game,
    state: table.state,
    reads: 0,
    get history() {
      return new TableHistory(store, 'test', table.commits.length);
    },
  };
  const highlights = async ({ viewer }, input = {}) =>
    (await answerQuestion({ room, viewer }, { type: 'recap', at: 1e15, ...input })).answer
      .highlights;
  const texts = async (seat, input?) => (await highlights(seat, input)).map(({ text }) => text);
  return { room, highlights, texts };
}

function sayAndStar(gm, text) {
  gm.must({ type: 'chat.say', text });
  const { id: entry, at } = gm.all('entry').at(-1);
  gm.must({ type: 'recap.choose', entry, at, starred: true });
  return { entry, at };
}

test('a knock-out shows both faces as they were, until it is undone or amended', async () => {
  const { table, gm, red, soldier, dice } = fight({
    soldier: {},
    red: { morphed: true, hp: 3, max: 48 },
    blue: {},
  });
  const { highlights } = hosted(table);
  const helmet = table.game.rules.figure(gm.views, red.id).art;
  const knockOuts = async (seat) =>
    (await highlights(seat)).filter(({ type }) => type === 'knock-out');
  dice.next(6, 6);
  soldier.strike(red);
  expect(await knockOuts(red.seat)).toMatchObject([
    { faces: [{ name: 'Soldier' }, { name: 'Red', art: helmet, down: true }] },
  ]);
  gm.must({ type: 'history.undo' });
  expect([await knockOuts(red.seat), await knockOuts(gm)]).toEqual([[], []]);
  gm.must({ type: 'history.redo' });
  expect(await knockOuts(red.seat)).toHaveLength(1);
  gm.must({ type: 'blow.amend', blow: gm.last('attack.landed').repeats, damage: null });
  expect(await knockOuts(red.seat)).toEqual([]);
});

test('a starred whisper reaches nobody, and a line said in a pause no spectator', async () => {
  const { table, gm, red, spectator } = scene({ red: {} });
  const { texts } = hosted(table);
  sayAndStar(gm, 'In the open');
  sayAndStar(gm, '/gmroll 1');
  red.seat.must({ type: 'chat.say', text: '/w gm I am the traitor' });
  const { id: entry, at } = gm.last('chat.said');
  gm.must({ type: 'recap.choose', entry, at, starred: true });
  gm.must({ type: 'broadcast.set', card: 'Back soon' });
  sayAndStar(gm, 'Backstage');
  gm.must({ type: 'broadcast.set', card: null });
  for (const seat of [gm, red.seat])
    expect(await texts(seat)).toEqual(['In the open', 'Backstage']);
  expect(await texts(spectator, { as: 'player' })).toEqual(['In the open']);
  expect(await texts(gm, { as: 'spectator' })).toEqual(['In the open']);
});

test('what the GM cuts is kept from the others and from the Markdown, and can be put back', async () => {
  const { table, gm, spectator } = scene({ red: {} });
  const { room, highlights, texts } = hosted(table);
  const dull = sayAndStar(gm, 'Dull');
  sayAndStar(gm, '/desc @everyone *gasps*');
  gm.must({ type: 'recap.choose', ...dull, cut: true });
  expect((await highlights(gm)).map(({ cut }) => cut)).toEqual([true, undefined]);
  expect(await spectatorRecap(room, episodesOf(0, [])[0])).toBe(
    '## The story so far\n- \\@everyone \\*gasps\\*',
  );
  gm.must({ type: 'recap.choose', ...dull, cut: false });
  expect(await texts(spectator)).toEqual(['Dull', '@everyone *gasps*']);
});

test('spectators are played only the episode that the GM chose, though the next began in a pause', async () => {
  const { table, gm, spectator } = scene({ red: {} });
  const { at } = sayAndStar(gm, 'Old');
  gm.must({ type: 'broadcast.set', card: 'Starting soon' });
  gm.must({ type: 'episode.begin', name: 'Next' });
  gm.must({ type: 'broadcast.set', card: null });
  sayAndStar(gm, 'New');
  gm.must({ type: 'recap.play', at });
  expect(await hosted(table).texts(spectator, { at })).toEqual(['Old']);
});

test('a long episode comes to a minute, and a crowd shares one reading of it', async () => {
  const { table, gm, red, spectator } = scene({ red: {} });
  const { room, highlights } = hosted(table);
  const hit = (amount) => ({
    type: 'attack.landed',
    text: `Hit for ${amount}.`,
    impacts: [{ on: red.id, type: 'damage', text: '', amount }],
  });
  const post = (entry) => table.arrange((play) => play.post(['gm', 'player', 'spectator'], entry));
  for (let n = 1; n <= 500; n++) post(hit((n * 7) % 501));
  for (const moment of ['entrance', 'morph', 'summon'])
    for (let n = 0; n < 10; n++) post({ type: 'any', moment, text: moment });
  post({ type: 'finisher.unleashed', moment: 'finisher', text: 'The end!' });

  const [seen] = await Promise.all(Array.from({ length: 1000 }, () => highlights(spectator)));
  expect(room.reads).toBeLessThan(table.commits.length + 50);
  expect([seen.length, endsOf(seen).at(-1)]).toEqual([HIGHLIGHTS.usual, 59_000]);
  expect(seen.filter(({ type }) => type === 'turning-point')).toHaveLength(4);
  expect(seen.map(({ text }) => text)).toEqual(
    expect.arrayContaining(['Hit for 500.', 'The end!']),
  );

  room.reads = 0;
  gm.must({ type: 'chat.say', text: 'Play goes on' });
  post(hit(900));
  expect((await highlights(spectator)).at(-1).text).toBe('Hit for 900.');
  expect(room.reads).toBeLessThan(20);
});

test('an episode that is begun, undone and redone is on the timeline once', () => {
  const { table, gm } = scene({ red: {} });
  gm.must({ type: 'episode.add', name: 'Pilot' });
  const order = gm.all('running-order')[0].id;
  const plan = { type: 'scene', scene: gm.get('table', 'table').stage };
  gm.must({ type: 'episode.add-step', order, plan });
  gm.must({ type: 'episode.start', order });
  gm.must({ type: 'history.undo' });
  gm.must({ type: 'history.redo' });
  expect(table.state.marksFor(gm.viewer).map(({ type }) => type)).toEqual(['episode']);
});
