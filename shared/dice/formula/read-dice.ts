import { type Cursor, slip } from './cursor.ts';
import { type Cut, type Dice, type Faces, facesOf, LIMITS, type Repeat, spelt } from './formula.ts';

const DICE = /^(?:(\d+) *)?d(?: *(\d+)| *(%)|(f))/;
/** After a space, a modifier must be a whole word, or it would eat the start of a label. */
const MODIFIER =
  /^(?:(kh|kl|k|dh|dl|d|rr|ro|r|xo|x|!|cs)| +(kh|kl|dh|dl|rr|ro|cs|[kr](?=[\d<>=])|!)(?![a-z]))/;
const COMPARISON = /^ *(>=|=>|≥|<=|=<|≤|>|<|=) *(-?\d+)?/;

/** Reads dice and their modifiers, if they come next. */
export function readDice(cursor: Cursor): Dice | undefined {
  const from = cursor.at;
  const head = cursor.take(DICE);
  if (!head) return undefined;
  const count = Number(head[1] ?? 1);
  const sides = head[4] ? 'F' : Number(head[2] ?? 100);
  if (count < 1 || count > LIMITS.dice)
    slip(`A roll can have 1 to ${spelt(LIMITS.dice)} dice.`, cursor.since(from));
  if (sides !== 'F' && (sides < 1 || sides > LIMITS.sides)) {
    slip(`A die can have 1 to ${spelt(LIMITS.sides)} sides.`, cursor.since(from));
  }

  const all = facesOf(sides);
  const only = (face: number) => ({ least: face, most: face });
  const [rerolls, explosions, cuts]: [Repeat[], Repeat[], Cut[]] = [[], [], []];
  let successes: Faces | null = null;
  for (;;) {
    const start = cursor.at;
    const match = cursor.take(MODIFIER);
    const word = match?.[1] ?? match?.[2] ?? (COMPARISON.test(cursor.rest) ? 'cs' : undefined);
    if (word === undefined) break;
    if (word === '!' && cursor.take(/^[!p]/)) {
      slip(
        'Compounding and penetrating dice are not supported. A single ! explodes.',
        cursor.since(start),
      );
    }
    if (/^[kd]/.test(word)) {
      const keep = word.startsWith('k');
      cuts.push({
        keep,
        highest: word.endsWith('h') || word === 'k',
        count: Number(cursor.take(/^ *\d+/)?.[0] ?? 1),
      });
    } else if (word.startsWith('r')) {
      rerolls.push({ ...(readFaces(cursor, all) ?? only(all.least)), once: word !== 'rr' });
    } else if (word !== 'cs') {
      explosions.push({ ...(readFaces(cursor, all) ?? only(all.most)), once: word === 'xo' });
    } else {
      const faces = readFaces(cursor, all) ?? only(all.most);
      if (successes) slip('Dice can be counted only once.', cursor.since(start));
      successes = faces;
    }
  }

  const endless = isEndless(explosions, all) ? 'explode' : isEndless(rerolls, all) && 'be rerolled';
  if (endless) {
    slip(
      `Every face would ${endless}, for ever. A roll can have at most ${spelt(LIMITS.dice)} dice.`,
      cursor.since(from),
    );
  }
  return {
    type: 'dice',
    count,
    sides,
    rerolls,
    explosions,
    cuts,
    successes,
    ...cursor.since(from),
  };
}

/** `>` and `<` are strict, as in mathematics. */
function readFaces(cursor: Cursor, all: Faces): Faces | undefined {
  const from = cursor.at;
  const [found, sign = '=', digits] = cursor.take(COMPARISON) ?? cursor.take(/^(=)?(\d+)/) ?? [];
  if (found === undefined) return undefined;
  if (digits === undefined) return slip(`A number must follow “${sign}”.`, cursor.since(from));
  const face = Number(digits);
  const step = /[=≥≤]/.test(sign) ? 0 : 1;
  if (/[>≥]/.test(sign)) return { least: Math.max(all.least, face + step), most: all.most };
  if (/[<≤]/.test(sign)) return { least: all.least, most: Math.min(all.most, face - step) };
  return { least: face, most: face };
}

function isEndless(repeats: readonly Repeat[], all: Faces): boolean {
  let uncovered = all.least;
  for (const { least, most, once } of repeats.toSorted((a, b) => a.least - b.least)) {
    if (!once && least <= uncovered) uncovered = Math.max(uncovered, most + 1);
  }
  return uncovered > all.most;
}
