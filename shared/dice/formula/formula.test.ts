import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ScriptedChance } from '../../testing/luck.ts';
import { chanceAbove } from '../odds.ts';
import { dice } from '../pool.ts';
import { isMistake, LIMITS, readFormula, rollFormula } from './index.ts';

const sheet = (name) => ({ accuracy: 2, martialarts: -1 })[name];

function roll(text, ...faces) {
  const chance = new ScriptedChance();
  chance.next(...faces);
  const formula = readFormula(text, sheet);
  return isMistake(formula) ? formula : { ...formula, ...rollFormula(formula, chance.roll) };
}

test.each([
  ['d20+5', [12], 17, '12 + 5 = 17'],
  ['2D6 + 1d4 - 1', [4, 3, 2], 8, '4 + 3 + 2 − 1 = 8'],
  ['10 - 2d6', [4, 3], 3, '10 − (4 + 3) = 3'],
  ['(1d4+1)*2 + 7/2', [3], 11.5, '(3 + 1) × 2 + 7 ÷ 2 = 11.5'],
  ['2d6*2', [1, 2], 6, '(1 + 2) × 2 = 6'],
  ['8/2/2-1-1', [], 0, '8 ÷ 2 ÷ 2 − 1 − 1 = 0'],
  ['-d4', [3], -3, '−3'],
  ['d%', [100], 100, '100'],
  ['4dF', [1, 2, 3, 3], 1, '−1 + 0 + 1 + 1 = 1'],
  ['2d20kh', [4, 17], 17, '17'],
  ['2d20kl1', [4, 17], 4, '4'],
  ['4d6k3', [1, 5, 3, 5], 13, '5 + 3 + 5 = 13'],
  ['4d6d1', [1, 5, 3, 5], 13, '5 + 3 + 5 = 13'],
  ['4d6 dl1 dh1', [1, 5, 3, 6], 8, '5 + 3 = 8'],
  ['2d6!', [6, 6, 2, 3], 17, '6 + 6 + 2 + 3 = 17'],
  ['1d6x>=5', [5, 4], 9, '5 + 4 = 9'],
  ['1d6xo', [6, 6], 12, '6 + 6 = 12'],
  ['1d6r1', [1, 1], 1, '1'],
  ['1d6ro<3', [2, 1], 1, '1'],
  ['1d6rr<=2', [2, 1, 5], 5, '5'],
  ['4d6>=5', [5, 6, 4, 1], 2, '2 successes = 2'],
  ['4d6>4', [5, 6, 4, 1], 2, '2 successes = 2'],
  ['4d6 <= 4', [5, 6, 4, 1], 2, '2 successes = 2'],
  ['3d6=6+1', [6, 6, 1], 3, '2 successes + 1 = 3'],
  ['3d6cs>=4', [4, 3, 1], 1, '1 success = 1'],
  ['2d6[fire] + @Accuracy + @{martial arts}', [1, 1], 3, '1 + 1 + 2 accuracy + −1 martialarts = 3'],
])('%s with %j is %d', (text, faces, total, working) => {
  expect(roll(text, ...faces)).toMatchObject({ total, working });
});

test.each(['2D6 − 1 × 3', '2\u00a0d\u20096\u200b–1*3\r\n', '２ｄ６－１＊３', '\t2d6 -1· 3 '])(
  '%j rolls as 2d6-1*3 does',
  (text) => {
    expect(roll(text, 4, 5).total).toBe(6);
  },
);

test.each([
  ['1d20+5 Sneak attack!', 'Sneak attack!'],
  ['1d20 # Sword +1', 'Sword +1'],
  ['1d20 damage', 'damage'],
  ['1d20 rope climb', 'rope climb'],
  ['1d20 kick', 'kick'],
  ['4dF for luck', 'for luck'],
  ['1d20 ', null],
])('the label of %j is %j', (text, label) => {
  expect(roll(text).label).toBe(label);
});

test.each([
  ['5d6>4', '5 d6 dice (count those showing 5 or more)'],
  ['d8r<2 + @accuracy', '1 d8 die (reroll 1 once) plus accuracy (2)'],
])('%s is read as “%s”', (text, reading) => {
  expect(roll(text).reading).toBe(reading);
});

test.each([
  ['1d1!', '1d1!', /for ever.*1,000 dice/],
  ['999d2!>0', '999d2!>0', /for ever.*1,000 dice/],
  ['1d2rr1rr2', '1d2rr1rr2', /for ever/],
  ['1/0', '0', /divided by 0/],
  ['d6/(2-2)', '(2-2)', /divided by 0/],
  ['1000000d6', '1000000d6', /1,000 dice/],
  ['600d6+600d6', '600d6', /1,000 dice/],
  [`${'('.repeat(40)}1${')'.repeat(40)}`, '(', /10 deep/],
  ['1+'.repeat(200), '1+'.repeat(50), /300 characters/],
  ['999999*999999*9', '999999*999999*9', /total can be at most/],
  ['', '', /should come here/],
  ['2d6+', '+', /should come here/],
  ['2d', 'd', /how many sides/],
  ['2d6 + dex', 'dex', /should come here/],
  ['(2d6', '(', /never closed/],
  ['2d6 x 2', 'x', /To multiply/],
  ['2d6 3', '3', /sign is missing/],
  ['1,5', ',', /not part of a roll/],
  ['1d20+5>=15', '>', /right after them/],
  ['1d8 fire + 1d6', 'fire', /middle of a roll/],
  ['@constructor', '@constructor', /no @constructor/],
  ['1d6+@luck', '@luck', /no @luck/],
])('%.20s is refused at “%.12s”', (text, fault, why) => {
  const { mistake, from, to } = readFormula(text, sheet);
  expect([mistake, text.slice(from, to)]).toEqual([expect.stringMatching(why), fault]);
});

test('explosions stop at the limit of dice', () => {
  expect(roll('999d100!>1').mistake).toMatch(/at most 1,000 dice/);
});

test('any text gives a bounded roll, or a mistake within it', () => {
  const pieces = 'd 1 2 6 0 999 + - * / ( ) ! x r rr ro k kh dl > < = cs F % @accuracy # [ ] . é'
    .split(' ')
    .concat(' ');
  const texts = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.string({ unit: fc.constantFrom(...pieces), maxLength: 14 }),
    fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 }).map((tail) => `3d6${tail}`),
  );
  const property = fc.property(texts, (text) => {
    const outcome = roll(text);
    if (isMistake(outcome))
      return outcome.from >= 0 && outcome.from <= outcome.to && outcome.to <= text.length;
    return Math.abs(outcome.total) <= LIMITS.total && outcome.dice.length <= LIMITS.dice;
  });
  fc.assert(property, { seed: 1, numRuns: 20_000 });
});

test.each([
  ['3d6', (total) => total > 10, chanceAbove({ dice: dice(3, 6, 'red'), parts: [] }, 10)],
  ['2d20kh', (total) => total > 10, 3 / 4],
  ['4d6d1', (total) => total === 18, 21 / 1296],
  ['1d6!', (total) => total > 12, 1 / 36],
  ['1d6r', (total) => total === 1, 1 / 36],
  ['4dF', (total) => total === 0, 19 / 81],
])('%s keeps to its exact odds', (text, event, chance) => {
  const [formula, { roll: die }, rolls] = [readFormula(text), new ScriptedChance(), 20_000];
  const hits = Array.from({ length: rolls }, () => rollFormula(formula, die).total).filter(
    event,
  ).length;
  expect(Math.abs(hits - rolls * chance)).toBeLessThan(
    4 * Math.sqrt(rolls * chance * (1 - chance)),
  );
});
