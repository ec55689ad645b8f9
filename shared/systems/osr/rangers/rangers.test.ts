import { expect, test } from 'vitest';
import { formulaOf } from '../../../dice/pool.ts';
import { FOE_COLOUR } from '../../../rangers/colours.ts';
import { hasCondition } from '../../../table/combat/conditions/condition.ts';
import { Health } from '../../../table/combat/health/health.ts';
import { Actor } from '../../../table/core/actors/actor.ts';
import { addToTally, tallyOf } from '../../../table/core/tallies/tally.ts';
import { Token } from '../../../table/map/tokens/token.ts';
import { TestTable } from '../../../testing/test-table.ts';
import { usesOf } from '../abilities/uses.ts';
import { listedAbility, listedFlaw } from './catalogue.ts';
import { recruit } from './commands.ts';
import { baselineFor } from './draft.ts';
import { PREMADES } from './premades.ts';
import { ATTRIBUTES, modifierFor, Ranger } from './ranger.ts';
import { abilityRoll } from './rolls.ts';

/** Calla: civilian CON +1, ranger CON +2, ranger WIS +1, civilian INT 0. */
function solo({ flaw, count = 0, level = 1, dice = [3] } = {}) {
  const table = new TestTable('osr');
  table.dice.next(...dice);
  const actor = table.arrange((play) => {
    const id = recruit(play, PREMADES[0], level);
    if (flaw) play.tx.update(Ranger, id, { flaw: { ...listedFlaw(flaw), count } });
    return id;
  });
  const { gm } = table;
  const player = table.join('Mina', actor);
  return {
    table,
    gm,
    actor,
    act: (action) => player.send({ type: 'actor.act', actor, action }),
    ranger: () => gm.views.get(Ranger, actor),
    hp: () => gm.views.get(Health, actor).points,
    hurt: (hp = 1) => table.arrange(({ tx }) => tx.update(Health, actor, { hp })),
    edit: (numbers) =>
      gm.must({
        type: 'actor.edit',
        actor,
        settings: Object.entries(numbers).map(([dial, value]) => ({ dial, value })),
      }),
  };
}

test('modifiers follow the table', () => {
  expect([3, 8, 9, 10, 11, 14, 15, 17, 18, 20, 21, 30].map(modifierFor)).toEqual([
    -1, -1, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4,
  ]);
});

test('a level-8 ranger whose first d4 was 3 has score 5 and rolls d20 + 9', () => {
  const { ranger, hp } = solo({ level: 8, dice: [3, 2, 2, 2, 2, 2, 2, 2] });
  expect(ranger().abilityScore).toBe(5);
  expect(formulaOf(abilityRoll(ranger()))).toBe('1d20+9');
  expect(hp().max).toBe(7 + 7 * 3);
});

test.each(PREMADES)('$name could have been rolled', ({ civilianScores, rangerScores }) => {
  const within = (from, to, most) =>
    ATTRIBUTES.every((a) => to[a] > from[a] && to[a] - from[a] <= most(a));
  expect(ATTRIBUTES.some((pick) => within(baselineFor(pick), civilianScores, () => 6))).toBe(true);
  expect(
    ATTRIBUTES.some((pick) => within(civilianScores, rangerScores, (a) => (a === pick ? 10 : 6))),
  ).toBe(true);
});

