import { expect, test } from 'vitest';
import { skirmish } from '../testing/skirmish.ts';

const ask = (actors, target, secret = false) => ({
  type: 'check.ask',
  actors,
  attribute: 'WIS',
  target,
  secret,
});

test.each([
  [10, 'Calla rolls 12 for WIS, which meets 12.', true],
  [9, 'Calla rolls 11 for WIS, which falls short of 12.', false],
])('a check must meet its target: %i + 2 against 12', (face, text, passed) => {
  const { gm, player, hero, dice } = skirmish();
  gm.must(ask(hero, 12));
  dice.next(face);
  player.must({ type: 'check.answer', actor: hero });
  expect(player.last('check.rolled')).toMatchObject({ text, passed });
  expect(player.send({ type: 'check.answer', actor: hero }).ok).toBe(false);
});

test('two secret targets send a player the same bytes', () => {
  const [easy, hopeless] = [1, 40].map((target) => {
    const { gm, player, hero } = skirmish();
    gm.must(ask(hero, target, true));
    player.must({ type: 'check.answer', actor: hero });
    return { verdict: gm.last('check.judged').text, bytes: player.received };
  });
  expect(easy.bytes).toEqual(hopeless.bytes);
  expect(easy.verdict).toContain('meets 1');
  expect(hopeless.verdict).toContain('falls short of 40');
});

test('a monster cannot be asked for a check', () => {
  const { gm, monster } = skirmish();
  expect(gm.send(ask(monster, 12)).field).toBe('actors');
});
