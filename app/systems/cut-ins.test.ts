import { expect, test } from 'vitest';
import { cutInFor, stands, TOGETHER_MS } from '#app/panels/cut-ins/choosing.ts';
import { fight, scene } from '#shared/systems/power-d6/testing/fight.ts';
import { TestTable } from '#shared/testing/test-table.ts';
import { cutInOf as osr } from './osr/cut-ins.ts';
import { cutInOf as powerD6 } from './power-d6/cut-ins.ts';

/** What the last frame shows to a seat. */
function shownTo({ views, received, table }) {
  const { rules } = table.game;
  const cutInOf = { osr, 'power-d6': powerD6 }[rules.id];
  const showing = cutInFor(views, JSON.parse(received.at(-1)), { cutInOf, rules });
  const names = showing?.cutIn.cast.map(({ name }) => name);
  return showing && { ...showing, ...showing.cutIn, names };
}

const knockOut = (gm, { id }) =>
  gm.must({ type: 'actor.edit', actor: id, settings: [{ dial: 'hp', value: 0 }] });

test('rangers who morph within a moment of each other have a roll call, in the team’s words', () => {
  const { red, blue, pink, gm, spectator, dice } = scene({ red: {}, blue: {}, pink: {} });
  gm.must({ type: 'team.edit', name: 'Tide Force', catchphrase: 'Surf’s up!' });
  blue.act('morph');
  const alone = shownTo(spectator);
  expect(alone).toMatchObject({ layout: 'morph', lead: 'Surf’s up!', title: 'Blue' });
  dice.time += TOGETHER_MS;
  red.act('morph');
  expect(shownTo(spectator)).toMatchObject({
    layout: 'line-up',
    title: 'Tide Force',
    names: ['Blue', 'Red'],
    since: alone.since,
  });
  dice.time += TOGETHER_MS + 1;
  pink.act('morph');
  expect(shownTo(spectator)).toMatchObject({ layout: 'morph', names: ['Pink'] });
});

test('a ranger on the other side has no place in the roll call, and no catchphrase', () => {
  const { red, green, gm, spectator } = scene({ red: {}, green: {} });
  gm.must({ type: 'actor.side', actor: green.id, side: 'foes' });
  red.act('morph');
  gm.must({ type: 'actor.act', actor: green.id, action: 'morph' });
  expect(shownTo(spectator)).toMatchObject({ layout: 'morph', lead: 'Morph!', names: ['Green'] });
});

test('a morph is a repeat until the next episode, unless the first was undone', () => {
  const { red, gm, spectator } = scene({ red: {} });
  red.act('morph');
  const { entry } = shownTo(spectator);
  gm.must({ type: 'history.undo' });
  expect(stands(spectator.views, entry)).toBe(false);
  const isRepeat = () => {
    red.act('morph');
    const { repeat } = shownTo(spectator);
    red.act('demorph');
    return repeat;
  };
  expect([isRepeat(), isRepeat()]).toEqual([false, true]);
  gm.must({ type: 'episode.begin', name: 'Low Tide' });
  expect(shownTo(spectator)).toMatchObject({ layout: 'title', lead: 'Prism Guard' });
  expect(isRepeat()).toBe(false);
});

test('a monster makes its entrance once, when it is revealed, and a soldier makes none', () => {
  const hidden = { hidden: true };
  const { monster, soldier, gm, spectator } = scene({ red: {}, monster: hidden, soldier: hidden });
  const hide = ({ id }, to) => gm.must({ type: 'token.hide', token: id, hidden: to });
  gm.must({ type: 'foe.place', foe: 'gridlock', at: { x: 5, y: 5 }, hidden: true });
  expect(shownTo(gm)).toBeUndefined();
  hide(soldier, false);
  expect(shownTo(spectator)).toBeUndefined();
  hide(monster, false);
  expect(shownTo(spectator)).toMatchObject({ layout: 'entrance', title: 'Monster' });
  hide(monster, true);
  hide(monster, false);
  expect(shownTo(spectator)).toBeUndefined();
});

test.each(['power-d6', 'osr', 'high-point'])('%s has title cards and unique villains', (game) => {
  const { gm, spectator } = new TestTable(game);
  gm.must({ type: 'episode.begin', name: 'Low Tide' });
  expect(shownTo(spectator)).toMatchObject({ layout: 'title', title: '“Low Tide”' });
  const place = (name, side) => {
    gm.must({ type: 'cast.save', name, side, unique: true });
    gm.must({ type: 'foe.place', foe: gm.all('design').at(-1).id, at: { x: 5, y: 5 } });
    return shownTo(spectator);
  };
  expect(place('Baker', 'bystanders')).toBeUndefined();
  expect(place('Empress', 'foes')).toMatchObject({ layout: 'entrance', title: 'Empress' });
});

test('growth is shown in place of the giant’s entrance, and is no victory', () => {
  const { monster, gm, spectator } = fight({ red: {}, monster: {} });
  knockOut(gm, monster);
  gm.must({ type: 'monster.fate', actor: monster.id, fate: 'grows' });
  expect(shownTo(spectator)).toMatchObject({ layout: 'growth', title: 'Giant Monster' });
  expect(spectator.last('fight.ended').moment).toBeUndefined();
});

test.each([
  ['victory', ['soldier']],
  [undefined, []],
  [undefined, ['soldier', 'red']],
])('a fight’s end is %s when %j are down, whoever is hidden', (moment, down) => {
  const cast = fight({ red: {}, soldier: {}, monster: { hidden: true } });
  for (const name of down) knockOut(cast.gm, cast[name]);
  cast.gm.must({ type: 'fight.end' });
  expect(cast.spectator.last('fight.ended').moment).toBe(moment);
});

test('a morph that was rewound no longer stands, and the next one is no repeat', () => {
  const { red, gm, spectator } = scene({ red: {} });
  red.act('morph');
  const { entry } = shownTo(spectator);
  gm.must({ type: 'history.rewind', to: gm.last('ranger.morphed').at - 1 });
  expect(stands(spectator.views, entry)).toBe(false);
  red.act('morph');
  expect(shownTo(spectator)).toMatchObject({ layout: 'morph', repeat: false });
});
