import { expect, test } from 'vitest';
import { scene } from '../../../systems/power-d6/testing/fight.ts';
import { peopleIn } from './people.ts';

/** A story scene that the GM has opened in private, with Dr. Voss in the cast. */
function prepared() {
  const people = scene({ red: {}, blue: {}, soldier: {} });
  const { gm } = people;
  gm.must({ type: 'story.add', backdrop: ' LAIR ' });
  gm.must({
    type: 'cast.save',
    name: 'Dr. Voss',
    side: 'foes',
    notes: 'A spy',
    image: 'voss.webp',
  });
  const { id } = gm.all('story-scene')[0];
  return {
    ...people,
    id,
    voss: gm.all('design')[0].id,
    namesFor: (seat) => peopleIn(gm.table.game.rules, seat.views, id).map(({ name }) => name),
    speakerFor: (seat) => seat.get('speaker', 'speaker'),
  };
}

function staged() {
  const story = prepared();
  story.gm.must({ type: 'scene.stage', scene: story.id });
  return story;
}

test('a scene is prepared in private, and then shows only names and faces', () => {
  const { gm, spectator, blue, id, voss, namesFor } = prepared();
  gm.must({ type: 'story.present', scene: id, who: voss });
  gm.must({ type: 'story.present', scene: id, who: voss });
  gm.must({ type: 'story.present', scene: id, who: blue.id, present: false });
  expect(spectator.received.join()).not.toMatch(/voss|lair/i);

  gm.must({ type: 'scene.stage', scene: id });
  expect(namesFor(spectator)).toEqual(['Red', 'Dr. Voss']);
  expect(spectator.all('cast-presence')[0].image).toBe('voss.webp');
  expect(spectator.received.join()).not.toContain('A spy');
  expect(spectator.received.join()).not.toContain(`"${voss}"`);
});

test('a portrait follows its member, is copied with its scene, and goes with either', () => {
  const { gm, spectator, id, voss, namesFor } = staged();
  gm.must({ type: 'story.present', scene: id, who: voss });
  gm.must({ type: 'cast.save', member: voss, name: 'The Mole' });
  expect(namesFor(spectator)).toContain('The Mole');

  gm.must({ type: 'scene.duplicate', scene: id });
  expect(gm.all('cast-presence')).toHaveLength(2);
  gm.must({ type: 'scene.delete', scene: gm.all('story-scene')[1].id });
  expect([gm.all('story-scene').length, gm.all('cast-presence').length]).toEqual([1, 1]);
  gm.must({ type: 'foe.forget', foe: voss });
  expect(namesFor(spectator)).toEqual(['Red', 'Blue']);
});

test('a player’s line lights their character, and narration lights nobody', () => {
  const { gm, red, spectator, speakerFor } = staged();
  red.seat.must({ type: 'chat.say', text: 'Who is there?' });
  const entry = spectator.last('chat.said').id;
  expect(speakerFor(spectator)).toMatchObject({ person: red.id, name: 'Red', entry });
  gm.must({ type: 'chat.say', text: '/desc A door creaks' });
  expect(speakerFor(spectator)).toMatchObject({ person: null, name: null });
});

test.each([
  ['/as dr. voss Hello', undefined, 'Dr. Voss', 'voss.webp'],
  ['/as “Dr. Voss” Hello', undefined, 'Dr. Voss', 'voss.webp'],
  ['/as "Dr." Hello', undefined, 'Dr.', null],
  ['/as " Old  sailor" Hello', undefined, 'Old sailor', null],
  ['Hello', { name: 'A voice' }, 'A voice', null],
])('%s, as %j, is said by %s', (text, as, name, image) => {
  const { gm, spectator, speakerFor } = staged();
  gm.must({ type: 'chat.say', text, as });
  expect(spectator.last('chat.said')).toMatchObject({ speaker: name, text: 'Hello' });
  expect(speakerFor(spectator)).toMatchObject({ name, image, person: null });
});

test('a first name finds a cast member only once players see them', () => {
  const { gm, spectator, id, voss, speakerFor } = staged();
  expect(gm.send({ type: 'chat.say', text: '/as Dr. Vossberg is late' }).reason).toMatch('Nobody');
  gm.must({ type: 'story.present', scene: id, who: voss });
  gm.must({ type: 'chat.say', text: '/as Dr. Hello' });
  expect(speakerFor(spectator).person).toBe(spectator.all('cast-presence')[0].id);
});

