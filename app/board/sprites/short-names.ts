import type { TokenView } from '#shared/table/map/tokens/token.ts';

/** Titles and articles before a name: any abbreviation, or one of these words. */
const TITLES =
  /^((\p{L}+\.|dr|mrs?|ms|miss|sir|dame|lady|lord|baron|king|queen|prince|princess|doctor|professor|captain|general|warden|mayor|giant|evil|old|the) )+/iu;
/** What follows a name, as in "Vex the Cruel" and "Knight of Ash". */
const EPITHET = /,? (of|the) .*|, .*| \(.*/i;
const NUMBER = / \d+$/;

const numberOf = (name: string) => NUMBER.exec(name)?.[0] ?? '';
const kindOf = (name: string) => name.replace(NUMBER, '');

/**
 * One word for each token's name, with its number. It is a person's first name, or the last word of
 * an enemy's. A word that another name on the map also has is passed over, and if all are, initials
 * stand for the rest.
 */
export function shortNamesOf(tokens: readonly Pick<TokenView, 'name' | 'side'>[]) {
  const uses = new Map<string, number>();
  for (const kind of new Set(tokens.map(({ name }) => kindOf(name))))
    for (const word of new Set(kind.split(' '))) uses.set(word, (uses.get(word) ?? 0) + 1);

  function wordFor(kind: string, isPerson: boolean): string {
    const own = kind.replace(TITLES, '').replace(EPITHET, '').split(' ');
    const unshared = (isPerson ? own : own.toReversed()).find((word) => uses.get(word) === 1);
    const words = kind.split(' ');
    const last = words.pop();
    return unshared ?? `${words.map(([initial]) => `${initial}.`).join('')}${last}`;
  }

  return new Map(
    tokens.map(({ name, side }) => {
      const number = numberOf(name);
      return [name, wordFor(kindOf(name), side !== 'foes' && !number) + number];
    }),
  );
}

/** The name if it fits, or else the short name, less any letters that it must lose. The number stays. */
export function shorten(name: string, shortName: string, fits: (text: string) => boolean): string {
  const whole = [name, shortName].find(fits);
  if (whole !== undefined) return whole;
  const letters = [...kindOf(shortName)];
  const cut = () => `${letters.join('')}…${numberOf(shortName).trim()}`;
  while (letters.length > 1 && !fits(cut())) letters.pop();
  return cut();
}
