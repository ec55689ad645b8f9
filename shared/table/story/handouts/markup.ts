/** A secret passage, with its markers. */
export interface Secret {
  readonly from: number;
  readonly to: number;
  /** False if a marker has no partner. The passage then runs to the end of the page. */
  readonly closed: boolean;
}

/** Three colons on a line of their own. */
const CLOSING = /^[ \t]*[:：]{3,}[^\S\r\n]*(?:\r\n?|\n|$)/;
/** Any other three colons, whatever word follows. */
const OPENING = /(?:^[:：]{3,}|[:：]{3}(?![:：]))(?:[ \t]*secrets?)?/;
/** The word after too few colons, after spaced ones, or after semicolons. */
const MISTYPED = /(?:[:：;] ?){2,3}[ \t]*secret|^[:：][ \t]*secret[ \t]*$/;
const MARKER = new RegExp(
  `(?<closes>${CLOSING.source})|${OPENING.source}|${MISTYPED.source}`,
  'gim',
);

/** Finds the secret passages. When the markers do not pair up, it hides too much and never too little. */
export function secretsIn(text: string): Secret[] {
  const secrets: Secret[] = [];
  let [from, depth] = [0, 0];
  for (const { 0: marker, index, groups } of text.matchAll(MARKER)) {
    if (groups?.closes === undefined) {
      if (depth++ === 0) from = index;
    } else if (depth === 0) {
      // Its opening is mistyped, or it was meant as an opening, so the secret may be on either side.
      return [...secrets, { from: secrets.at(-1)?.to ?? 0, to: text.length, closed: false }];
    } else if (--depth === 0) {
      secrets.push({ from, to: index + marker.length, closed: true });
    }
  }
  return depth > 0 ? [...secrets, { from, to: text.length, closed: false }] : secrets;
}

/** A page as its open and secret passages, in order and without their markers. */
export function passagesOf(text: string): { text: string; secret: boolean }[] {
  const edges = [0, ...secretsIn(text).flatMap(({ from, to }) => [from, to])];
  return edges
    .map((from, n) => {
      const [passage, secret] = [text.slice(from, edges[n + 1]), n % 2 === 1];
      return { text: secret ? passage.replace(MARKER, '') : passage, secret };
    })
    .filter((passage) => passage.text !== '');
}

export const withoutSecrets = (text: string): string =>
  passagesOf(text)
    .map((passage) => (passage.secret ? '' : passage.text))
    .join('');

/** Whether a picture's address names one of the table's uploads. No other picture is shown. */
export const isUpload = (address: string): boolean => /^[0-9a-z]+\.webp$/.test(address);

/** The uploads that a text shows as `![words](name.webp)`. */
export const picturesIn = (text: string): string[] =>
  [...text.matchAll(/\]\([\s<]{0,9}([^\s()<>]{1,128})/g)]
    .map(([, address = '']) => address)
    .filter(isUpload);

export const withUnixLineEnds = (text: string): string => text.replace(/\r\n?/g, '\n');

/** Accents, Hebrew and Arabic vowel marks, and apostrophes. `\p{Mark}` takes three times as long. */
const IGNORED = /[\u0300-\u036f\u05b0-\u05bd\u064b-\u0655'’]/g;

/** Text as a search compares it, without case, accents or apostrophes. */
export const searchable = (text: string): string =>
  text.normalize('NFKD').replace(IGNORED, '').toLowerCase();

/** The same, with single spaces between its words and none around them. */
export const searchKey = (text: string): string => searchable(text).replace(/\s+/g, ' ').trim();
