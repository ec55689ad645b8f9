import { describe, expect, test } from 'vitest';
import { PREMADES as CREW } from '../../../systems/high-point/crew/premades.ts';
import { fight, scene } from '../../../systems/power-d6/testing/fight.ts';
import { TestTable } from '../../../testing/test-table.ts';
import { characterOf } from '../../story/story-scenes/people.ts';
import { offersFor } from '../actions/offers.ts';
import { bestiaryOf, castOf } from './bestiary.ts';
import { CastMember, SILHOUETTE } from './member.ts';

const at = { x: 11, y: 10 };

/** Saves a member, and gives ways to place them and to read them as they are now. */
function save(gm, fields) {
  gm.must({ type: 'cast.save', ...fields });
  return handleOn(gm, fields.name);
}

function handleOn(gm, name) {
  const { id } = gm.all('design').find((one) => one.name === name);
  const now = () => gm.get('design', id);
  return {
    id,
    now,
    place(spot = {}) {
      gm.must({ type: 'foe.place', foe: id, at, ...spot });
      return now().actor;
    },
  };
}

const hurt = (gm, id, by) => gm.must({ type: 'hp.change', objects: [{ kind: 'token', id }], by });
const hp = (value) => [{ dial: 'max-hp', value }];
const VEX = { name: 'Vex', side: 'foes', base: 'rivet', settings: hp(30), image: 'vex.webp' };
const gimmick = (name) => ({
  name,
  words: 'Sparks fly.',
  dice: '3',
  effect: 'damage',
  reach: 'one',
  feet: 30,
});

describe.each([
  ['power-d6', { type: 'ranger.recruit', colour: 'red' }],
  ['osr', { type: 'ranger.recruit', colour: 'red' }],
  ['high-point', { type: 'crew.recruit', name: CREW[0].name }],
])('%s', (game, recruit) => {
  test('a name alone makes a bystander, of whom players learn only the name and face', () => {
    const {
      gm,
      spectator,
      game: { rules },
    } = new TestTable(game);
    const doctor = save(gm, { name: 'Dr. Okoro', notes: 'A double agent' });
    doctor.place({ hidden: true });
    expect(spectator.received.join()).not.toContain('Okoro');
    const actor = doctor.place({ count: 3 });
    expect(spectator.all('token')).toMatchObject([{ name: 'Dr. Okoro', side: 'bystanders' }]);
    expect(rules.figure(spectator.views, actor).art).toBe(SILHOUETTE);
    expect(spectator.received.join()).not.toContain('double agent');
  });

  test('an evil ranger is built in secret, and keeps their sheet off the map', () => {
    const {
      gm,
      spectator,
      game: { rules },
    } = new TestTable(game);
    const before = spectator.received.length;
    gm.must({ type: 'cast.build', command: recruit });
    expect([spectator.received.slice(before), gm.all('actor')]).toEqual([[], []]);
    const rival = handleOn(gm, gm.all('design')[0].name);
    const actor = rival.place();
    const sheet = rules.sheet(gm.views, actor);
    expect(gm.get('actor', actor).side).toBe('foes');
    expect(sheet).toMatchObject(rival.now().sheet);
    const secret = sheet.talents?.[0].name ?? sheet.abilities?.[0].name ?? sheet.zord.traits[0];
    expect(JSON.stringify(sheet)).toContain(secret);
    expect(spectator.received.slice(before).join()).not.toContain(secret);
    gm.must({ type: 'token.remove', token: actor });
    expect(rules.sheet(gm.views, rival.place())).toEqual(sheet);
  });

  test('an evil ranger’s description and inventory are secret until they join the team', () => {
    const { gm, spectator } = new TestTable(game);
    gm.must({ type: 'cast.build', command: recruit });
    const rival = handleOn(gm, gm.all('design')[0].name);
    const { dossier } = rival.now();
    gm.must({ type: 'token.remove', token: rival.place() });
    const actor = rival.place();
    expect(spectator.received.join()).not.toContain(dossier.description);
    gm.must({ type: 'actor.side', actor, side: 'party' });
    expect(spectator.get('dossier', actor)).toMatchObject(dossier);
  });

  test('an evil ranger who joins the team can be picked by a player', () => {
    const table = new TestTable(game);
    table.gm.must({ type: 'cast.build', command: recruit });
    const actor = handleOn(table.gm, table.gm.all('design')[0].name).place();
    const ana = table.join('Ana');
    expect(ana.send({ type: 'seat.claim', actor }).ok).toBe(false);
    table.gm.must({ type: 'actor.side', actor, side: 'party' });
    ana.must({ type: 'seat.claim', actor });
    const { rules } = table.game;
    expect(rules.sheet(ana.views, actor)).toMatchObject(table.gm.all('design')[0].sheet);
  });
});

