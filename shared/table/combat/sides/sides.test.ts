import { describe, expect, test } from 'vitest';
import { rulingsOf } from '../../../systems/power-d6/house-rules.ts';
import { fight, scene } from '../../../systems/power-d6/testing/fight.ts';
import { visibleFoes } from '../../../testing/command-setups.ts';
import { seatedDemo } from '../../../testing/seated-demo.ts';
import { offersFor } from '../actions/offers.ts';
import { NO_FIGHTS, withOutcome } from '../bots/forecast.ts';
import { Simulation } from '../bots/simulation.ts';

const setSide = (gm, { id }, side) => gm.must({ type: 'actor.side', actor: id, side });
const turnList = (seat) => seat.all('combatant').map(({ name, side }) => `${name} ${side}`);
const knockOut = (gm, { id }) =>
  gm.must({
    type: 'stunt.resolve',
    actor: id,
    target: id,
    words: 'Falls',
    effect: 'damage',
    dice: '999',
  });
const gap = (a, b) => Math.max(Math.abs(a.cell.x - b.cell.x), Math.abs(a.cell.y - b.cell.y));

/** Red, a bystander and a monster, all next to each other. It is Red's turn. */
function hostage() {
  const made = fight({ red: {}, soldier: { at: [10, 11] }, monster: {} });
  setSide(made.gm, made.soldier, 'bystanders');
  const hold = () => made.spectator.get('hold', made.soldier.id)?.state;
  return { ...made, doctor: made.soldier, hold };
}

describe.each(['power-d6', 'osr', 'high-point'])('in %s', (system) => {
  test('a change of side mid-fight changes the turn list, and can be undone', () => {
    const { table, gm, mina } = seatedDemo(system, 1);
    gm.must({ type: 'foe.place', foe: table.game.rules.foes(gm.views)[0].id, at: { x: 9, y: 9 } });
    gm.must({ type: 'fight.start' });
    const [actor] = visibleFoes(gm.views);
    const listedOn = () =>
      mina.all('combatant').find(({ members }) => members.includes(actor))?.side;
    gm.must({ type: 'actor.side', actor, side: 'party' });
    expect(listedOn()).toBe('party');
    gm.must({ type: 'actor.side', actor, side: 'bystanders' });
    expect(listedOn()).toBeUndefined();
    gm.must({ type: 'history.undo' });
    expect(listedOn()).toBe('party');
  });
});

