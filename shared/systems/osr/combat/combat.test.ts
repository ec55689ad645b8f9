import { expect, test } from 'vitest';
import { stand } from '../../../table/combat/bestiary/deploy.ts';
import { Simulation } from '../../../table/combat/bots/simulation.ts';
import { combatantsInOrder } from '../../../table/combat/fight/fight.ts';
import { Actor } from '../../../table/core/actors/actor.ts';
import { ScriptedRandom } from '../../../testing/random.ts';
import { TestTable } from '../../../testing/test-table.ts';
import { monstersAtLarge } from '../enemies/enemy.ts';
import { recruit } from '../rangers/commands.ts';
import { PREMADES } from '../rangers/premades.ts';
import { Ranger } from '../rangers/ranger.ts';
import { skirmish } from '../testing/skirmish.ts';

test.each([
  [5, 16],
  [8, 18],
])('%i level-1 rangers meet 2 hit dice and Defense %i', (size, defense) => {
  const table = new TestTable('osr');
  for (let n = 0; n < size; n++) table.arrange((play) => recruit(play, PREMADES[n % 5], 1));
  table.dice.next(3, 4);
  table.gm.must({ type: 'foe.place', foe: 'kilnjaw', at: { x: 1, y: 1 } });
  const [monster] = table.gm.all('osr-enemy');
  expect(monster).toMatchObject({ defense, arms: { toHit: 2 } });
  expect(table.gm.get('health', monster.id).points.max).toBe(7 + 10 * size);
  expect(table.spectator.get('osr-enemy', monster.id).arms).toBeNull();
});

test('minions roll as one, a tie goes to DEX, and the order holds', () => {
  const { gm, dice, nextRound } = skirmish('fire', [[1, 1]]);
  gm.must({ type: 'fight.end' });
  gm.must({ type: 'foe.place', foe: 'murk', at: { x: 3, y: 3 } });
  dice.next(10, 12, 15);
  gm.must({ type: 'fight.start' });
  const order = combatantsInOrder(gm.views);
  expect(order.map(({ initiative }) => initiative)).toEqual([15, 15, 12, 12]);
  expect(order[2].side).toBe('party');
  nextRound();
  expect(gm.get('fight', 'fight').acting).toBe(order[0].id);
});

/** Passes the turn so many times, and gives the initiative of each who then acts. */
const nextInitiatives = ({ gm, pass }, length) =>
  Array.from({ length }, () => {
    pass();
    return gm.get('combatant', gm.get('fight', 'fight').acting).initiative;
  });

test.each([
  [5, [5, 22, 10, 5]],
  [15, [22, 15, 10, 22]],
])('a late monster that rolls %i acts when that count next comes', (die, expected) => {
  const fight = skirmish();
  fight.pass();
  fight.dice.next(3, 3, die);
  fight.gm.must({ type: 'foe.place', foe: 'kilnjaw', at: { x: 3, y: 3 } });
  expect(fight.player.last('initiative.rolled').text).toBe('Initiative for Kilnjaw 2.');
  expect(nextInitiatives(fight, 4)).toEqual(expected);
});

test.each(['standing', 'removed'])('late minions take the count of %s minions', (fate) => {
  const { gm, dice } = skirmish('fire', [[1, 1]]);
  gm.must({ type: 'fight.end' });
  dice.next(20, 5, 15);
  gm.must({ type: 'fight.start' });
  const { id: token } = gm.all('actor').find(({ squad }) => squad);
  if (fate === 'removed') gm.must({ type: 'token.remove', token });
  gm.must({ type: 'foe.place', foe: 'murk', at: { x: 3, y: 3 } });
  expect(combatantsInOrder(gm.views).map(({ initiative }) => initiative)).toEqual(
    fate === 'removed' ? [22, 15, 5] : [22, 15, 15, 5],
  );
});

test('a hidden monster rolls no initiative until it is shown', () => {
  const { gm } = skirmish();
  gm.must({ type: 'foe.place', foe: 'kilnjaw', at: { x: 3, y: 3 }, hidden: true });
  expect(gm.all('entry').map(({ type }) => type)).not.toContain('initiative.rolled');
});