test('only a step of the builder runs in secret', () => {
  const { gm, red } = scene({ red: {} });
  const sent = [
    { type: 'chat.say', text: 'Hi' },
    { type: 'token.remove', token: red.id },
  ];
  for (const command of sent)
    expect(gm.send({ type: 'cast.build', command }).field).toBe('command.type');
});

test('a unique villain moves between scenes, and is never copied or numbered', () => {
  const { gm } = scene({});
  const vex = save(gm, VEX);
  const actor = vex.place();
  const first = gm.get('token', actor).scene;
  gm.must({ type: 'scene.duplicate', scene: first });
  const second = gm.all('scene').find(({ id }) => id !== first).id;
  expect(vex.place({ scene: second })).toBe(actor);
  expect(gm.all('token')).toMatchObject([{ name: 'Vex', scene: second }]);
});

test.each([
  [12, 18],
  [30, 1],
])('a unique villain who leaves %i HP down returns with %i, and the same face', (lost, left) => {
  const { gm } = scene({});
  const vex = save(gm, VEX);
  const actor = vex.place();
  hurt(gm, actor, -lost);
  gm.must({ type: 'portrait.set', actor, image: 'scarred.webp' });
  gm.must({ type: 'actor.edit', actor, name: 'Lord Vex', settings: [{ dial: 'dodge', value: 9 }] });
  gm.must({ type: 'token.remove', token: actor });
  const back = vex.place();
  expect(gm.get('token', back).name).toBe('Lord Vex');
  expect(gm.get('health', back).points).toEqual({ hp: left, max: 30 });
  expect([gm.get('portrait', back).image, gm.get('enemy', back).dodge]).toEqual([
    'scarred.webp',
    9,
  ]);
  gm.must({ type: 'cast.save', member: vex.id, wounds: 0 });
  expect(gm.get('health', back).band).toBe('unhurt');
});

test.each([null, 'jukebrute'])(
  'an OSR villain based on %s returns with the same numbers',
  (base) => {
    const { gm } = new TestTable('osr');
    const vex = save(gm, { name: 'Vex', side: 'foes', base });
    const visits = Array.from({ length: 6 }, () => {
      const actor = vex.place();
      const numbers = [gm.get('health', actor).points.max, gm.get('osr-enemy', actor).defense];
      gm.must({ type: 'token.remove', token: actor });
      return numbers.join();
    });
    expect(new Set(visits).size).toBe(1);
  },
);

test.each(['power-d6', 'osr'])('leaving a squad gives no second turn in %s', (game) => {
  const {
    gm,
    game: { rules },
  } = new TestTable(game);
  gm.must({ type: 'ranger.recruit', colour: 'red' });
  const { cell } = gm.all('token')[0];
  gm.must({ type: 'foe.place', foe: rules.foes(gm.views)[0].id, at: cell, count: 3 });
  gm.must({ type: 'fight.start' });
  const squad = gm.all('combatant').find(({ side }) => side === 'foes');
  if (squad.taken === 0) gm.must({ type: 'turn.pass', to: squad.id, waive: true });
  const [actor] = squad.members;
  gm.must({ type: 'actor.side', actor, side: 'party' });
  expect(gm.get('combatant', actor)).toMatchObject({
    side: 'party',
    members: [actor],
    taken: 1,
    initiative: squad.initiative,
  });
});

test('a number on the list does not tell players of a secret namesake', () => {
  const { gm, spectator, table } = scene({});
  gm.must({ type: 'cast.duplicate', member: save(gm, VEX).id });
  const copy = handleOn(gm, 'Vex 2');
  const actor = copy.place();
  gm.must({ type: 'cast.save', member: copy.id, name: 'Vex 2', size: 2 });
  gm.must({ type: 'actor.edit', actor, name: 'Vex', settings: hp(31) });
  expect([copy.now().name, spectator.get('token', actor).name]).toEqual(['Vex 2', 'Vex']);
  expect(spectator.received.join()).not.toContain('Vex 2');
  expect(characterOf(table.game.rules, gm.views, copy.id).name).toBe('Vex');
  gm.must({ type: 'cast.save', member: copy.id, name: 'Hex' });
  expect(spectator.get('token', actor).name).toBe('Hex');
});

test('undoing a removal gives the member back the same actor', () => {
  const { gm } = scene({});
  const vex = save(gm, VEX);
  const actor = vex.place();
  gm.must({ type: 'token.remove', token: actor });
  gm.must({ type: 'history.undo' });
  expect([vex.place(), gm.all('token').length]).toEqual([actor, 1]);
});