describe('a bystander', () => {
  test('is a target for foes, and not for the party', () => {
    const { red, doctor, monster } = hostage();
    expect(red.strike(doctor).reason).toBe('Soldier is no target for Strike.');
    red.pass(monster);
    expect(monster.strike(doctor).ok).toBe(true);
  });

  test('cannot be attacked or seized while shielded, until the shield walks off', () => {
    const { red, doctor, monster, hold } = hostage();
    red.act('protect', doctor);
    expect(hold()).toBe('shielded');
    expect(monster.act('strike', doctor).ok).toBe(false);
    red.pass(monster);
    expect(monster.strike(doctor).reason).toBe('Soldier is shielded by Red.');
    expect(monster.act('seize', doctor).ok).toBe(false);
    monster.seat.must({ type: 'token.move', token: red.id, to: { x: 5, y: 10 } });
    expect(hold()).toBeUndefined();
  });

  test('stays shielded through a story scene, but not if the party goes on to another map', () => {
    const { gm, red, doctor, hold } = hostage();
    red.act('protect', doctor);
    gm.must({ type: 'story.add' });
    gm.must({ type: 'scene.duplicate', scene: gm.all('scene')[0].id });
    const [map, story, other] = gm.all('scene').map(({ id }) => id);
    for (const next of [story, map]) gm.must({ type: 'scene.stage', scene: next });
    expect(hold()).toBe('shielded');
    for (const next of [story, other]) gm.must({ type: 'scene.stage', scene: next });
    expect(hold()).toBeUndefined();
  });

  test('goes along when carried, even to another scene, and stays when put down', () => {
    const { gm, red, doctor, hold } = hostage();
    red.act('carry', doctor);
    expect(red.move(6, 10).ok).toBe(true);
    expect(gap(red, doctor)).toBe(1);
    gm.must({ type: 'scene.add', map: 'park' });
    const lab = gm.all('scene').at(-1).id;
    gm.must({ type: 'fight.end' });
    gm.must({ type: 'scene.stage', scene: lab });
    expect(gm.get('token', doctor.id).scene).toBe(lab);
    red.act('let-go');
    expect(hold()).toBeUndefined();
  });

  test('is dragged off when seized, hides with the captor, and can be freed', () => {
    const { gm, spectator, red, doctor, monster, hold } = hostage();
    red.pass(monster);
    monster.act('seize', doctor);
    gm.must({ type: 'token.hide', token: monster.id, hidden: true });
    expect([spectator.get('actor', doctor.id), hold()]).toEqual([undefined, undefined]);
    gm.must({ type: 'token.hide', token: monster.id, hidden: false });
    expect(hold()).toBe('seized');
    gm.must({ type: 'fight.end' });
    monster.move(15, 10);
    expect(doctor.cell.x).toBeGreaterThan(13);
    gm.must({ type: 'token.move', token: red.id, to: { x: doctor.cell.x - 1, y: doctor.cell.y } });
    expect(red.act('carry', doctor).ok).toBe(false);
    expect(red.act('free', doctor).ok).toBe(true);
    expect(hold()).toBe('shielded');
  });

  test.each([
    ['is knocked out', knockOut],
    ['is removed', (gm, { id }) => gm.must({ type: 'token.remove', token: id })],
    ['changes side', (gm, captor) => setSide(gm, captor, 'party')],
  ])('is let go when the captor %s, and held again on undo', (_, change) => {
    const { gm, red, doctor, monster, hold } = hostage();
    red.pass(monster);
    monster.act('seize', doctor);
    change(gm, monster);
    expect(hold()).toBeUndefined();
    gm.must({ type: 'history.undo' });
    expect(hold()).toBe('seized');
  });

  test('stays secret while hidden', () => {
    const { gm, spectator, soldier } = scene({ red: {}, soldier: { hidden: true } });
    setSide(gm, soldier, 'bystanders');
    expect(spectator.received.join()).not.toContain(soldier.id);
  });

  test('is seized and freed by bots', () => {
    const { gm, red, doctor, monster, hold } = hostage();
    red.pass(monster);
    gm.must({ type: 'bots.play', actors: [monster.id] });
    expect(hold()).toBe('seized');
    gm.must({ type: 'turn.pass', to: red.id, waive: true });
    gm.must({ type: 'bots.play', actors: [red.id] });
    expect(gm.get('hold', doctor.id)).toMatchObject({ by: red.id, state: 'shielded' });
  });

  test('is counted in the forecast, and does not keep a fight going', () => {
    const { table, red, doctor, monster } = hostage();
    red.pass(monster);
    const outcome = new Simulation(table.game, table.state.records.toJSON(), table.dice).fight();
    expect(outcome.winner).not.toBeNull();
    expect(withOutcome(NO_FIGHTS, outcome).seizures).toEqual({ [doctor.id]: 1 });
  });
});

describe('an ally', () => {
  test('is played by a player only while handed to them', () => {
    const { table, gm, red, elite, monster } = fight({ red: {}, elite: {}, monster: {} });
    const seat = red.seat.viewer.seat;
    const strike = { type: 'actor.act', actor: elite.id, action: 'strike', target: monster.id };
    const offers = () => offersFor(table.game.rules, red.seat.views, elite.id).map(({ id }) => id);
    expect(gm.send({ type: 'actor.hand', actor: elite.id, seat }).ok).toBe(false);
    setSide(gm, elite, 'party');
    red.pass(elite);
    expect(red.seat.send({ type: 'seat.claim', actor: elite.id }).ok).toBe(false);
    expect([red.seat.send(strike).ok, offers()]).toEqual([false, []]);
    gm.must({ type: 'actor.hand', actor: elite.id, seat });
    expect(red.seat.send(strike).ok).toBe(true);
    expect(red.seat.get('seat', seat).actor).toBe(red.id);
    gm.must({ type: 'actor.hand', actor: elite.id, seat: null });
    expect([red.seat.send({ type: 'turn.pass', to: monster.id }).ok, offers()]).toEqual([
      false,
      [],
    ]);
  });

  test('returns to the GM when their player leaves', () => {
    const { gm, red, elite } = scene({ red: {}, elite: {} });
    setSide(gm, elite, 'party');
    gm.must({ type: 'actor.hand', actor: elite.id, seat: red.seat.viewer.seat });
    gm.must({ type: 'seat.remove', seat: red.seat.viewer.seat });
    expect(gm.get('actor', elite.id).handedTo).toBeNull();
  });
});

