import { describe, expect, test } from 'vitest';
import { combatantsInOrder } from '../../table/combat/fight/fight.ts';
import { isWithinLimits } from '../../table/import-limits.ts';
import { distanceText, unitOf } from '../../table/map/units.ts';
import { grandTour } from '../../testing/grand-tour.ts';
import { seatedDemo } from '../../testing/seated-demo.ts';
import { GAME_LIMITS } from '../registry.ts';
import { reference } from './reference.ts';
import { freePlayRules } from './rulebook.ts';
import { withValue } from './sheet.ts';

function demo(rulings = {}) {
  const seated = seatedDemo('free-play');
  const { gm } = seated;
  gm.must({ type: 'house-rules.set', rulings });
  return {
    ...seated,
    idOf: (name) => gm.all('actor').find((one) => one.name === name).id,
    order: () => combatantsInOrder(gm.views).map(({ name }) => name),
  };
}

describe('a sheet', () => {
  test('gives its values and bars to rolls', () => {
    const { mina, actor } = demo();
    mina.must({ type: 'sheet.edit', actor, values: [{ name: 'Sleight of Hand', value: 100 }] });
    mina.must({ type: 'bar.change', actor, bar: 'hp', by: -5 });
    mina.must({ type: 'chat.say', text: '/r @sleightofhand + @maxhp - @HP' });
    expect(mina.last('dice.rolled').roll.total).toBe(105);
  });

  test('keeps a bar’s value through an edit that does not name it, and within its ends', () => {
    const { gm, mina, actor } = demo();
    gm.must({ type: 'bar.change', actor, bar: 'HP', by: -99 });
    const bars = [
      { name: 'HP', max: 20 },
      { name: 'Mana', max: 4 },
    ];
    mina.must({ type: 'sheet.edit', actor, bars });
    expect(mina.get('free-sheet', actor).bars.map(({ value }) => value)).toEqual([0, 4]);
  });

  test('has a change to a bar undone by the player who made it', () => {
    const { mina, actor } = demo();
    mina.must({ type: 'bar.change', actor, bar: 'HP', by: -99 });
    mina.must({ type: 'history.undo-own' });
    expect(mina.get('free-sheet', actor).bars[0].value).toBe(12);
  });

  test('refuses names that a roll cannot tell apart, and other players', () => {
    const { mina, actor, other } = demo();
    const values = [{ name: 'h.p.', value: 1 }];
    expect(mina.send({ type: 'sheet.edit', actor, values }).field).toBe('values.0.name');
    for (const type of ['sheet.edit', 'sheet.roll', 'bar.change']) {
      const command = { type, actor: other, formula: '1d6', bar: 'HP', by: -1 };
      expect(mina.send(command).reason).toMatch('not yours');
    }
  });

  test('of the GM’s is secret, even in a roll and in initiative', () => {
    const [one, other] = [1, 2].map((n) => {
      const { gm, mina, spectator, idOf } = demo({ initiative: '1d20 + 0 * @dex' });
      const actor = idOf('Guard');
      gm.must({ type: 'sheet.edit', actor, values: [{ name: 'Dex', value: n }] });
      gm.must({ type: 'bar.change', actor, bar: 'HP', by: -n });
      gm.must({ type: 'sheet.roll', actor, formula: '1d20 + 0 * @dex' });
      gm.must({ type: 'sheet.roll', actor: idOf('Creature'), formula: `${n}` });
      for (const text of ['/r 1d20 + 0 * @dex', 'Ha! [[0 * @dex]]', '/w mina [[0 * @dex]]'])
        gm.must({ type: 'chat.say', text, selected: actor });
      gm.must({ type: 'chat.say', text: '/as Guard Ha! [[0 * @dex]]' });
      gm.must({ type: 'fight.start' });
      return [gm, mina, spectator].map(({ received }) => received);
    });
    expect(one[0]).not.toEqual(other[0]);
    expect(one.slice(1)).toEqual(other.slice(1));
  });

  test('puts its bars on the token, for those who may read them', () => {
    const { gm, mina, actor, idOf } = demo();
    const bars = (seat, id) => freePlayRules.figure(seat.views, id).bars.map(({ name }) => name);
    expect(bars(mina, actor)).toEqual(['HP', 'Luck']);
    expect([gm, mina].map((seat) => bars(seat, idOf('Guard')))).toEqual([['HP'], []]);
  });

  test('in an imported table is held to the limits of a typed one', () => {
    const { gm, actor } = demo();
    const [sheet, rules] = [gm.get('free-sheet', actor), gm.all('free-play-rules')[0]];
    const fits = (kind, row) => isWithinLimits(kind, row, GAME_LIMITS);
    expect([fits('free-sheet', sheet), fits('free-play-rules', rules)]).toEqual([true, true]);
    for (const bad of [
      { bars: Array(5).fill(sheet.bars[0]) },
      { bars: [{ name: 'HP', value: 3, max: 2 }] },
      { values: undefined },
      { art: 'https://example.com/face.svg' },
    ])
      expect(fits('free-sheet', { ...sheet, ...bad })).toBe(false);
    const rulings = { ...rules.rulings, turns: 'random' };
    expect(fits('free-play-rules', { ...rules, rulings })).toBe(false);
  });

  test('of a cast member leaves the map with them, and comes back', () => {
    const { gm, idOf } = demo();
    gm.must({ type: 'cast.save', name: 'Vex', unique: true });
    const place = { type: 'foe.place', foe: gm.all('design')[0].id, at: { x: 3, y: 3 } };
    const sheet = {
      bars: [{ name: 'Nerve', value: 2, max: 5 }],
      values: [{ name: 'Wit', value: 4 }],
    };
    gm.must(place);
    gm.must({ type: 'sheet.edit', actor: idOf('Vex'), ...sheet });
    gm.must({ type: 'token.remove', token: idOf('Vex') });
    gm.must(place);
    expect(gm.get('free-sheet', idOf('Vex'))).toMatchObject(sheet);
  });
});

