import { expect, test } from 'vitest';
import { withPortraits } from '../../../table/core/portraits/portrait.ts';
import { powerD6Rules } from '../rulebook.ts';
import { scene } from '../testing/fight.ts';
import { pilot, zordBattle } from '../testing/zord-battle.ts';

const change = ({ seat, id }, fields) => seat.send({ type: 'ranger.change', actor: id, ...fields });
const labels = (gm, { id }) => powerD6Rules.actions(gm.views, id).map(({ label }) => label);

test('a player changes their own ranger, but not to a teammate’s colour', () => {
  const { gm, red, blue } = scene({ red: {}, blue: {} });
  expect(change(red, { colour: 'blue' }).field).toBe('colour');
  expect(change({ ...red, id: blue.id }, { colour: 'teal' }).ok).toBe(false);
  change(red, { colour: 'teal' });
  expect(blue.seat.last('ranger.changed').lines).toEqual([{ text: 'Colour: Red → Teal.' }]);
  expect(powerD6Rules.figure(gm.views, red.id).emblem).toContain('teal');
});

test('in a fight a zord takes a new name and keeps its damage, but its traits wait', () => {
  const { gm, red, machine, points, setHp } = zordBattle({ red: pilot(['Swift', 'Flight']) });
  setHp(red, 9);
  const zord = { name: 'Old Tusk', body: 'rhino', traits: ['Swift', 'Flight'] };
  expect(change(red, { zord }).ok).toBe(true);
  expect([gm.get('actor', machine(red).id).name, points(red).hp]).toEqual(['Old Tusk', 9]);
  const armed = { ...zord, traits: ['Swift', 'Repair'] };
  expect(change(red, { zord: armed }).reason).toMatch(/during a fight/);
  const greedy = { ...zord, traits: ['Swift', 'Flight', 'Repair'] };
  expect(change(red, { zord: greedy }).field).toBe('zord.traits');
});

test('a zord’s named attack is on its button and in the log', () => {
  const { gm, red, monster } = zordBattle({ red: pilot() });
  change(red, { zord: { ...pilot().zord, attacks: { strike: ' Mane Flare ' } } });
  expect(labels(gm, red)).toContain('Mane Flare');
  red.seat.must({ type: 'actor.act', actor: red.id, action: 'strike', target: monster.id });
  expect(gm.last('strike.called').text).toBe('Test Zord uses Mane Flare!');
});

test('the Megazord on the map takes the name, weapon and finisher that are written in', () => {
  const { gm, red, machine } = zordBattle({ red: pilot(), blue: pilot() }, { combined: true });
  const vote = (question, choice, reach) =>
    red.seat.must({ type: 'team.vote', actor: red.id, question, choice, reach });
  vote('name', 'Dawn Titan');
  vote('weapon', 'Sun Bow', 'ranged');
  vote('finisher', 'High Noon');
  expect(gm.get('actor', machine(red).id).name).toBe('Dawn Titan');
  expect(labels(gm, red)).toEqual(expect.arrayContaining(['Strike', 'Sun Bow', 'High Noon']));
});

test('uploaded art replaces the helmet, the zord and the Megazord', () => {
  const { gm, red, blue, machine, spectator } = zordBattle({ red: pilot(), blue: pilot() });
  const artOf = ({ id }) => withPortraits(powerD6Rules, String).figure(spectator.views, id).art;
  for (const part of ['helmet', 'zord'])
    red.seat.must({ type: 'ranger.set-art', actor: red.id, part, image: `${part}.webp` });
  blue.seat.must({ type: 'team.set-art', image: 'mega.webp' });
  const theft = { type: 'ranger.set-art', actor: red.id, part: 'zord', image: null };
  expect(blue.seat.send(theft).ok).toBe(false);
  expect([red, machine(red), blue].map(artOf)).toEqual([
    'helmet.webp',
    'zord.webp',
    '/art/rangers/blue.svg',
  ]);
  gm.must({ type: 'zords.combine', everyone: true });
  expect(artOf(machine(red))).toBe('mega.webp');
});

test('players are sent an evil ranger’s helmet, but not their zord', () => {
  const { gm, red, blue } = scene({ red: {}, blue: {} });
  gm.must({ type: 'actor.side', actor: red.id, side: 'foes' });
  for (const part of ['helmet', 'zord'])
    gm.must({ type: 'ranger.set-art', actor: red.id, part, image: `${part}.webp` });
  expect(blue.seat.all('artwork').map(({ image }) => image)).toEqual(['helmet.webp']);
});
