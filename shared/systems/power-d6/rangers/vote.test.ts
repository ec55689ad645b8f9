import { expect, test } from 'vitest';
import { scene } from '../testing/fight.ts';
import { winnerOf } from './vote.ts';

const vote = ({ seat, id }, question, choice) =>
  seat.send({ type: 'team.vote', actor: id, question, choice });

test('the most votes win, and the GM only breaks ties', () => {
  const { gm, red, blue } = scene({ red: {}, blue: {} });
  const breakTie = (choice) => gm.send({ type: 'team.break-tie', question: 'trait', choice });
  vote(red, 'trait', 'Flight');
  vote(blue, 'trait', 'Swift');
  expect(breakTie('Shield').ok).toBe(false);
  breakTie('Swift');
  expect(winnerOf(gm.views, 'trait')).toBe('Swift');
  vote(blue, 'trait', 'Flight');
  expect(winnerOf(gm.views, 'trait')).toBe('Flight');
});

test('a player has one vote, and a weapon that they write in needs a reach', () => {
  const { gm, red, blue } = scene({ red: {}, blue: {} });
  expect(vote({ seat: red.seat, id: blue.id }, 'trait', 'Swift').ok).toBe(false);
  expect(vote(red, 'weapon', 'Spoon').ok).toBe(false);
  vote(red, 'finisher', 'Big Spoon');
  expect(winnerOf(gm.views, 'finisher')).toBe('Big Spoon');
});

test('players name the team, within reason', () => {
  const { gm, red } = scene({ red: {} });
  expect(red.seat.send({ type: 'team.edit', name: 'x'.repeat(10_000) })).toMatchObject({
    field: 'name',
  });
  red.seat.must({ type: 'team.edit', megazord: 'Titan' });
  expect(gm.get('team', 'team')).toMatchObject({ name: 'Prism Guard', megazord: 'Titan' });
});

test('a ranger who leaves loses their vote, and undo gives it back', () => {
  const { gm, red, blue } = scene({ red: {}, blue: {} });
  vote(red, 'trait', 'Swift');
  vote(blue, 'trait', 'Flight');
  gm.must({ type: 'token.remove', token: blue.id });
  expect(gm.get('vote', 'trait').ballots).toEqual([{ ranger: red.id, choice: 'Swift' }]);
  gm.must({ type: 'history.undo' });
  expect(winnerOf(gm.views, 'trait')).toBe('Flight');
});

test('a write-in is one option however it is typed, and stays when its voter moves on', () => {
  const { gm, red, blue } = scene({ red: {}, blue: {} });
  vote(red, 'name', 'Dawn Titan');
  vote(blue, 'name', ' dawn  TITAN');
  vote(red, 'name', 'Big Bo');
  expect(gm.get('vote', 'name')).toMatchObject({
    nominations: [{ name: 'Dawn Titan' }, { name: 'Big Bo' }],
    ballots: [{ choice: 'Dawn Titan' }, { choice: 'Big Bo' }],
  });
  expect(red.seat.send({ type: 'team.edit', megazord: 'Mine' }).field).toBe('megazord');
});

test('nominations that nobody backs cannot pile up', () => {
  const { gm, red, blue } = scene({ red: {}, blue: {} });
  vote(blue, 'finisher', 'Keeper');
  for (let n = 0; n < 20; n++) vote(red, 'finisher', `Idea ${n}`);
  const { nominations } = gm.get('vote', 'finisher');
  expect([nominations.length, nominations[0].name]).toEqual([8, 'Keeper']);
});

test('the GM’s nomination wins until a player votes', () => {
  const { gm, red } = scene({ red: {} });
  gm.must({ type: 'team.nominate', question: 'trait', choice: 'Sings' });
  expect(winnerOf(gm.views, 'trait')).toBe('Sings');
  vote(red, 'trait', 'Swift');
  expect(winnerOf(gm.views, 'trait')).toBe('Swift');
});