describe('the GM’s @name', () => {
  test('is the value of whoever is spoken as, or else selected', () => {
    const { gm, mina, idOf } = demo();
    const selected = idOf('Guard');
    gm.must({ type: 'chat.say', text: '/r @hp', selected });
    expect(mina.last('dice.rolled')).toMatchObject({ speaker: 'Guard', roll: { total: 10 } });
    gm.must({ type: 'chat.say', text: '/r @hp', selected, as: { who: idOf('Robot') } });
    expect(mina.last('dice.rolled')).toMatchObject({ speaker: 'Robot', roll: { total: 15 } });
    gm.must({ type: 'chat.say', text: '/as Bram I have [[@hp]]', selected });
    expect(mina.last('chat.said').text).toBe('I have [16]');
    expect(gm.send({ type: 'chat.say', text: '/r 1d6 + @hp' }).reason).toMatch('select one token');
  });

  test('does not name a hidden token, and is not a player’s to choose', () => {
    const { gm, mina, idOf } = demo();
    gm.must({ type: 'chat.say', text: '/r 1d6 + @hp', selected: idOf('Creature') });
    expect(mina.received.join()).not.toContain('Creature');
    mina.must({ type: 'chat.say', text: '/r @hp', selected: idOf('Guard') });
    expect(mina.last('dice.rolled').roll.total).toBe(12);
  });
});

describe('a roll that the GM asks for', () => {
  test('uses each one’s values, or 0, and is made once', () => {
    const { gm, mina, actor, other } = demo();
    mina.must({ type: 'sheet.edit', actor, values: [{ name: 'Lore', value: 4 }] });
    gm.must({ type: 'check.ask', actors: [actor, other], formula: '10 + @lore' });
    mina.must({ type: 'check.answer', actor });
    expect(mina.last('dice.rolled').roll.total).toBe(14);
    expect(mina.send({ type: 'check.answer', actor }).reason).toMatch('already');
    gm.must({ type: 'check.answer', actor: other });
    expect(mina.last('dice.rolled').roll.total).toBe(10);
  });

  test('in secret reaches only the roller and the GM', () => {
    const { gm, mina, spectator, actor } = demo();
    gm.must({ type: 'check.ask', actors: actor, formula: '1d20', secret: true });
    mina.must({ type: 'check.answer', actor });
    const saw = [gm, mina, spectator].map((seat) => Boolean(seat.last('dice.rolled')));
    expect(saw).toEqual([true, true, false]);
  });

  test('is refused for a value that nobody asked has, and outside the party', () => {
    const { gm, actor, idOf } = demo();
    const ask = (actors, formula) => gm.send({ type: 'check.ask', actors, formula }).field;
    expect([ask(actor, '@dxe'), ask(idOf('Creature'), '1d6')]).toEqual(['formula', 'actors']);
  });
});

