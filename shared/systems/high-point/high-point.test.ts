import { expect, test } from 'vitest';
import { seededRandom } from '../../testing/random.ts';
import { TestTable } from '../../testing/test-table.ts';
import { checkRatings } from './crew/creation.ts';
import { PREMADES } from './crew/premades.ts';
import { LOOKS, Ranger } from './crew/ranger.ts';
import { DEFAULT_RULINGS } from './house-rules.ts';
import { RESULTS, rollTest, verdictOf } from './result.ts';
import { oddsOf, opposedOdds } from './tests/odds.ts';
import { poolOf } from './tests/pool.ts';

function demo() {
  const table = new TestTable('high-point', { demo: true });
  const id = (name) => table.gm.all('actor').find((actor) => actor.name.startsWith(name)).id;
  return { table, gm: table.gm, id, mina: table.join('Mina', id('Odile')), actor: id('Odile') };
}

test.each([
  [0, 1296, [216, 864, 180, 30, 5, 1]],
  [3, 279_936, [27_000, 108_000, 103_500, 33_450, 6655, 1331]],
  [4, 1_679_616, [135_000, 540_000, 652_500, 270_750, 66_725, 14_641]],
])('the exact odds of %i standard dice', (count, outOf, ways) => {
  for (const [n, { chance }] of oddsOf(count).entries())
    expect(chance * outOf).toBeCloseTo(ways[n], 6);
});

test.each([0, 3, 8])('%i standard dice fall as the odds say', (count) => {
  const [{ between }, rolls, seen] = [seededRandom(count), 40_000, [0, 0, 0, 0, 0, 0]];
  for (let n = 0; n < rolls; n++) {
    const { result, shift } = rollTest(count, (sides) => between(1, sides));
    seen[shift ? 5 : RESULTS.indexOf(result)]++;
  }
  for (const [n, { chance }] of oddsOf(count).entries()) {
    expect(Math.abs(seen[n] - rolls * chance)).toBeLessThan(4 * Math.sqrt(rolls * chance));
  }
});

test.each([
  ['Strength', 2, 4],
  ['Combatives', 5, 2],
  ['Motor Skill', 7, 0],
])('%s at difficulty %i rolls %i standard dice', (attribute, difficulty, count) => {
  const { gm, actor } = demo();
  expect(poolOf(gm.views, { actor, attribute }, difficulty).count).toBe(count);
});

test.each([
  [[1, 2], 'Fumble'],
  [[2, 1], 'Failure'],
  [[6, 1, 1], 'Success'],
  [[1, 6], 'Success'],
  [[6, 6, 6, 6, 2, 6], 'Critical, Shift 2'],
])('%j is a %s', (faces, verdict) => {
  const left = [...faces];
  expect(verdictOf(rollTest(1, () => left.shift()))).toBe(verdict);
});

test('the ready-made rangers are legal', () => {
  for (const { ratings } of PREMADES)
    expect(checkRatings(DEFAULT_RULINGS, [], ratings)).toBeUndefined();
});

test.each([
  ['in-order', [2, 2, 3, 4, 5, 7, 6], [1, 1, 3, 4, 5, 9, 6]],
  ['seven', [6, 5, 4, 3, 2, 1, 4], [6, 6, 4, 3, 2, 1, 3]],
  ['eight', [6, 5, 4, 4, 4, 3, 2], [6, 5, 4, 4, 4, 3, 1]],
])('creating by %s rolls once and holds the player to the dice', (method, fair, unfair) => {
  const { table, gm } = demo();
  gm.must({ type: 'house-rules.set', rulings: { method } });
  const theo = table.join('Theo');
  const build = (ratings) => theo.send({ ...PREMADES[0], type: 'crew.build', ratings }).ok;
  expect(build(fair)).toBe(false);
  table.dice.next(1, 2, 3, 4, 5, 4, 6, 4);
  theo.must({ type: 'crew.roll' });
  expect(theo.send({ type: 'crew.roll' }).ok).toBe(false);
  const greedy = { ...PREMADES[0], ratings: fair, talents: [{ name: 'Everything', bonus: 5 }] };
  expect(theo.send({ ...greedy, type: 'crew.build' }).field).toBe('talents');
  expect([build(unfair), build(fair)]).toEqual([false, true]);
});

test('a secret test looks the same to a player whatever its difficulty', () => {
  const [easy, hard] = [1, 7].map((difficulty) => {
    const { gm, mina, actor } = demo();
    gm.must({ type: 'test.ask', actors: actor, attribute: 'Instincts', difficulty, secret: true });
    const asked = mina.get('roll-request', actor);
    mina.must({ type: 'test.answer', actor });
    expect(gm.last('test.rolled').lines[1].text).toContain(`${difficulty} difficulty`);
    return [asked, mina.all('entry').map(({ id: _id, ...entry }) => entry)];
  });
  expect(easy).toEqual(hard);
});

