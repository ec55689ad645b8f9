import { Cursor, fail, orMistake } from './cursor.ts';
import type { Term } from './formula.ts';
import {
  type Formula,
  FUNCTIONS,
  formatLimit,
  LIMITS,
  type Mistake,
  type Operator,
  valueName,
} from './formula.ts';
import { readDice, readSet } from './read-dice.ts';
import { readingOf } from './reading.ts';
import { totalWithoutRolling } from './roll-formula.ts';

const ADVANTAGE = /^ *(?:(?:with|at) +)?(adv(?:antage)?|dis(?:adv(?:antage)?)?)(?= |#|$)/;

/** Reads `adv` or `dis` after a sum, which rolls its first d20 twice. */
function readAdvantage(cursor: Cursor, sum: Term): Term {
  const from = cursor.at;
  const word = cursor.take(ADVANTAGE)?.[1];
  if (!word) return sum;
  return (
    withAdvantage(sum, word.startsWith('adv')) ??
    fail(
      `“${word}” needs a single d20. For other dice, write it as in {2d6, 2d6}kh or kl.`,
      cursor.since(from),
    )
  );
}

function withAdvantage(term: Term, highest: boolean): Term | undefined {
  if (term.type === 'dice') {
    const single =
      term.count === 1 && term.sides === 20 && term.cuts.length + term.explosions.length === 0;
    return single ? { ...term, count: 2, cuts: [{ keep: true, highest, count: 1 }] } : undefined;
  }
  if (term.type === 'group') {
    const inner = withAdvantage(term.inner, highest);
    return inner && { ...term, inner };
  }
  if (!('left' in term)) return undefined;
  const left = withAdvantage(term.left, highest);
  if (left) return { ...term, left };
  const right = term.type === '+' ? withAdvantage(term.right, highest) : undefined;
  return right && { ...term, right };
}

const OR_LABEL = 'If all of this is a label, put # before it.';
const IN_THE_MIDDLE = `Words cannot come in the middle of a roll. ${OR_LABEL}`;
const IN_WORDS = `This looks like part of the roll. Write it with signs, as in 4d6kh3 * 2 + 1. ${OR_LABEL}`;

/** Text after a sum that is more likely part of the roll than a label, and what to say of it. */
const LEFTOVERS: readonly (readonly [RegExp, string])[] = [
  [/^ *[)}\]]/, 'This bracket was never opened.'],
  [/^d(?![a-z])/, 'Say how many sides the dice have, as in 2d6.'],
  [/^ *[<>=≥≤]/, 'To count dice, put the comparison right after them, as in 5d6>=5.'],
  [/^ +[xх] *[\d(@]|^[xх]/, 'To multiply, use *. To explode dice, put x or ! right after them.'],
  [/^ *(?:\*\*|\^)/, 'Powers are not supported.'],
  [/^ *(?:[\p{N}({@]|\[\[|d[\d%])/u, 'A + or another sign is missing before this.'],
  [
    /^[^ ]|^ *[^\p{L}\p{N}"'“‘]+\p{N}/u,
    'This is not part of a roll. Put a space or # before a label.',
  ],
  [/[-+*/%^<>=≥≤] *(?:[\d(@]|d[\d%])|\b\d*d[\d%]|\+ *\p{L}| @/u, IN_THE_MIDDLE],
  [
    /\b(?:adv|dis|disadv)\b|\b(?:with|at|w\/) *(?:dis)?advantage\b|\bdisadvantage\b/,
    `Put adv or dis once, right after the sum. ${OR_LABEL}`,
  ],
  [
    /\b(?:[kd][hl]\d*|(?:[krxfe]|r[ro]|xo|c[sf]|min?|max?)\d+)\b|^ *(?:!|s[ad] *$)/,
    `A modifier goes right after its dice, as in 2d20kh + 5. ${OR_LABEL}`,
  ],
  [
    /\b(?:plus|minus|times|divided|multiplied|add|subtract|and|less|over|mod|x|min(?:imum)?|max(?:imum)?|keep|drop|reroll)(?: +by)? +\d/,
    IN_WORDS,
  ],
  [
    /\b(?:keep|drop|take)(?: +the)? +(?:high|low|best|worst)|^ *(?:reroll +ones|(?:halved?|half|doubled?|twice|exploding|round(?:ed)? +(?:up|down)) *$)/,
    IN_WORDS,
  ],
];

/** Reads whatever follows the sum. Only after a `#` can a label hold anything at all. */
function readLabel(cursor: Cursor, typed: string): string | null {
  if (!cursor.take(/^ *(?:#|$)/)) {
    const objection = LEFTOVERS.find(([pattern]) => pattern.test(cursor.rest))?.[1];
    if (objection) fail(objection, cursor.ahead());
  }
  return typed.slice(cursor.at).trim() || null;
}

/** The sheet's value for `@name`, given the name in lower case. */
export type Values = (name: string) => number | undefined;

/** Reads a typed roll such as `4d6kh3 + @strength to lift the gate`, or points at what is wrong. */
export function readFormula(typed: string, values: Values = () => undefined): Formula | Mistake {
  return orMistake(() => {
    if (typed.length > LIMITS.characters) {
      fail(`A roll can be at most ${LIMITS.characters} characters long.`, {
        from: LIMITS.characters,
        to: typed.length,
      });
    }
    const cursor = new Cursor(typed);
    const term = readAdvantage(cursor, readSum({ cursor, values, depth: 0 }));
    const text = cursor.text
      .slice(0, cursor.at)
      .replace(/ +/g, ' ')
      .replace(/(?<!d\d[^-+*/ ]*|[a-z])df/g, 'dF')
      .trim();
    const label = readLabel(cursor, typed);
    totalWithoutRolling(term);
    return { term, text, label, reading: readingOf(term) };
  });
}

interface Reader {
  readonly cursor: Cursor;
  readonly values: Values;
  readonly depth: number;
}

type Spellings = readonly (readonly [Operator, RegExp])[];

const SUMS: Spellings = [
  ['+', /^ *(?:\+|plus(?![a-z]))/],
  ['-', /^ *(?:-|minus(?![a-z]))/],
];
const PRODUCTS: Spellings = [
  ['*', /^ *(?:\*(?!\*)|times(?![a-z]))/],
  ['//', /^ *\/\//],
  ['/', /^ *(?:\/|divided +by(?![a-z]))/],
  ['%', /^ *%/],
];

/** Within a formula, an inline roll is one more kind of bracket. */
const CLOSINGS: Readonly<Record<string, RegExp>> = { '(': /^ *\)/, '{': /^ *\}/, '[[': /^ *\]\]/ };

const readSum = (reader: Reader): Term => readChain(reader, SUMS, readProduct);
const readProduct = (reader: Reader): Term => readChain(reader, PRODUCTS, readOperand);

function readChain(reader: Reader, spellings: Spellings, readPart: (reader: Reader) => Term): Term {
  let left = readPart(reader);
  for (;;) {
    const type = spellings.find(([, pattern]) => reader.cursor.take(pattern))?.[0];
    if (!type) return left;
    const right = readPart(reader);
    left = { type, left, right, from: left.from, to: right.to };
  }
}

function deeper(reader: Reader, from: number): Reader {
  if (reader.depth >= LIMITS.depth)
    fail(`Brackets and signs can nest at most ${LIMITS.depth} deep.`, reader.cursor.since(from));
  return { ...reader, depth: reader.depth + 1 };
}

function readOperand(reader: Reader): Term {
  const { cursor } = reader;
  cursor.take(/^ +/);
  const from = cursor.at;
  const sign = cursor.take(/^[-+]/)?.[0];
  if (sign) {
    const inner = readOperand(deeper(reader, from));
    return sign === '+' ? inner : { type: 'negative', inner, ...cursor.since(from) };
  }

  const readSides = () => readBracket(reader);
  let term: Term | undefined = readDice(cursor, readSides);
  if (!term) {
    const value = readCall(reader) ?? readBracket(reader) ?? readNumber(reader);
    term = readDice(cursor, readSides, value) ?? value;
  }
  // Both Roll20 and Foundry let a term carry a note: 2d6[fire].
  cursor.take(/^ *\[[^[\]]*\]/);
  return term;
}

/** Reads the terms in a pair of brackets, separated by commas, if a bracket comes next. */
function readList(reader: Reader): [Term, ...Term[]] | undefined {
  const { cursor } = reader;
  const from = cursor.at;
  const closing = CLOSINGS[cursor.take(/^(?:[({]|\[\[)/)?.[0] ?? ''];
  if (!closing) return undefined;
  const opening = cursor.since(from);
  const inside = deeper(reader, from);
  const terms: [Term, ...Term[]] = [readSum(inside)];
  while (cursor.take(/^ *,/)) terms.push(readSum(inside));
  return cursor.take(closing) ? terms : fail('This bracket is never closed.', opening);
}

function readBracket(reader: Reader): Term | undefined {
  const { cursor } = reader;
  const from = cursor.at;
  const braces = cursor.rest.startsWith('{');
  const terms = readList(reader);
  if (!terms) return undefined;
  if (!braces && terms.length === 1)
    return { type: 'group', inner: terms[0], ...cursor.since(from) };
  const set = readSet(cursor, terms, from);
  // (1,5) may be a decimal comma, and must not be read as 1 + 5.
  if (!braces && set.cuts.length === 0 && !set.successes)
    fail('Say which of these to keep, as in (1d8, 1d6)kh. Write decimals with a point.', set);
  return set;
}

function readCall(reader: Reader): Term | undefined {
  const { cursor } = reader;
  const from = cursor.at;
  const name = FUNCTIONS.find((one) => cursor.take(new RegExp(`^${one} *(?=\\()`)));
  const inputs = name && readList(reader);
  if (!name || !inputs) return undefined;
  const compares = name === 'min' || name === 'max';
  if (compares && inputs.length === 1)
    fail(`${name} needs two or more values, as in ${name}(1d6, 3).`, cursor.since(from));
  if (!compares && inputs.length > 1)
    fail(`${name} takes one value, as in ${name}(1d6 / 2).`, cursor.since(from));
  return { type: 'call', name, inputs, ...cursor.since(from) };
}

function readNumber({ cursor, values }: Reader): Term {
  const from = cursor.at;
  const sheet = cursor.take(/^@(?:\{([^{}]+)\}|([\p{L}\d_]+))/u);
  if (sheet) {
    const name = valueName(sheet[1] ?? sheet[2] ?? '');
    const value = values(name);
    // A plain object answers to “constructor” too.
    if (typeof value !== 'number')
      return fail(`There is no @${name} on the sheet.`, cursor.since(from));
    return { type: 'number', value, name, ...cursor.since(from) };
  }
  const digits = cursor.take(/^\d+(?:\.\d+)?|^\.\d+/)?.[0];
  if (!digits) return fail('Dice or a number should come here, such as 2d6 + 1.', cursor.ahead());
  if (Number(digits) > LIMITS.number)
    fail(`A number can be at most ${formatLimit(LIMITS.number)}.`, cursor.since(from));
  return { type: 'number', value: Number(digits), name: null, ...cursor.since(from) };
}