test('editing a placed member changes their token, and leaves their wounds', () => {
  const { gm } = scene({});
  const vex = save(gm, VEX);
  const actor = vex.place();
  hurt(gm, actor, -5);
  const changes = { name: 'Hex', size: 2, side: 'bystanders', settings: hp(50), image: null };
  gm.must({ type: 'cast.save', member: vex.id, ...changes });
  expect(gm.get('token', actor)).toMatchObject({ name: 'Hex', size: 2, side: 'bystanders' });
  expect(gm.get('health', actor).points).toEqual({ hp: 45, max: 50 });
  expect(gm.get('portrait', actor)).toBeUndefined();
  gm.must({ type: 'actor.side', actor, side: 'foes' });
  expect(vex.now().side).toBe('foes');
});

test('an enemy saved from the map, and its copies, keep its art and numbers', () => {
  const { gm, monster } = scene({ monster: { dodge: 11 } });
  gm.must({ type: 'portrait.set', actor: monster.id, image: 'own.webp' });
  gm.must({ type: 'cast.keep', actor: monster.id });
  const kept = handleOn(gm, 'Monster');
  expect(kept.now()).toMatchObject({ base: 'gridlock', actor: monster.id });
  gm.must({ type: 'cast.duplicate', member: kept.id });
  const twin = handleOn(gm, 'Monster 2').place();
  expect(twin).not.toBe(monster.id);
  expect([gm.get('portrait', twin).image, gm.get('enemy', twin).dodge]).toEqual(['own.webp', 11]);
});

test.each(['power-d6', 'osr'])('named attacks and gimmicks are secret actions in %s', (game) => {
  const {
    gm,
    spectator,
    game: { rules },
  } = new TestTable(game);
  const attacks = [{ name: 'Whip' }, { name: 'Ray', feet: 40, extraDice: 2, damageBonus: 7 }];
  const gimmicks = [gimmick('Zap'), gimmick('Zing')];
  const actor = save(gm, { name: 'Vex', side: 'foes', attacks, gimmicks }).place();
  const offers = offersFor(rules, gm.views, actor);
  expect(offers.map(({ label }) => label)).toEqual(
    expect.arrayContaining(['Whip', 'Ray', 'Zap', 'Zing']),
  );
  expect(offers.find(({ label }) => label === 'Ray').hint).toMatch(/40 ft.*3d6\+\d/);
  expect(spectator.received.join()).not.toMatch(/Whip|Zing/);
});

test('a bot uses the better named attack', () => {
  const { gm, red } = fight({ red: { hp: 200 }, soldier: { at: [30, 20] } });
  const attacks = [{ name: 'Tickle' }, { name: 'Maul', hitBonus: 50, damageBonus: 50 }];
  const actor = save(gm, { ...VEX, attacks }).place();
  gm.must({ type: 'turn.pass', to: actor, waive: true });
  gm.must({ type: 'bots.play', actors: [actor] });
  expect(gm.get('health', red.id).points.hp).toBeLessThan(160);
});

test('a friend cannot arrive hidden', () => {
  const { gm } = scene({});
  const { id: foe } = save(gm, { name: 'Pip', side: 'party' });
  expect(gm.send({ type: 'foe.place', foe, at, hidden: true }).reason).toMatch(/is a friend/);
});

test.each([
  [{}, 'name'],
  [{ name: 'Rivet' }, 'name'],
  [{ name: 'Vex', base: 'nobody' }, 'base'],
  [{ name: 'Vex', art: 'https://example.com/a.svg' }, 'art'],
  [{ name: 'Vex', settings: hp(0) }, 'max-hp'],
  [
    { name: 'Vex', gimmicks: [gimmick('Zap'), { ...gimmick('Zing'), dice: '' }] },
    'gimmicks.1.dice',
  ],
])('%j is refused at %s', (fields, field) => {
  const { gm } = scene({});
  expect([gm.send({ type: 'cast.save', ...fields }).field, gm.all('design')]).toEqual([field, []]);
});

test('a design that format 1 stored is a member of the cast, and still comes as a squad', () => {
  const { gm, table } = scene({});
  const stored = { id: 'old', base: 'rivet', name: 'Bolt', settings: [], gimmick: null };
  table.arrange(({ tx }) => tx.put(CastMember, stored));
  const { rules } = table.game;
  expect(castOf(rules, gm.views)).toMatchObject([
    { name: 'Bolt', art: bestiaryOf(rules, gm.views)[0].art },
  ]);
  gm.must({ type: 'foe.place', foe: 'old', at });
  expect(gm.all('token').map(({ name }) => name)).toEqual(['Bolt 1', 'Bolt 2', 'Bolt 3', 'Bolt 4']);
});