test('each die of a draft falls once, a taken colour is rerolled, and the result binds', () => {
  const { table, gm } = solo();
  const theo = table.join('Theo');
  const finish = {
    type: 'draft.finish',
    name: 'Kit',
    colour: 'teal',
    portrait: '/art/people/1.svg',
    description: '',
    weapon: 'Axe',
    abilities: [listedAbility('air')],
    flaw: null,
  };
  expect(theo.send(finish)).toMatchObject({ field: 'ranger' });
  table.dice.next(1, 2, 3, 4, 5, 6, 1, 1, 1, 1, 1, 1, 4, 1, 4);
  theo.must({ type: 'draft.roll-civilian', favoured: 'CON' });
  expect(theo.send({ type: 'draft.roll-civilian', favoured: 'STR' }).ok).toBe(false);
  theo.must({ type: 'draft.roll-ranger', boosted: 'STR' });
  gm.must({ type: 'draft.deal-colour', seat: theo.viewer.seat });
  expect(theo.last('draft.rolled').lines.map(({ text }) => text)).toEqual([
    'Red is taken: again.',
    'Special Ranger!',
  ]);
  expect(theo.send({ type: 'draft.roll-colour' }).ok).toBe(false);
  expect(theo.send(finish)).toMatchObject({ field: 'colour' });
  theo.must({
    ...finish,
    abilities: [listedAbility('air'), { ...listedAbility('custom'), text: 'Flight', perDay: 3 }],
    flaw: listedFlaw('berserker'),
  });
  expect(theo.views.all(Ranger).at(-1)).toMatchObject({
    abilities: [{ type: 'air' }, { perDay: 3 }],
    civilianScores: { STR: 9, DEX: 10, CON: 13, INT: 12, WIS: 13, CHA: 14 },
    rangerScores: { STR: 14, DEX: 11, CON: 14, INT: 13, WIS: 14, CHA: 15 },
  });
});

test('morphing heals once, and only a victory heals the rest', () => {
  const { table, gm, actor, act, hp, hurt, ranger } = solo();
  hurt();
  for (const action of ['morph', 'demorph', 'morph']) act(action);
  table.arrange(({ tx }) => addToTally(tx, actor, 'fire', 'day'));
  gm.must({ type: 'episode.end', beaten: false });
  expect([hp().hp, tallyOf(gm.views, actor, 'fire'), ranger().morphed]).toEqual([3, 0, false]);
  gm.must({ type: 'episode.end', beaten: true });
  expect(hp().hp).toBe(7);
});

test('an episode can end with a level for the team', () => {
  const { table, gm, ranger, hp, hurt } = solo();
  hurt();
  table.dice.next(4);
  gm.must({ type: 'episode.end', beaten: true, levelUp: true });
  expect([ranger().level, hp().hp]).toEqual([2, 7 + 4 + 1]);
});

test('Evil Taint’s tenth failure lets the GM turn the ranger', () => {
  const { table, gm, actor, act } = solo({ flaw: 'evil-taint', count: 9 });
  const turn = () => gm.send({ type: 'flaw.judge', actor, turned: true }).ok;
  table.dice.next(9, 8);
  act('morph');
  expect(turn()).toBe(false);
  act('demorph');
  act('morph');
  expect(turn()).toBe(true);
  expect(gm.get('actor', actor).side).toBe('foes');
  gm.must({ type: 'fight.start', waive: true });
});

test.each([
  ['drain-fades', false, 16],
  ['drain-feeds', true, 15],
])('%s first bites at morph 51', (flaw, morphs, con) => {
  const { act, ranger } = solo({ flaw, count: 49 });
  expect([act('morph').ok, ranger().rangerScores.CON]).toEqual([true, 16]);
  act('demorph');
  expect([act('morph').ok, ranger().rangerScores.CON]).toEqual([morphs, con]);
});

test('a berserker is tested once a fight', () => {
  const { table, gm, actor, act, ranger } = solo({ flaw: 'berserker' });
  table.dice.next(1, 1);
  gm.must({ type: 'fight.start', waive: true });
  act('morph');
  expect(hasCondition(gm.views, actor, 'Berserk')).toBe(true);
  expect(gm.all('entry').filter(({ type }) => type === 'flaw.tested')).toHaveLength(1);
  expect(ranger().flaw.count).toBe(1);
});

test('morphing never heals a wound taken in the suit, even in a later episode', () => {
  const { gm, act, hp, hurt } = solo();
  act('morph');
  hurt(3);
  for (const action of ['demorph', 'morph']) act(action);
  expect(hp().hp).toBe(3);
  gm.must({ type: 'episode.end', beaten: false });
  hurt(2);
  act('morph');
  expect(hp().hp).toBe(3);
});