test.each(['/w Red Psst', '/gr d20', '/ooc Back soon'])('%s lights nobody', (text) => {
  const { gm, spectator, blue, voss, speakerFor } = staged();
  gm.must({ type: 'chat.say', text, as: { who: voss } });
  expect(speakerFor(gm)).toBeUndefined();
  expect([...spectator.received, ...blue.seat.received].join()).not.toMatch(/voss/i);
});

test('only the GM speaks as someone else', () => {
  const { red, blue } = staged();
  const sent = red.seat.send({ type: 'chat.say', text: 'Hi', as: { who: blue.id } });
  expect(sent).toMatchObject({ ok: false, field: 'as' });
});

test('spectators never learn who spoke during a pause', () => {
  const { gm, spectator, voss } = staged();
  gm.must({ type: 'broadcast.set', card: 'Back soon' });
  gm.must({ type: 'chat.say', text: 'Hello', as: { who: voss } });
  gm.must({ type: 'broadcast.set', card: null });
  expect(spectator.received.join()).not.toMatch(/voss/i);
});

test('a fight needs a map, and a token here stands as a portrait unless it is hidden', () => {
  const { gm, spectator, id, voss, namesFor } = staged();
  expect(gm.send({ type: 'fight.start' }).reason).toMatch('no map');
  gm.must({ type: 'foe.place', foe: voss, scene: id, at: { x: 1, y: 1 }, hidden: true });
  expect(namesFor(spectator)).toEqual(['Red', 'Blue']);
  const token = gm.all('actor').find(({ name }) => name === 'Dr. Voss').id;
  gm.must({ type: 'token.hide', token, hidden: false });
  expect(namesFor(spectator)).toEqual(['Red', 'Blue', 'Dr. Voss']);
});

test('after a cutaway in a fight, the party is back where it stood and the turn is the same', () => {
  const { gm, soldier } = prepared();
  const map = gm.all('scene')[0].id;
  gm.must({ type: 'story.add' });
  gm.must({ type: 'fight.start' });
  const foe = gm.all('combatant').find(({ side }) => side === 'foes').id;
  if (gm.get('fight', 'fight').acting !== foe) gm.must({ type: 'turn.pass', to: foe, waive: true });
  const state = () => structuredClone(['token', 'fight', 'combatant'].map((kind) => gm.all(kind)));
  const before = state();
  for (const { id: scene } of gm.all('story-scene')) gm.must({ type: 'scene.stage', scene });
  expect(gm.send({ type: 'bots.play', actors: [soldier.id] }).reason).toMatch('Bots wait');
  gm.must({ type: 'scene.stage', scene: map });
  expect(state()).toEqual(before);
});

test('a place that was taken during a cutaway is not shared, and another map forgets it', () => {
  const { gm, red, id, voss } = prepared();
  const { scene: map, cell } = gm.get('token', red.id);
  const cellOfRed = () => gm.get('token', red.id).cell;
  gm.must({ type: 'scene.stage', scene: id });
  gm.must({ type: 'foe.place', foe: voss, scene: map, at: cell });
  gm.must({ type: 'scene.stage', scene: map });
  expect(Math.max(Math.abs(cellOfRed().x - cell.x), Math.abs(cellOfRed().y - cell.y))).toBe(1);

  gm.must({ type: 'scene.duplicate', scene: map });
  for (const scene of [id, gm.all('scene').at(-1).id, id, map])
    gm.must({ type: 'scene.stage', scene });
  expect(cellOfRed()).toEqual(gm.get('scene', map).entrance);
});

test('a page cannot be pinned where there is no map', () => {
  const { gm, id } = staged();
  gm.must({ type: 'handout.start', page: 'shared' });
  const handout = gm.all('handout')[0].id;
  const pin = { type: 'handout.pin', handout, scene: id, at: { x: 1, y: 1 } };
  expect(gm.send(pin).reason).toMatch('no map');
});

test('a line ends with its scene', () => {
  const { gm, id, speakerFor } = staged();
  gm.must({ type: 'chat.say', text: '/desc Night falls' });
  gm.must({ type: 'scene.stage', scene: gm.all('scene')[0].id });
  gm.must({ type: 'scene.stage', scene: id });
  expect(speakerFor(gm)).toBeUndefined();
});