describe('an evil ranger', () => {
  test('fights the team with a ranger’s own actions, and is played by the GM until they return', () => {
    const { table, gm, red, green } = fight({ green: { level: 3 }, red: {} });
    setSide(gm, green, 'foes');
    expect(turnList(red.seat).sort()).toEqual(['Green foes', 'Red party']);
    const offers = offersFor(table.game.rules, gm.views, green.id).map(({ id }) => id);
    expect(offers).toEqual(expect.arrayContaining(['morph', 'strike', 'blast']));
    expect(offers).not.toContain('team-up');
    expect(green.strike(red).reason).toBe('Green is not yours to play.');
    gm.must({ type: 'actor.act', actor: green.id, action: 'strike', target: red.id });
    setSide(gm, green, 'party');
    expect(green.pass(red).ok).toBe(true);
  });

  test('has a secret sheet, and does not count towards the size of the team', () => {
    const { table, gm, red, green } = scene({ green: { energy: 47 }, red: {} });
    const foes = () => JSON.stringify(table.game.rules.foes(gm.views));
    const againstTwo = foes();
    setSide(gm, green, 'foes');
    expect(red.seat.get('ranger', green.id).energy).toBe(0);
    expect(red.seat.get('health', green.id).points).toBeNull();
    gm.must({ type: 'actor.act', actor: green.id, action: 'morph', waive: true });
    const told = (seat) => seat.last('ranger.morphed');
    expect([told(gm).lines.length, told(red.seat).lines]).toEqual([1, []]);
    expect(foes()).not.toBe(againstTwo);
  });

  test('morphs without the team’s call', () => {
    const { gm, red, green } = scene({ green: {}, red: {} });
    setSide(gm, green, 'foes');
    const said = [red, green].map(({ id }) => {
      gm.must({ type: 'actor.act', actor: id, action: 'morph' });
      return red.seat.last('ranger.morphed').text;
    });
    expect(said).toEqual([expect.stringMatching(/^“/), 'Green morphs into the Green Ranger!']);
  });

  test('rolls with one unnamed bonus, so that the log does not quote the sheet', () => {
    const skills = { Accuracy: 1, 'Martial Arts': 3, Medicine: 2 };
    const weapon = { name: 'Axe', reach: 'melee' };
    const { gm, dice, red, green, pink } = fight({
      green: { level: 2, morphed: true, skills, weapon },
      red: {},
      pink: { at: [9, 10], hp: 1, max: 24 },
    });
    for (const one of [green, pink]) setSide(gm, one, 'foes');
    const working = (action, target, type) => {
      dice.next(4, 4, 4, 4);
      gm.must({ type: 'actor.act', actor: green.id, action, target: target.id, waive: true });
      return red.seat.last(type).lines.map(({ text }) => text);
    };
    expect(working('strike', red, 'attack.landed')).toEqual([
      '4 + 4 + 1 bonus = 9 beats Dodge 3.',
      '4 + 4 + 5 bonus = 13. 13 − 3 Defense = 10 damage.',
    ]);
    expect(working('medicine', pink, 'ranger.healed')).toEqual(['4 + 2 bonus = 6']);
  });
});

test('players do not read of an evil ranger’s upgrade', () => {
  const { gm, red, green } = fight({ green: { level: 4 }, red: {} });
  setSide(gm, green, 'foes');
  const upgrade = rulingsOf(gm.views).upgrades.find(({ effect }) => effect === 'story').name;
  gm.must({ type: 'ranger.upgrade', actor: green.id, upgrade, choice: 'Flight' });
  expect(gm.last('ranger.upgraded').text).toContain('Flight');
  expect(red.seat.last('ranger.upgraded')).toBeUndefined();
});
