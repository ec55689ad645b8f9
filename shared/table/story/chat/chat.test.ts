import { expect, test } from 'vitest';
import { scene } from '../../../systems/power-d6/testing/fight.ts';
import { TestTable } from '../../../testing/test-table.ts';
import { fullName } from '../../core/actors/actor.ts';
import { Token } from '../../map/tokens/token.ts';
import { withLinks } from './links.ts';
import { parseMessage } from './parse-message.ts';
import { MOST_SAVED_ROLLS } from './saved-rolls.ts';
import { chatScopeOf } from './scope.ts';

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
  const { from, to } = parseMessage(text, chatScopeOf(table.game.rules, sam.views, sam.viewer));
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
  for (const text of [
    '/w gm hi',
    '/w "Mina Park" [[d6]]',
    '/gr d6',
    '/br d6',
    '/sr d6',
    '/gm hi',
    '/w [gm, Mina Park] hi',
    '/help',
  ])
    say(busy.sam, text);
  busy.sam.must({ type: 'roll.save', name: 'Stab', formula: 'd4' });
  expect(busy.third.received).toEqual(quiet.third.received);
  expect(busy.table.spectator.received).toEqual(quiet.table.spectator.received);
  expect(busy.table.fresh(busy.third).received).toEqual(quiet.table.fresh(quiet.third).received);
});

test('the GM speaks as an enemy, and a hidden one stays hidden', () => {
  const { table, gm, sam } = party();
  const foe = gm.all('actor').find(({ side, known }) => side === 'foes' && known);
  say(gm, `/as ${fullName(foe)} Kneel!`);
  expect(sam.last('chat.said')).toMatchObject({ speaker: fullName(foe), text: 'Kneel!' });
  table.arrange(({ tx }) => tx.update(Token, foe.id, { hidden: true }));
  say(gm, `/as ${fullName(foe)} Boo`);
  expect(sam.last('chat.said')).toMatchObject({ speaker: fullName(foe), text: 'Boo' });
  expect(sam.get('actor', foe.id)).toBeUndefined();
});

test('saved rolls are bounded, and a name is used once', () => {
  const { sam } = party();
  const save = (name) => sam.send({ type: 'roll.save', name, formula: 'D6' }).ok;
  for (let count = 0; count < MOST_SAVED_ROLLS; count++) save(`Roll ${count}`);
  expect([save('More'), save('ROLL 3')]).toEqual([false, true]);
  sam.must({ type: 'roll.forget', name: 'Roll 3' });
  expect(save('More')).toBe(true);
});

test('a roll saved as private is still private on return', () => {
  const { table, sam } = party();
  sam.must({ type: 'roll.save', name: 'Sneak', formula: 'd20+5 adv', private: true });
  expect(table.fresh(sam).all('saved-rolls')[0].rolls).toEqual([
    { name: 'Sneak', formula: 'd20+5 adv', private: true },
  ]);
});

test.each([
  '\\w gm secret',
  '\\W Nobody secret',
  '\\wgm secret',
  '\\ w gm secret',
  '＼w gm secret',
  '∕w gm secret',
  '|w gm secret',
  '.w gm secret',
  '?W gm secret',
  '!w gm secret',
  '7w gm secret',
  '.ц gm secret',
  '/ц gm secret',
  'w gm secret',
  'w/ gm secret',
  'Whisper Mina secret',
  'w [Sam] secret',
  '"/w gm secret"',
  '\u202a/w gm secret',
  '/ w gm secret',
  '//w gm secret',
  '/wgm secret',
  '/pm Sam secret',
  '\\gm secret',
  '\\gr d20',
  '\\grd20',
  'gmroll d20',
  '!r d20',
  'Half a thought /w gm secret',
  'Half a thought/w gm secret',
  'Hello\n/w gm secret',
  'Hello\n\\w gm secret',
  '/me nods /w gm secret',
  '/r d20 # /w gm secret',
  '/w Sam hi\n/w gm secret',
  '/r d6 # one\n/r d6',
  'I sneak [[/gr d20]]',
  '/say [[/br d20]]',
  '/w [Sam, Zed] secret',
  '/w [Sam secret',
  '/w [Sam secret]',
  '/w [Sam,] secret',
  '/w [] secret',
  'Hello!\nw gm secret',
  '/w Sam.Lee secret',
  '/w Sam, "Mina Park" is the traitor',
  '/w Sam, Mina Park is the traitor',
  '/desc Night falls',
  'a\n'.repeat(42),
])('%j is refused, and nobody reads it', (text) => {
  const { table, sam } = party();
  const before = table.seats.map(heard);
  expect(sam.send({ type: 'chat.say', text })).toMatchObject({ ok: false, field: 'text' });
  expect(table.seats.map(heard)).toEqual(before);
});

