import { type Dice, type Faces, facesOf, type Term } from './formula.ts';

const WORDS = { '+': 'plus', '-': 'minus', '*': 'times', '/': 'divided by' };

/** A formula in words, which settles what a habit from another tabletop was taken to mean. */
export function readingOf(term: Term): string {
  switch (term.type) {
    case 'dice':
      return diceInWords(term);
    case 'number':
      return term.name ? `${term.name} (${term.value})` : `${term.value}`;
    case 'group':
      return `(${readingOf(term.inner)})`;
    case 'negative':
      return `minus ${readingOf(term.inner)}`;
    default:
      return `${readingOf(term.left)} ${WORDS[term.type]} ${readingOf(term.right)}`;
  }
}

function diceInWords({ count, sides, rerolls, explosions, cuts, successes }: Dice): string {
  const all = facesOf(sides);
  const faces = ({ least, most }: Faces) => {
    if (least > Math.min(most, all.most) || most < all.least) return 'no face';
    if (least === most) return `${least}`;
    return most === all.most ? `${least} or more` : `${most} or less`;
  };
  const notes = [
    ...rerolls.map((one) => `reroll ${faces(one)} ${one.once ? 'once' : 'every time'}`),
    ...explosions.map((one) => `roll another on ${faces(one)}${one.once ? ', once' : ''}`),
    ...cuts.map(
      (cut) =>
        `${cut.keep ? 'keep' : 'drop'} the ${cut.highest ? 'highest' : 'lowest'} ${cut.count}`,
    ),
    ...(successes ? [`count those showing ${faces(successes)}`] : []),
  ];
  const kind = `${count} ${sides === 'F' ? 'Fudge' : `d${sides}`} ${count === 1 ? 'die' : 'dice'}`;
  return notes.length > 0 ? `${kind} (${notes.join('; ')})` : kind;
}
