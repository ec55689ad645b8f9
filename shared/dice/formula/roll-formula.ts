import { type Die, type Roller, sum } from '../die.ts';
import type { Rolled } from '../pool.ts';
import { orMistake, slip } from './cursor.ts';
import {
  type Dice,
  type Formula,
  includes,
  LIMITS,
  type Mistake,
  spelt,
  type Term,
} from './formula.ts';

/** More dice than this in one term are shown in the working as their sum. */
const MOST_SPELT_OUT = 20;
const TOO_MANY = `A roll can have at most ${spelt(LIMITS.dice)} dice, rerolls and explosions included.`;

type Falling = { -readonly [Field in keyof Die]: Die[Field] };

interface Value {
  readonly total: number;
  readonly working: string;
  /** Whether the working is a sum, which needs brackets inside anything but another. */
  readonly loose?: boolean;
}

export function rollFormula({ term }: Formula, roll: Roller): Rolled | Mistake {
  return orMistake(() => {
    const dice: Falling[] = [];
    const { total: exact, working } = evaluate(term, (group) => rollDice(group, roll, dice));
    const total = Math.round(exact * 100) / 100 + 0;
    return {
      dice,
      total,
      working: working === shown(total) ? working : `${working} = ${shown(total)}`,
    };
  });
}

/** Finds what is wrong whatever the dice show. They stand in as NaN, which trips no check. */
export function checkWithoutRolling(term: Term): void {
  let count = 0;
  evaluate(term, (dice) => {
    count += dice.count;
    return count > LIMITS.dice ? slip(TOO_MANY, dice) : { total: Number.NaN, working: '' };
  });
}

const shown = (value: number) => `${value}`.replace('-', '−');
const tight = ({ working, loose }: Value) => (loose ? `(${working})` : working);

function evaluate(term: Term, diceValue: (dice: Dice) => Value): Value {
  switch (term.type) {
    case 'dice':
      return diceValue(term);
    case 'number':
      return { total: term.value, working: `${shown(term.value)} ${term.name ?? ''}`.trim() };
    case 'group': {
      const { total, working } = evaluate(term.inner, diceValue);
      return { total, working: `(${working})` };
    }
    case 'negative': {
      const inner = evaluate(term.inner, diceValue);
      return { total: -inner.total, working: `−${tight(inner)}` };
    }
    default: {
      const [a, b] = [evaluate(term.left, diceValue), evaluate(term.right, diceValue)];
      if (term.type === '/' && b.total === 0) slip('Nothing can be divided by 0.', term.right);
      const value = {
        '+': { total: a.total + b.total, working: `${a.working} + ${b.working}`, loose: true },
        '-': { total: a.total - b.total, working: `${a.working} − ${tight(b)}`, loose: true },
        '*': { total: a.total * b.total, working: `${tight(a)} × ${tight(b)}` },
        '/': { total: a.total / b.total, working: `${tight(a)} ÷ ${tight(b)}` },
      }[term.type];
      return Math.abs(value.total) > LIMITS.total
        ? slip(`A total can be at most ${spelt(LIMITS.total)}.`, term)
        : value;
    }
  }
}

/** Rolls one term's dice, adding each to `table` as it falls. */
function rollDice(term: Dice, roll: Roller, table: Falling[]): Value {
  const { count, sides, rerolls, explosions, cuts, successes } = term;
  function cast(): Falling {
    if (table.length >= LIMITS.dice) slip(TOO_MANY, term);
    const die: Falling =
      sides === 'F' ? { sides: 3, value: roll(3) - 2, fudge: true } : { sides, value: roll(sides) };
    table.push(die);
    return die;
  }
  const repeats = (rules: Dice['rerolls'], { value }: Die, first: boolean) =>
    rules.some((rule) => includes(rule, value) && (first || !rule.once));
  function castAndReroll(): Falling {
    let die = cast();
    for (let first = true; repeats(rerolls, die, first); first = false) {
      die.dropped = true;
      die = cast();
    }
    return die;
  }

  let kept: Falling[] = [];
  for (let n = 0; n < count; n++) {
    for (let first = true, again = true; again; first = false) {
      const die = castAndReroll();
      kept.push(die);
      again = repeats(explosions, die, first);
      if (again) die.exploded = true;
    }
  }
  for (const cut of cuts) {
    const ranked = kept.toSorted((a, b) => (cut.highest ? b.value - a.value : a.value - b.value));
    for (const die of cut.keep ? ranked.slice(cut.count) : ranked.slice(0, cut.count))
      die.dropped = true;
    kept = kept.filter(({ dropped }) => !dropped);
  }

  if (successes) {
    const scoring = kept.filter(({ value }) => includes(successes, value));
    for (const die of scoring) die.counted = true;
    return {
      total: scoring.length,
      working: `${scoring.length} ${scoring.length === 1 ? 'success' : 'successes'}`,
    };
  }
  const values = kept.map(({ value }) => value);
  if (values.length < 2 || values.length > MOST_SPELT_OUT)
    return { total: sum(values), working: shown(sum(values)) };
  return {
    total: sum(values),
    working: values.map(shown).join(' + ').replaceAll('+ −', '− '),
    loose: true,
  };
}
