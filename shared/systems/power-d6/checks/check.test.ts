import { expect, test } from 'vitest';
import { fight, scene } from '../testing/fight.ts';
import { pilot, zordBattle } from '../testing/zord-battle.ts';

const ask = (ranger, target, secret = false) => ({
  type: 'check.ask',
  actors: ranger.id,
  skill: 'Nature',
  target,
  secret,
});
const answer = (ranger) => ({ type: 'check.answer', actor: ranger.id });

test.each([
  [false, 4],
  [true, 9],
])('a skill rolls the dice of the form (morphed: %s)', (morphed, total) => {
  const { red, dice } = scene({ red: { morphed, skills: { Nature: 1 } } });
  dice.next(3, 5);
  red.seat.must({ type: 'check.roll', actor: red.id, skill: 'Nature' });
  expect(red.seat.last('check.rolled').roll.total).toBe(total);
});

test('a ranger keeps a skill that the GM strikes off, and cannot invent one', () => {
  const { red } = scene({ red: { skills: { Nature: 1 } } }, { otherSkills: ['Chess'] });
  const roll = (skill) => red.seat.send({ type: 'check.roll', actor: red.id, skill });
  expect([roll('Nature').ok, roll('Chess').ok, roll('History').field]).toEqual([
    true,
    true,
    'skill',
  ]);
});

test.each([
  [5, 'Failure'],
  [6, 'Success'],
])('a check must be above its target: %i against 5', (face, verdict) => {
  const { gm, red, dice } = scene({ red: {} });
  gm.must(ask(red, 5));
  dice.next(face);
  red.seat.must(answer(red));
  expect(red.seat.last('check.rolled').text).toContain(verdict);
  expect(red.seat.send(answer(red)).ok).toBe(false);
});

test('a request blocks nothing, and only its player or the GM can roll it', () => {
  const { gm, red, blue, soldier } = fight({ red: {}, blue: {}, soldier: {} });
  gm.must(ask(red, 5));
  expect(red.strike(soldier).ok).toBe(true);
  expect(blue.seat.send(answer(red)).ok).toBe(false);
  expect(gm.send(answer(red)).ok).toBe(true);
});

test('two secret targets send a player and a spectator the same bytes', () => {
  const [easy, hopeless] = [0, 99].map((target) => {
    const { table, gm, red, spectator } = scene({ red: {} });
    gm.must(ask(red, target, true));
    const onJoining = table.fresh(red.seat).received;
    red.seat.must(answer(red));
    const verdict = gm.last('check.judged').text;
    gm.must({ type: 'history.undo' });
    return { verdict, bytes: [onJoining, red.seat.received, spectator.received] };
  });
  expect(easy.bytes).toEqual(hopeless.bytes);
  expect(easy.verdict).toContain('Success');
  expect(hopeless.verdict).toContain('Failure');
});

test.each([
  [false, 3],
  [true, 2],
])('a pilot rolls the machine’s dice (combined: %s)', (combined, count) => {
  const { red } = zordBattle({ red: pilot(), blue: pilot() }, { combined });
  red.seat.must({ type: 'check.roll', actor: red.id, skill: 'Nature' });
  expect(red.seat.last('check.rolled').lines[0].dice).toHaveLength(count);
});

test('asking for a check or awarding XP never names a hidden enemy', () => {
  const { gm, red, blue } = scene({ red: {}, blue: {} });
  gm.must({ type: 'actor.side', actor: red.id, side: 'foes' });
  gm.must({ type: 'token.hide', token: red.id, hidden: true });
  const log = blue.seat.all('entry');
  expect(gm.send(ask(red, 5)).field).toBe('actors');
  gm.must({ type: 'party.award-xp', actors: red.id, amount: 10 });
  expect(blue.seat.all('entry')).toEqual(log);
});