test.each([
  ['1d20', '1d20 + @dex'],
  ['', '@dex'],
  ['2d6 + ', '2d6 + @dex'],
  ['d20 adv', 'd20 + @dex adv'],
  ['(1d20 + 1) to dodge', '(1d20 + 1) + @dex to dodge'],
])('Dex added to “%s” is “%s”', (formula, added) => expect(withValue(formula, 'Dex')).toBe(added));

describe('turn order', () => {
  test('by a formula counts a missing value as 0, and a move keeps the others’ rolls', () => {
    const { gm, order, idOf } = demo({ initiative: '@dex' });
    gm.must({ type: 'fight.start' });
    expect(order()).toEqual(['Odile', 'Suvi', 'Bram', 'Guard', 'Robot']);
    gm.must({ type: 'turn.reorder', actor: idOf('Robot'), place: 1 });
    gm.must({ type: 'foe.place', foe: 'creature', at: { x: 3, y: 3 } });
    expect(order()).toEqual(['Odile', 'Robot', 'Suvi', 'Bram', 'Guard', 'Creature']);
    expect(combatantsInOrder(gm.views).map((one) => one.initiative)).toEqual([3, 2, 2, 0, 0, 0]);
  });

  test('by a formula that fails for someone still starts', () => {
    const { gm } = demo({ initiative: '6 / @dex' });
    gm.must({ type: 'fight.start' });
    expect(gm.last('turn.began').text).toBe('Suvi’s turn.');
  });

  test('by popcorn lets a player pick anyone who is waiting', () => {
    const { gm, mina, idOf } = demo({ turns: 'popcorn' });
    gm.must({ type: 'fight.start' });
    gm.must({ type: 'turn.pass', to: idOf('Bram') });
    gm.must({ type: 'turn.pass', to: idOf('Odile') });
    expect(mina.send({ type: 'turn.pass', to: idOf('Bram') }).ok).toBe(false);
    mina.must({ type: 'turn.pass', to: idOf('Robot') });
  });

  test('by hand follows the GM’s list from the first turn', () => {
    const { gm, idOf } = demo({ turns: 'by-hand' });
    gm.must({ type: 'fight.start' });
    gm.must({ type: 'turn.reorder', actor: idOf('Robot'), place: 0 });
    gm.must({ type: 'turn.pass' });
    expect(gm.last('turn.began').text).toBe('Robot’s turn.');
    gm.must({ type: 'turn.pass' });
    expect([gm.last('round.began').text, gm.last('turn.began').text]).toEqual([
      'Round 1',
      'Bram’s turn.',
    ]);
  });
});

test.each([
  ['1.5 m', '9 m'],
  [' 1,5m ', '9 m'],
  ['2  Schritt', '12 Schritt'],
  ['1"', '6 "'],
])('where a cell measures %s, six are %s', (cell, text) => {
  const { table, mina } = demo({ cell });
  expect(distanceText(unitOf(table.game.rules, mina.views), 30)).toBe(text);
});

test.each([{ cell: '1,000 m' }, { cell: '0 m' }, { cell: '5' }, { initiative: '1d20 +' }])(
  'the house rule %o is refused beside its field',
  (rulings) => {
    const { field } = demo().gm.send({ type: 'house-rules.set', rulings });
    expect(field).toBe(`rulings.${Object.keys(rulings)[0]}`);
  },
);

test('no ranger word reaches the log or the reference', () => {
  const posts = grandTour('free-play').commits.flatMap((commit) => commit.posts);
  expect(posts.length).toBeGreaterThan(50);
  expect(JSON.stringify([posts, reference.ours])).not.toMatch(/ranger|zord|morph|helmet/i);
});
