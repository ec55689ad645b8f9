import { sum } from '../../../dice/die.ts';
import type { Result } from './result.ts';

const HIT = 1 / 6;
const MISS = 5 / 6;

/** The chance of exactly this many scores from the null die and `count` standard dice. */
function chanceOf(scores: number, count: number): number {
  if (scores < 0) return 0;
  if (count === 0) return HIT ** scores * MISS;
  return MISS * chanceOf(scores, count - 1) + HIT * chanceOf(scores - 1, count - 1);
}

export interface Odds {
  readonly result: Result;
  readonly label: string;
  readonly chance: number;
}

/** The exact chance of each result. The last is a Critical with any Shift. */
export function oddsOf(count: number): Odds[] {
  const fumble = MISS ** count / 6;
  const plain = (result: Result, chance: number) => ({ result, label: result, chance });
  const odds = [
    plain('Fumble', fumble),
    plain('Failure', chanceOf(0, count) - fumble),
    plain('Success', chanceOf(1, count)),
    plain('Exceptional', chanceOf(2, count)),
    plain('Critical', chanceOf(3, count)),
  ];
  const shifted = 1 - sum(odds.map(({ chance }) => chance));
  return [...odds, { result: 'Critical', label: 'With Shift', chance: shifted }];
}
