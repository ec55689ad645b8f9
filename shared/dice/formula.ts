import { type Die, type Roller, sum } from './die.ts';
import type { Rolled } from './pool.ts';

const MOST_DICE = 100;
const MOST_SIDES = 1000;
const TERM = /([+-])(?:(\d{0,6})d(\d{1,6})|(\d{1,6}))/g;

/** Rolls a typed sum such as "2d6 + 1", or says what is wrong with it. */
export function rollFormula(typed: string, roll: Roller): Rolled | { readonly mistake: string } {
  const text = typed
    .toLowerCase()
    .replaceAll('−', '-')
    .replace(/\s*([+-])\s*/g, '$1')
    .trim();
  const withSign = /^[+-]/.test(text) ? text : `+${text}`;
  const terms = [...withSign.matchAll(TERM)];
  if (terms.map(([term]) => term).join('') !== withSign) {
    return { mistake: 'Write a roll as dice and numbers, such as 2d6+1.' };
  }
  const dice: Die[] = [];
  const values: number[] = [];
  for (const [, sign, count, faces, number] of terms) {
    const direction = sign === '-' ? -1 : 1;
    if (number) {
      values.push(direction * Number(number));
      continue;
    }
    const [many, sides] = [Number(count || 1), Number(faces)];
    if (many < 1 || dice.length + many > MOST_DICE) {
      return { mistake: `A roll can have 1 to ${MOST_DICE} dice.` };
    }
    if (sides < 1 || sides > MOST_SIDES) return { mistake: `A die has 1 to ${MOST_SIDES} sides.` };
    for (let n = 0; n < many; n++) {
      const value = roll(sides);
      dice.push({ sides, value });
      values.push(direction * value);
    }
  }
  const total = sum(values);
  return { dice, total, working: `${values.join(' + ').replaceAll('+ -', '− ')} = ${total}` };
}