test('a suit wound that has healed is not held against a later civilian one', () => {
  const { act, hp, hurt } = solo();
  act('morph');
  hurt(3);
  act('demorph');
  hurt(7);
  hurt(4);
  act('morph');
  expect(hp().hp).toBe(6);
});

test('editing the level brings HP and ability score along, up and down', () => {
  const { table, edit, hp, ranger } = solo();
  const numbers = () => [ranger().level, hp().hp, hp().max, ranger().abilityScore];
  table.dice.next(1, 6, 3);
  edit({ level: 4 });
  expect(numbers()).toEqual([4, 20, 20, 4]);
  edit({ level: 2 });
  expect(numbers()).toEqual([2, 9, 9, 3]);
  table.dice.next(2);
  edit({ level: 3, 'max-hp': 30, abilityScore: 9 });
  expect(numbers()).toEqual([3, 12, 30, 9]);
});

test('levels whose dice were not kept come off in even shares', () => {
  const { table, actor, edit, hp, ranger } = solo({ level: 4, dice: [3, 1, 6, 2] });
  table.arrange(({ tx }) => tx.update(Ranger, actor, { gains: [] }));
  edit({ level: 3 });
  expect([hp().max, ranger().abilityScore]).toEqual([15, 3]);
  edit({ level: 1 });
  expect(hp().max).toBe(7);
});

test('a turned ranger looks like an enemy, and sets no newcomer’s level', () => {
  const { table, gm, actor } = solo({ flaw: 'evil-taint', count: 10 });
  table.arrange((play) => recruit(play, PREMADES[1], 5));
  gm.must({ type: 'flaw.judge', actor, turned: true });
  expect(table.game.rules.figure(table.spectator.views, actor)).toMatchObject({
    colour: FOE_COLOUR,
    emblem: null,
    form: 'Evil',
  });
  gm.must({ type: 'ranger.recruit', colour: PREMADES[2].colour });
  expect(gm.views.all(Ranger).map(({ level }) => level)).toEqual([1, 5, 5]);
});

test('a ranger who is redeemed in hiding comes back into view', () => {
  const { table, gm, actor } = solo({ flaw: 'evil-taint', count: 10 });
  gm.must({ type: 'flaw.judge', actor, turned: true });
  table.arrange(({ tx }) => tx.update(Token, actor, { hidden: true }));
  expect(table.spectator.views.get(Actor, actor)).toBeUndefined();
  gm.must({ type: 'flaw.judge', actor, turned: false });
  expect(table.spectator.get('token', actor)).toMatchObject({ side: 'party', hidden: false });
});

test('a new ability starts with the old one’s spent uses, and a player cannot swap to more', () => {
  const { table, gm, actor, ranger, hp, hurt } = solo();
  hurt();
  table.arrange(({ tx }) => addToTally(tx, actor, 'fire', 'day', 2));
  const swap = (ability) => gm.send({ type: 'ranger.change', actor, abilities: [ability] });
  for (const type of ['earth', 'fire', 'water']) {
    expect(swap(listedAbility(type)).ok).toBe(true);
    expect(usesOf(gm.views, { ranger: ranger(), ability: ranger().abilities[0] }).left).toBe(0);
  }
  expect(swap({ ...listedAbility('custom'), text: 'Anything' }).reason).toMatch(/used today/);
  expect(hp().hp).toBe(1);
});

test('a flaw that has begun to count is the GM’s to replace', () => {
  const { gm, actor, ranger } = solo({ flaw: 'drain-fades', count: 7 });
  const abilities = ['fire', 'air'].map(listedAbility);
  const swap = (type, waive = false) =>
    gm.send({ type: 'ranger.change', actor, abilities, flaw: listedFlaw(type), waive });
  swap('drain-feeds');
  expect(ranger().flaw).toMatchObject({ type: 'drain-feeds', count: 7 });
  expect(swap('berserker').reason).toMatch(/only the GM/);
  swap('berserker', true);
  expect(ranger().flaw).toMatchObject({ type: 'berserker', count: 0 });
});
