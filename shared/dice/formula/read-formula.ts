import { Cursor, orMistake, slip } from './cursor.ts';
import { type Formula, LIMITS, type Mistake, type Operator, spelt, type Term } from './formula.ts';
import { readDice } from './read-dice.ts';
import { readingOf } from './reading.ts';
import { checkWithoutRolling } from './roll-formula.ts';
import { valueName } from './value-name.ts';

/** The sheet's value for `@name`, given the name in lower case. */
export type Values = (name: string) => number | undefined;

/** Reads a typed roll such as `4d6kh3 + @strength to lift the gate`, or points at what is wrong. */
export function readFormula(typed: string, values: Values = () => undefined): Formula | Mistake {
  return orMistake(() => {
    if (typed.length > LIMITS.characters) {
      slip(`A roll can be at most ${LIMITS.characters} characters long.`, {
        from: LIMITS.characters,
        to: typed.length,
      });
    }
    const cursor = new Cursor(typed);
    const term = readSum({ cursor, values, depth: 0 });
    const text = cursor.text
      .slice(0, cursor.at)
      .replace(/ +/g, ' ')
      .replace(/\bdf|(?<=\d)df/g, 'dF')
      .trim();
    const label = readLabel(cursor, typed);
    checkWithoutRolling(term);
    return { term, text, label, reading: readingOf(term) };
  });
}

interface Reader {
  readonly cursor: Cursor;
  readonly values: Values;
  readonly depth: number;
}

const readSum = (reader: Reader): Term => readChain(reader, ['+', '-'], readProduct);
const readProduct = (reader: Reader): Term => readChain(reader, ['*', '/'], readOperand);

function readChain(
  reader: Reader,
  operators: readonly Operator[],
  readPart: (reader: Reader) => Term,
): Term {
  const { cursor } = reader;
  let left = readPart(reader);
  for (;;) {
    const type = operators.find((sign) => cursor.rest.trimStart().startsWith(sign));
    if (!type) return left;
    cursor.take(/^ *./);
    const right = readPart(reader);
    left = { type, left, right, from: left.from, to: right.to };
  }
}

function readOperand(reader: Reader): Term {
  const { cursor, depth } = reader;
  cursor.take(/^ +/);
  const from = cursor.at;
  const opening = cursor.take(/^[-+(]/)?.[0];
  if (opening && depth >= LIMITS.depth)
    slip(`Brackets and signs can nest at most ${LIMITS.depth} deep.`, cursor.since(from));
  const deeper = { ...reader, depth: depth + 1 };
  if (opening === '+') return readOperand(deeper);
  if (opening === '-')
    return { type: 'negative', inner: readOperand(deeper), ...cursor.since(from) };

  let term: Term;
  if (opening) {
    const inner = readSum(deeper);
    if (!cursor.take(/^ *\)/)) slip('This bracket is never closed.', { from, to: from + 1 });
    term = { type: 'group', inner, ...cursor.since(from) };
  } else term = readDice(cursor) ?? readNumber(reader);
  // Both Roll20 and Foundry let a term carry a note: 2d6[fire].
  cursor.take(/^ *\[[^[\]]*\]/);
  return term;
}

function readNumber({ cursor, values }: Reader): Term {
  const from = cursor.at;
  const sheet = cursor.take(/^@(?:\{([^{}]+)\}|([\p{L}\d_]+))/u);
  if (sheet) {
    const name = valueName(sheet[1] ?? sheet[2] ?? '');
    const value = values(name);
    // A plain object answers to “constructor” too.
    if (typeof value !== 'number')
      return slip(`There is no @${name} on your sheet.`, cursor.since(from));
    return { type: 'number', value, name, ...cursor.since(from) };
  }
  const digits = cursor.take(/^\d+(?:\.\d+)?|^\.\d+/)?.[0];
  if (!digits) return slip('Dice or a number should come here, such as 2d6 + 1.', cursor.ahead());
  if (Number(digits) > LIMITS.number)
    slip(`A number can be at most ${spelt(LIMITS.number)}.`, cursor.since(from));
  return { type: 'number', value: Number(digits), name: null, ...cursor.since(from) };
}

/** What may be left over that is more likely a slip than a label, and what to say of it. */
const LEFTOVERS: readonly (readonly [RegExp, string])[] = [
  [/^ *\)/, 'This bracket was never opened.'],
  [/^d(?![a-z])/, 'Say how many sides the dice have, as in 2d6.'],
  [/^ *[<>=≥≤]/, 'To count dice, put the comparison right after them, as in 5d6>=5.'],
  [/^ +x *[\d(]|^x/, 'To multiply, use *. To explode dice, put x or ! right after them.'],
  [/^ *(?:[\d(@]|d[\d%])/, 'A + or another sign is missing before this.'],
  [/^[^ ]/, 'This is not part of a roll. Put a space or # before a label.'],
  [
    /[-+*/] *(?:\d|d[\d%]|@)|\b\d*d\d/,
    'Words cannot come in the middle of a roll. If all of this is a label, put # before it.',
  ],
];

function readLabel(cursor: Cursor, typed: string): string | null {
  if (!cursor.take(/^ *(?:#|$)/)) {
    const objection = LEFTOVERS.find(([pattern]) => pattern.test(cursor.rest))?.[1];
    if (objection) slip(objection, cursor.ahead());
  }
  return typed.slice(cursor.at).trim() || null;
}