test.each([
  '\\o/',
  'w/e',
  'A b/w photo',
  'Tea w/ milk',
  'GM, can I?',
  '@gm hi',
  'gm sam is late',
  '...what',
  'I whisper Sam a word',
  'brb',
  'Really?\nGM can I',
  'Type /help',
  'player/gm talk',
  'https://example.com/w 2',
])('%j is only talk', (text) => {
  const { sam, mina } = party();
  say(sam, text);
  expect(mina.last('chat.said').text).toBe(text);
});

test('a whisper asks where the name ends, when that decides who reads it', () => {
  const { table, mina, sam } = party();
  const lee = table.join('Sam Lee');
  for (const text of ['/w Sam Lee is the traitor', '/w sam lee, I think'])
    expect(mina.send({ type: 'chat.say', text }).reason).toMatch('for Sam or for Sam Lee?');
  say(mina, '/w "Sam" Lee is the traitor');
  say(mina, '/w [Sam Lee] You are safe');
  expect([sam, lee].map((seat) => seat.last('chat.said').text)).toEqual([
    'Lee is the traitor',
    'You are safe',
  ]);
  expect(heard(lee)).not.toMatch('traitor');
});

test.each(['[Sam, GM]', '[ sam,gm, Sam ]', 'Sam,gm', '"Sam", "GM":'])(
  '/w %s reaches both',
  (names) => {
    const { table, gm, mina, sam } = party();
    say(mina, `/w ${names} psst`);
    expect(table.seats.filter((seat) => heard(seat).includes('psst'))).toEqual([gm, mina, sam]);
    expect(sam.last('chat.said')).toMatchObject({
      text: 'psst',
      privacy: expect.stringMatching(/^Whisper to Sam and /),
    });
  },
);

test('/sr is read by its roller alone', () => {
  const { table, sam } = party();
  say(sam, '/sr 4000+321');
  expect(table.seats.filter((seat) => seat.last('dice.rolled'))).toEqual([sam]);
});

test.each([
  ['/emote ducks', 'chat.emoted', 'ducks'],
  ['/desc Night falls', 'chat.described', 'Night falls'],
  ['/say Type /w gm to whisper', 'chat.said', 'Type /w gm to whisper'],
  ['Take [[/r 2d1]] and [[ [[1d1+2]]d1[fire]]]', 'chat.said', 'Take [2] and [3]'],
  ['One \r\n two\n\n\n\nthree\n', 'chat.said', 'One\ntwo\n\nthree'],
])('%j posts %s', (typed, type, text) => {
  const { gm, sam } = party();
  say(gm, typed);
  expect(sam.last(type).text).toBe(text);
});

test.each([
  ['See https://example.com/a?b=1.', ['https://example.com/a?b=1']],
  [
    '(www.example.com), HTTP://example.com/a_(b)',
    ['https://www.example.com/', 'http://example.com/a_(b)'],
  ],
  ['<a href="https://example.com">x</a>', ['https://example.com/']],
  ['javascript:alert(1) data:text/html,x file:///a //example.com https:// www.', []],
  ['https://bank.example@evil.example', []],
])('%j links to %j, and loses no text', (words, links) => {
  const phrases = withLinks(words);
  expect(phrases.flatMap(({ href }) => href ?? [])).toEqual(links);
  expect(phrases.map(({ text }) => text).join('')).toBe(words);
});
