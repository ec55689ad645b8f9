import { describe, expect, test } from 'vitest';
import { applyFrame } from '#shared/engine/frame.ts';
import { Rows } from '#shared/engine/rows.ts';
import { Link } from '#shared/table/core/seats/link.ts';
import { Scene } from '#shared/table/map/scenes/scene.ts';
import { seatedDemo } from '#shared/testing/seated-demo.ts';
import { byKindAndId } from '#shared/testing/test-table.ts';
import { testSeat, testServer } from '../testing/in-process.ts';
import { storeSavedTable } from '../testing/saved-tables.ts';

const END = 9e15;

/** The table as format 1 stored it: its snapshot has every post, and says nothing of what is withheld. */
function asFormat1({ commits, state }) {
  const { withheld: _withheld, ...snapshot } = state.snapshot();
  const posts = commits.flatMap((commit) => commit.posts);
  const marks = posts
    .filter(({ entry }) => entry.mark)
    .map(({ audience, entry: { mark, at, text } }) => ({ type: mark, at, text, audience }));
  return { ...snapshot, format: 1, log: posts, marks };
}

describe.each([
  ['today', ({ state }) => state.snapshot()],
  ['in format 1', asFormat1],
])('at a table stored %s', (_when, snapshotOf) => {
  /** Stores a table, and gives a way to get all that a later arrival can learn from it, as text. */
  async function publish(table) {
    table.arrange(({ tx }) => {
      for (const { id } of tx.all(Link)) tx.update(Link, id, { secret: id });
    });
    const server = await testServer();
    const commits = table.commits.map((one) => ({ id: one.id, body: JSON.stringify(one) }));
    const body = JSON.stringify(snapshotOf(table));
    await storeSavedTable(server.store, 'old', {
      commits,
      snapshot: { seq: commits.length, id: commits.at(-1).id, body },
    });
    return async (who: string) => {
      const role = ['gm', 'spectator'].includes(who) ? who : 'player';
      const key = `${who}-seat-key-of-16`;
      const seat = await testSeat(`${server.url}/t/old#${role}`, { key });
      const ask = async (type, input) => (await seat.ask(type, input)).answer;
      const { beats } = await ask('replay', { after: 0, until: END });
      const replayed = new Rows();
      for (const { frame } of beats) applyFrame(replayed, frame);
      const kinds = table.game.kinds.map(({ name }) => name);
      expect(byKindAndId(replayed, kinds)).toEqual(byKindAndId(seat.views, kinds));

      const learnt = [
        seat.views,
        beats,
        await ask('timeline', {}),
        await ask('log', { until: END }),
      ];
      for (const { at } of table.commits.slice(-7)) learnt.push(await ask('moment', { at }));
      return JSON.stringify(learnt);
    };
  }

  function hiddenMonster() {
    const cast = seatedDemo();
    const { id } = cast.gm.all('token').find(({ hidden }) => hidden);
    const reveal = () => cast.gm.must({ type: 'token.hide', token: id, hidden: false });
    return { ...cast, secret: new RegExp(`${id}|${cast.gm.get('actor', id).name}`), id, reveal };
  }

  test('a handout stays only with those who still have it, as it now reads', async () => {
    const { table, gm, mina } = seatedDemo();
    const [deleted, withdrawn, narrowed] = ['Deleted', 'Withdrawn', 'Narrowed'].map((title) => {
      gm.must({ type: 'handout.write', title, text: 'First draft' });
      gm.must({ type: 'handout.show', handout: gm.all('handout').at(-1).id });
      return gm.all('handout').at(-1).id;
    });
    gm.must({ type: 'handout.delete', handout: deleted });
    gm.must({ type: 'handout.withdraw', handout: withdrawn });
    gm.must({ type: 'handout.show', handout: narrowed, seat: mina.viewer.seat });
    gm.must({ type: 'handout.write', handout: narrowed, title: 'Narrowed', text: 'Second' });
    const learn = await publish(table);
    const found = async (who) =>
      new Set((await learn(who)).match(/Deleted|Withdrawn|Narrowed|First draft/g));
    expect(await found('Mina')).toEqual(new Set(['Narrowed']));
    expect([await found('Theo'), await found('spectator')]).toEqual([new Set(), new Set()]);
    expect((await found('gm')).size).toBe(4);
  });

  test('spectators learn nothing of a pause, even from its undoing, but the episode now running', async () => {
    const { table, gm, mina, spectator } = seatedDemo();
    gm.must({ type: 'broadcast.set', card: 'Back soon' });
    mina.must({ type: 'chat.say', text: 'Backstage talk' });
    gm.must({ type: 'episode.begin', name: 'Backstage episode' });
    gm.must({ type: 'episode.begin', name: 'Premiere' });
    gm.must({ type: 'fight.start' });
    expect(table.state.marksFor(spectator.viewer)).toEqual([]);
    gm.must({ type: 'broadcast.set', card: null });
    expect(table.state.marksFor(spectator.viewer)).toEqual([
      { type: 'episode', at: table.state.latest, text: '“Premiere”' },
    ]);
    gm.must({ type: 'history.undo' });
    mina.must({ type: 'chat.say', text: 'On air' });
    const learn = await publish(table);
    for (const text of [await learn('spectator'), spectator.received.join()]) {
      expect(text).not.toMatch(/Backstage|undid|fight\.started/);
      expect(text).toContain('On air');
    }
    expect(await learn('Theo')).toMatch(/Backstage talk.*Backstage episode/);
  });

  test('an undone reveal names nobody, nor does what followed it, but the talk stays', async () => {
    const { table, gm, mina, secret, id, reveal } = hiddenMonster();
    reveal();
    gm.must({
      type: 'stunt.resolve',
      actor: id,
      target: id,
      words: 'Roars',
      dice: '1d6',
      effect: 'damage',
    });
    mina.must({ type: 'chat.say', text: 'Oops' });
    gm.must({ type: 'history.undo' });
    gm.must({ type: 'history.undo' });
    expect(JSON.stringify(mina.views)).not.toMatch(secret);
    const learn = await publish(table);
    for (const who of ['Mina', 'spectator']) {
      const text = await learn(who);
      expect(text).not.toMatch(secret);
      expect(text).toContain('Oops');
    }
    expect(await learn('gm')).toContain('foe.appeared');
  });

  test('a rewind takes a reveal back, and undoing the rewind tells it again', async () => {
    const { table, gm, mina, secret, reveal } = hiddenMonster();
    const to = table.state.latest;
    reveal();
    gm.must({ type: 'fight.start' });
    const told = mina.all('entry');
    gm.must({ type: 'history.rewind', to });
    expect(await (await publish(table))('Mina')).not.toMatch(secret);
    gm.must({ type: 'history.undo' });
    expect(mina.all('entry').slice(0, told.length)).toEqual(told);
    expect(await (await publish(table))('Mina')).toMatch(/"type":"fight"/);
  });

  test('a scene that was staged by mistake leaves no trace', async () => {
    const { table, gm } = seatedDemo();
    gm.must({ type: 'scene.duplicate', scene: gm.get('table', 'table').stage });
    const { id } = gm.all('scene').at(-1);
    table.arrange(({ tx }) => tx.update(Scene, id, { name: 'Moon base' }));
    gm.must({ type: 'scene.stage', scene: id });
    gm.must({ type: 'history.undo' });
    const learn = await publish(table);
    expect(await learn('Mina')).not.toMatch(new RegExp(`Moon base|${id}`));
  });
});

test('however much is said in a pause, spectators keep the log that they had', () => {
  const { table, gm, mina, spectator } = seatedDemo();
  mina.must({ type: 'chat.say', text: 'On air' });
  const log = spectator.all('entry');
  gm.must({ type: 'broadcast.set', card: 'Back soon' });
  for (let n = 0; n < 210; n++) mina.must({ type: 'chat.say', text: 'Backstage' });
  gm.must({ type: 'broadcast.set', card: null });
  expect(table.fresh(spectator).all('entry')).toEqual(log);
});

test('those who are connected lose an undone reveal from their logs at once', async () => {
  const { links } = await (await testServer()).newTable();
  const gm = await testSeat(links.gm);
  const others = [await testSeat(links.player, { name: 'Mina' }), await testSeat(links.spectator)];
  const { id: token } = gm.all('token').find(({ hidden }) => hidden);
  await gm.send({ type: 'token.hide', token, hidden: false });
  await gm.send({ type: 'history.undo' });
  for (const seat of others) {
    await expect.poll(() => seat.all('entry').at(-1)?.text).toBe('The GM undid a reveal.');
    expect(JSON.stringify(seat.views)).not.toContain(token);
  }
});
