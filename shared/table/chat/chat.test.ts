import { expect, test } from 'vitest';
import { scene } from '../../systems/power-d6/testing/fight.ts';
import { TestTable } from '../../testing/test-table.ts';
import { fullName } from '../actors/actor.ts';
import { Token } from '../tokens/token.ts';
import { companyOf } from './company.ts';
import { readLine } from './read-line.ts';
import { MOST_SAVED_ROLLS } from './saved-rolls.ts';

test.each(['/r 2d6+1', '/R 2D6 + 1', ' /roll  2d6 +1\r\n', '/r2d6+1', '/r\u00a0d6+d6+3−2'])(
  '%j rolls',
  (text) => {
    const { gm, spectator, dice } = scene({});
    dice.next(4, 3);
    gm.must({ type: 'chat.say', text });
    expect(spectator.last('dice.rolled').roll.total).toBe(8);
  },
);

test.each(['/r', '/r 2d', '/r 1000000d6', '/r 1d0', '/dance', '', 'a'.repeat(2001)])(
  '%.20s is refused and posts nothing',
  (text) => {
    const { gm } = scene({});
    expect(gm.send({ type: 'chat.say', text })).toMatchObject({ ok: false, field: 'text' });
    expect(gm.all('entry')).toEqual([]);
  },
);

test('a line is signed with the seat’s name, whatever the command claims', () => {
  const { red, spectator } = scene({ red: {} });
  red.seat.must({ type: 'chat.say', text: '<b>hi</b>', speaker: 'GM' });
  expect(spectator.last('chat.said')).toMatchObject({ speaker: 'Red’s player', text: '<b>hi</b>' });
});

const say = (seat, text) => seat.must({ type: 'chat.say', text });
const heard = (seat) => JSON.stringify(seat.all('entry'));

function party() {
  const table = new TestTable('power-d6', { demo: true });
  const [hero] = table.gm.all('actor').filter(({ side }) => side === 'party');
  const [mina, sam] = [table.join('Mina Park', hero.id), table.join('Sam')];
  return { table, gm: table.gm, hero, mina, sam, third: table.join('Mina Cho') };
}

test.each(['/w "Mina Park"', '/W “mina  PARK”', '／ｗ\u00a0Mina Park', '/w HERO'])(
  '%s reaches her alone, live and on return',
  (opening) => {
    const { table, hero, mina, sam } = party();
    say(sam, `${opening.replace('HERO', hero.name)} psst [[2d1]]`);
    for (const seat of table.seats) {
      const text = [mina, sam].includes(seat) ? 'psst [2]' : undefined;
      expect(seat.last('chat.said')?.text).toBe(text);
      expect(table.fresh(seat).last('chat.said')?.text).toBe(text);
    }
  },
);

test.each([
  ['/w mina hi', 'mina'],
  ['/w  Zed hi', 'Zed'],
  ['/w "Sam hi', '"'],
  ['  /dance now', '/dance'],
  ['/as Sam hi', '/as'],
  ['/r  2d6 + @luck', '@luck'],
  ['Take [[1d6 + @luck]]', '@luck'],
  ['Take [[1d6', '[['],
  [`${'[[1]]'.repeat(10)}[[2]]`, '[[2]]'],
])('%j points at %j', (text, span) => {
  const { table, sam } = party();
  const { from, to } = readLine(text, companyOf(table.game.rules, sam.views, sam.viewer));
  expect(text.slice(from, to)).toBe(span);
  expect(sam.send({ type: 'chat.say', text }).ok).toBe(false);
});

test('a blind roller learns only that they rolled', () => {
  const { gm, sam, mina } = party();
  say(sam, '/blindroll 4000+321');
  expect(gm.last('dice.rolled').roll.total).toBe(4321);
  expect(sam.last('dice.hidden').privacy).toMatch('Blind');
  expect(heard(sam) + heard(mina)).not.toMatch('4321');
});

test('private lines and saved rolls leave no trace in what the others are sent', () => {
  const [quiet, busy] = [party(), party()];
  for (const text of ['/w gm hi', '/w "Mina Park" [[d6]]', '/gr d6', '/br d6', '/help'])
    say(busy.sam, text);
  busy.sam.must({ type: 'roll.save', name: 'Stab', formula: 'd4' });
  expect(busy.third.received).toEqual(quiet.third.received);
  expect(busy.table.spectator.received).toEqual(quiet.table.spectator.received);
  expect(busy.table.fresh(busy.third).received).toEqual(quiet.table.fresh(quiet.third).received);
});

test('the GM speaks as an enemy only while the players see it', () => {
  const { table, gm, sam } = party();
  const foe = gm.all('actor').find(({ side, known }) => side === 'foes' && known);
  say(gm, `/as ${fullName(foe)} Kneel!`);
  expect(sam.last('chat.said')).toMatchObject({ speaker: fullName(foe), text: 'Kneel!' });
  table.arrange(({ tx }) => tx.update(Token, foe.id, { hidden: true }));
  expect(gm.send({ type: 'chat.say', text: `/as ${fullName(foe)} Boo` }).reason).toMatch(
    'cannot see',
  );
});

test('saved rolls are bounded, and a name is used once', () => {
  const { sam } = party();
  const save = (name) => sam.send({ type: 'roll.save', name, formula: 'D6' }).ok;
  for (let count = 0; count < MOST_SAVED_ROLLS; count++) save(`Roll ${count}`);
  expect([save('More'), save('ROLL 3')]).toEqual([false, true]);
  sam.must({ type: 'roll.forget', name: 'Roll 3' });
  expect(save('More')).toBe(true);
});