test('a monster is at large until it falls, whatever its minions do', () => {
  const { gm, monster, setHp } = skirmish('fire', [[1, 1]]);
  expect(monstersAtLarge(gm.views)).toEqual([monster]);
  setHp(0);
  expect(monstersAtLarge(gm.views)).toEqual([]);
});

test('rolled attacks keep to the computed odds', () => {
  const { hero, monster, aim, act, hp, gm } = skirmish();
  const { chance, damage } = aim(hero, 'weapon', monster);
  expect(chance).toBeCloseTo(7 / 20);
  expect(damage).toBeCloseTo((7 / 20) * 7.5);
  const losses = Array.from({ length: 1500 }, () => {
    act('weapon', { target: monster });
    const lost = 57 - hp(monster);
    gm.must({ type: 'history.undo' });
    return lost;
  });
  expect(losses.filter(Boolean).length / 1500).toBeCloseTo(chance, 1);
  expect(Math.abs(losses.reduce((a, b) => a + b) / 1500 - damage)).toBeLessThan(0.3);
});

test('the Ranger Weapon lasts three rounds', () => {
  const { act, monster, nextRound } = skirmish();
  for (const ok of [true, true, true, false]) {
    expect(act('weapon', { target: monster }).ok).toBe(ok);
    nextRound();
  }
});

test('a monster of 57 HP opens to the Cannon at 19, not at 20, and once', () => {
  const { act, monster, setHp, dice, hp, nextRound } = skirmish();
  setHp(20);
  expect(act('cannon', { target: monster }).ok).toBe(false);
  setHp(19);
  dice.next(5, 6);
  expect(act('cannon', { target: monster }).ok).toBe(true);
  expect(hp(monster)).toBe(19 - 13);
  nextRound();
  expect(act('cannon', { target: monster }).ok).toBe(false);
});

test('the Cannon goes dark when the fight ends', () => {
  const { table, gm, hero, setHp } = skirmish();
  const offered = () => table.game.rules.actions(gm.views, hero).some(({ id }) => id === 'cannon');
  setHp(19);
  expect(offered()).toBe(true);
  gm.must({ type: 'fight.end' });
  expect(offered()).toBe(false);
});

test('the rest of the team assists the ranger who fires the Cannon', () => {
  const { table, gm, act, monster, setHp } = skirmish();
  const friend = table.arrange((play) => {
    const id = recruit(play, PREMADES[1], 1);
    play.tx.update(Ranger, id, { morphed: true });
    stand(play, [id], [[10, 11]]);
    return id;
  });
  setHp(19);
  expect(act('cannon', { target: monster }).ok).toBe(true);
  expect(gm.all('entry').find(({ type }) => type === 'cannon.fired').helpers).toEqual([friend]);
});

test('the Cannon does without a ranger who has turned evil', () => {
  const { table, act, monster, setHp, dice, hp } = skirmish();
  table.arrange((play) => play.tx.update(Actor, recruit(play, PREMADES[5], 1), { side: 'foes' }));
  setHp(19);
  dice.next(5, 6);
  expect(act('cannon', { target: monster }).ok).toBe(true);
  expect(hp(monster)).toBe(19 - 13);
});

test('bots finish the demo, which the rangers usually win', () => {
  const table = new TestTable('osr', { demo: true, seed: 1 });
  const chance = new ScriptedRandom();
  const winners = Array.from(
    { length: 40 },
    () => new Simulation(table.game, table.state.records.toJSON(), chance).fight().winner,
  );
  expect(winners).not.toContain(null);
  expect(winners.filter((side) => side === 'party').length).toBeGreaterThan(30);
});

test('the log adds up the modifiers of a ranger who has turned evil, and names none', () => {
  const { table, gm, dice, player, hero } = skirmish();
  const target = table.arrange((play) => {
    const id = recruit(play, PREMADES[1], 1);
    stand(play, [id], [[9, 10]]);
    return id;
  });
  gm.must({ type: 'actor.side', actor: hero, side: 'foes' });
  dice.next(20, 1);
  gm.must({ type: 'actor.act', actor: hero, action: 'strike', target, waive: true });
  expect(player.last('attack.landed').lines.map(({ text }) => text)).toEqual([
    expect.stringContaining('20 + 2 bonus = 22 hits'),
    '1 + 2 bonus = 3 damage.',
  ]);
});
