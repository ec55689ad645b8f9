import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { meterState } from '#shared/table/story/audience/cheers.ts';
import { TestTable } from '#shared/testing/test-table.ts';
import { testSeat, testServer, testStorage } from '../testing/in-process.ts';
import { rawSocket } from '../testing/raw-socket.ts';
import { AudienceCounter } from './audience.ts';

const POLL = {
  type: 'poll.start',
  question: 'Which way?',
  options: ['Left', 'Right'],
  seconds: 30,
};

describe('one node', () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());
  const wait = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

  function show() {
    const table = new TestTable('power-d6');
    table.dice.now = () => Date.now();
    table.gm.must({ type: 'cheers.set', on: true });
    const player = table.join('Mina');
    function startNode(spectators) {
      const sent = [];
      const room = { state: table.state, transact: async (work) => table.arrange(work) };
      const tick = vi.fn((work) => work());
      const counter = new AudienceCounter(room, {
        guard: tick,
        spectators: () => spectators,
        otherCounts: () => [],
        publishCounts: vi.fn(),
        send: (totals) => sent.push(totals),
      });
      const crowd = Array.from({ length: spectators }, (_, n) => `${n}`);
      for (const one of crowd) counter.join(one);
      const vote = (one, option) => counter.vote(one, { poll: table.gm.all('poll')[0].id, option });
      function direct(command) {
        table.gm.must(command);
        counter.resend();
      }
      return { counter, crowd, sent, vote, direct, tick };
    }
    return { table, player, startNode, result: () => table.gm.all('poll')[0].result };
  }

  test('1,000 who cheer and vote send a player one frame for the meter and one for the result', async () => {
    const { table, player, startNode, result } = show();
    const { counter, crowd, sent, vote, direct, tick } = startNode(1000);
    direct(POLL);
    const [frames, commits] = [player.received.length, table.commits.length];
    await wait(0.5);
    for (let second = 0; second < 32; second++) {
      for (const one of crowd) {
        counter.cheer(one);
        vote(one, Number(one) < 30 * second ? 1 : 0);
      }
      await wait(1);
    }
    expect([meterState(player.views), result()]).toEqual(['full', [130, 870]]);
    expect([player.received.length - frames, table.commits.length - commits]).toEqual([2, 2]);
    expect(sent.length).toBeLessThan(100);
    await wait(13);
    expect(player.all('poll')).toEqual([]);
    tick.mockClear();
    await wait(60);
    expect(tick).not.toHaveBeenCalled();
  });

  test('one person adds a cheer a second, however they press or reconnect', async () => {
    const { counter, sent } = show().startNode(1);
    await wait(1);
    for (let n = 0; n < 100; n++) {
      counter.cheer('0');
      counter.join(`again ${n}`);
      counter.cheer(`again ${n}`);
      counter.leave(`again ${n}`);
    }
    await wait(1);
    expect(sent.at(-1).cheers.percent).toBe(4);
  });

  test('cheers stay on the meter once, however often another node repeats them', async () => {
    const { startNode } = show();
    const [one, two] = [startNode(1), startNode(1)];
    await wait(1);
    for (const { counter } of [one, two]) counter.cheer('0');
    for (let n = 0; n < 3; n++) one.counter.merge(two.counter.counts);
    await wait(1);
    expect(one.sent.at(-1).cheers.percent).toBe(8);
  });

  test('a vote can change, leaves with its connection, and must be for an answer of this poll', async () => {
    const { startNode, result } = show();
    const { counter, vote, direct } = startNode(4);
    direct(POLL);
    for (const option of [0, 0, 1, 2]) vote('0', option);
    vote('1', 0);
    counter.leave('1');
    counter.vote('2', { poll: 'another', option: 0 });
    await wait(30.1);
    vote('3', 0);
    await wait(2);
    expect(result()).toEqual([0, 1]);
  });

  test('a browser’s tabs share its latest vote, which outlives one of them', async () => {
    const { table, startNode, result } = show();
    const { counter, direct } = startNode(3);
    direct(POLL);
    const poll = table.gm.all('poll')[0].id;
    for (const tab of ['0', '1', '2']) counter.vote(tab, { poll, option: 0, voter: 'ana' });
    counter.vote('0', { poll, option: 1, voter: 'ana' });
    counter.leave('2');
    await wait(32);
    expect(result()).toEqual([0, 1]);
  });

  test('a pause stops the clock and the totals, and keeps the votes', async () => {
    const { table, startNode, result } = show();
    const { sent, vote, direct } = startNode(2);
    direct(POLL);
    vote('0', 0);
    await wait(10);
    direct({ type: 'broadcast.set', card: 'Back soon' });
    sent.length = 0;
    vote('1', 1);
    await wait(300);
    expect([sent, result()]).toEqual([[], null]);
    direct({ type: 'broadcast.set', card: null });
    await wait(22);
    expect(sent[0].poll.secondsLeft).toBe(20);
    expect(table.spectator.last('audience.voted').text).toBe(
      '“Which way?” The audience chose “Left”.',
    );
  });

  test('a poll that ran out while the server was down waits for the voters to come back', async () => {
    const { table, startNode, result } = show();
    table.gm.must(POLL);
    await wait(600);
    const { vote } = startNode(1);
    await wait(5);
    vote('0', 1);
    await wait(3);
    expect(result()).toEqual([0, 1]);
  });
});

test('votes add up across nodes and close without the GM, and a player is sent none of them', async () => {
  const storage = await testStorage('redis');
  const [one, two] = [await testServer(storage), await testServer(storage)];
  const { links } = await one.newTable();
  const [gm, mina] = [await testSeat(links.gm), await testSeat(links.player, { name: 'Mina' })];
  const fans = await Promise.all(
    [one, two, two].map(({ url }) => testSeat(links.spectator.replace(one.url, url))),
  );
  const heckler = await rawSocket(links.spectator);
  await gm.send(POLL);
  const poll = gm.all('poll')[0].id;
  await expect
    .poll(() => [mina, ...fans].map((seat) => seat.all('poll').length))
    .toEqual([1, 1, 1, 1]);
  const { revision } = mina;
  for (const seat of [gm, mina, ...fans]) seat.vote({ poll, option: 1 });
  fans[1].vote({ poll, option: 0 });
  const otherTab = await testSeat(links.spectator);
  for (const tab of [otherTab, fans[2]]) tab.vote({ poll, option: 1, voter: 'ana' });
  for (const bad of [null, 'Left', { poll, option: 'Boo' }, { poll, option: -1 }])
    heckler.emit('vote', bad);
  await expect
    .poll(() => [gm, ...fans].map(({ totals }) => totals?.poll?.votes))
    .toEqual(Array(4).fill([1, 2]));
  expect([mina.revision, mina.totals]).toEqual([revision, undefined]);

  await gm.send({ type: 'poll.end', poll });
  gm.close();
  await expect.poll(() => mina.all('poll')[0].result).toEqual([1, 2]);
  expect(mina.all('entry').filter(({ type }) => type === 'audience.voted')).toMatchObject([
    { lines: [{ text: 'Left: 1 vote, 33%' }, { text: 'Right: 2 votes, 67%' }] },
  ]);
});
