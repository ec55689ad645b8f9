import { expect, test } from 'vitest';
import { TestTable } from '../../../testing/test-table.ts';
import { fillMeter, meterState } from './cheers.ts';
import { closePoll } from './poll.ts';

const AWARD = { type: 'cheers.award' };
const POLL = { type: 'poll.start', question: 'Which way?', options: ['Left', 'Right'] };

function cheered(system) {
  const table = new TestTable(system, { demo: true });
  table.gm.must({ type: 'cheers.set', on: true });
  table.arrange((play) => fillMeter(play, 0));
  return table;
}

test('the meter is off until the GM turns it on', () => {
  const table = new TestTable('osr');
  table.arrange((play) => fillMeter(play, 0));
  expect(meterState(table.spectator.views)).toBe('off');
  expect(table.gm.send(AWARD).reason).toBe('The cheer meter is not full.');
});

test('a full meter gives each ranger energy once, and undo fills it again', () => {
  const table = cheered('power-d6');
  const { gm, spectator } = table;
  const energy = () => spectator.all('ranger').map((ranger) => ranger.energy);
  const before = energy();
  gm.must(AWARD);
  // A second node reports the same fill late.
  table.arrange((play) => fillMeter(play, 0));
  expect(gm.send(AWARD).ok).toBe(false);
  expect(energy()).toEqual(before.map((had) => had + 10));
  gm.must({ type: 'history.undo' });
  expect([energy(), meterState(spectator.views)]).toEqual([before, 'full']);
});

test.each(['osr', 'high-point'])('in %s a full meter is only a moment', (system) => {
  const { gm, spectator, commits } = cheered(system);
  gm.must(AWARD);
  expect(commits.at(-1).changes.map(({ kind }) => kind)).toEqual(['cheers-award']);
  expect(spectator.last('cheers.awarded').text).toBe('The crowd’s cheers lift the team!');
});

test('nothing is asked or handed over behind the title card', () => {
  const { gm } = cheered('power-d6');
  gm.must({ type: 'broadcast.set', card: 'Back soon' });
  for (const command of [AWARD, POLL]) expect(gm.send(command).reason).toMatch(/is paused/);
});

test('a poll needs different answers, and waits for the last to close', () => {
  const { gm } = new TestTable('osr');
  expect(gm.send({ ...POLL, options: ['Go left', ' go  LEFT'] }).reason).toMatch(/the same/);
  gm.must(POLL);
  expect(gm.send(POLL).reason).toMatch(/A poll is open/);
});

test.each([
  [[0, 0], 'Nobody voted.'],
  [[1, 3], 'The audience chose “Right”.'],
  [[2, 2], 'The audience is split between “Left” and “Right”.'],
])('votes of %j are logged once, as: %s', (votes, outcome) => {
  const table = new TestTable('osr');
  table.gm.must(POLL);
  const { id } = table.gm.all('poll')[0];
  for (const counted of [votes, [9, 0]]) table.arrange((play) => closePoll(play, id, counted));
  expect(table.spectator.last('audience.voted').text).toBe(`“Which way?” ${outcome}`);
});