test('more scores win an opposed test, and a talent adds its note', () => {
  const { table, gm, mina, actor, id } = demo();
  table.dice.next(6, 2, 6, 1, 1, 1, 1, 1, 3, 6, 2, 2, 2);
  const first = { actor, attribute: 'Willpower', talent: 'Hard stare' };
  gm.must({
    type: 'test.oppose',
    first,
    second: { actor: id('Smuggler'), attribute: 'Willpower' },
  });
  expect(mina.last('test.opposed').text).toBe('Odile Varga beats Smuggler, 2 to 1.');
  expect(mina.last('test.opposed').lines).toContainEqual({
    text: 'Hard stare: They let a name slip.',
  });
  expect(mina.last('test.opposed').lines.at(-1).text).toMatch(/^Smuggler tests/);
});

test('two null dice alone tie five times in seven, and a bigger pool is ahead', () => {
  const even = opposedOdds(0, 0);
  expect(even.tie).toBeCloseTo(5 / 7, 12);
  expect(even.win).toBeCloseTo(1 / 7, 12);
  expect(opposedOdds(1, 0).win).toBeCloseTo(11 / 42, 12);
});

test('only the GM sees a figure’s dice, which would tell its rating', () => {
  const { gm, mina, id } = demo();
  const roll = (name) =>
    gm.must({ type: 'test.roll', actor: id(name), attribute: 'Instincts', difficulty: 3 });
  roll('Smuggler');
  expect(gm.last('test.rolled').lines[1].text).toContain('4 rating');
  roll('Stowaway');
  expect(mina.last('test.rolled')).toMatchObject({ actor: id('Smuggler'), lines: [] });
});

test('the GM’s log says how much of an opposed test the players saw', () => {
  const { gm, actor, id } = demo();
  const privacyAgainst = (name) => {
    const side = (who) => ({ actor: who, attribute: 'Willpower' });
    gm.must({ type: 'test.oppose', first: side(actor), second: side(id(name)) });
    return gm.last('test.opposed').privacy;
  };
  expect(privacyAgainst('Stowaway')).toBe('GM only');
  expect(privacyAgainst('Smuggler')).toMatch(/not an extra’s dice/);
});

test('a talent with notes needs a name', () => {
  const { gm, actor } = demo();
  const talents = [{ name: '', notes: { Success: 'They flinch.' } }];
  expect(gm.send({ type: 'crew.train', actor, talents }).reason).toMatch(/Name each talent/);
});

test('turns follow the GM’s order, and nothing deals damage', () => {
  const { gm, actor, id } = demo();
  gm.must({ type: 'fight.start' });
  gm.must({ type: 'turn.reorder', actor: id('Drone'), place: 1 });
  gm.must({ type: 'turn.pass' });
  expect(gm.get('fight', 'fight').acting).toBe(id('Drone'));
  const stunt = { type: 'stunt.resolve', actor, target: actor, words: 'Trips', dice: '2' };
  expect(gm.send({ ...stunt, effect: 'damage' }).reason).toContain('no hit points');
});

test('refusals about turns never speak of a fight', () => {
  const { gm } = demo();
  expect(gm.send({ type: 'fight.end' }).reason).toBe('Nobody is taking turns.');
  expect(gm.send({ type: 'turn.pass' }).reason).toBe('Nobody is taking turns.');
  gm.must({ type: 'fight.start' });
  expect(gm.send({ type: 'fight.start' }).reason).toBe('The turns have started already.');
});

test('a player changes their own ranger’s look, to one that no crewmate wears', () => {
  const table = new TestTable('high-point');
  const { gm } = table;
  for (const { name } of PREMADES.slice(0, 2)) gm.must({ type: 'crew.recruit', name });
  const [actor, mate] = gm.all('actor').map(({ id }) => id);
  const mina = table.join('Mina', actor);
  const lookOf = (id) => mina.views.get(Ranger, id).look;
  const [worn, taken] = [lookOf(actor), lookOf(mate)];
  const look = LOOKS.find((one) => one !== worn && one !== taken);
  expect(mina.send({ type: 'crew.change', actor, look: taken }).reason).toContain(PREMADES[1].name);
  expect(mina.send({ type: 'crew.change', actor: mate, look }).ok).toBe(false);
  mina.must({ type: 'crew.change', actor, look });
  expect([lookOf(actor), lookOf(mate)]).toEqual([look, taken]);
  expect(table.spectator.received.join()).toContain('Colour: ');
});

test('a test tells players nothing secret about a ranger who is an enemy', () => {
  const { gm, mina, actor } = demo();
  const rival = gm.all('high-point-ranger').find(({ id }) => id !== actor).id;
  const side = (id, attribute) => ({ actor: id, attribute });
  gm.must({ type: 'actor.side', actor: rival, side: 'foes' });
  gm.must({
    type: 'test.oppose',
    first: side(actor, 'Strength'),
    second: side(rival, 'Willpower'),
  });
  expect(JSON.stringify(gm.last('test.opposed'))).toMatch(/\d Willpower/);
  expect(JSON.stringify(mina.last('test.opposed'))).not.toMatch(/\d Willpower/);
  gm.must({ type: 'token.hide', token: rival, hidden: true });
  expect(
    gm.send({ type: 'test.ask', actors: rival, attribute: 'Strength', difficulty: 3 }).field,
  ).toBe('actors');
});
