import { LONGEST_NAME } from '#shared/table/core/table/wording.ts';

export const USES = ['prop', 'token', 'map', 'handout'] as const;
export type Use = (typeof USES)[number];

/** What can be told of a picture before it is uploaded. Its size is in pixels. */
interface PictureFacts {
  readonly filename: string;
  readonly width: number;
  readonly height: number;
  /** `round` is a disc that fills the picture, as token makers export. */
  readonly outline: 'solid' | 'cut-out' | 'round';
}

export interface DroppedPicture extends PictureFacts {
  readonly id: number;
  readonly file: File;
  /** A small copy, as a data URL. A very large picture has none. */
  readonly preview: string | undefined;
}

/** A larger picture is not decoded in the page, where it could exhaust a phone's memory. */
const MOST_PIXELS = 25_000_000;
const PREVIEW_SIDE = 192;

let nextId = 0;

/** Undefined if the file is not a picture that the browser can read, whatever its extension. */
export async function inspectPicture(file: File): Promise<DroppedPicture | undefined> {
  const image = new Image();
  // Without its type, an SVG drawing is no picture here, as on the server.
  image.src = URL.createObjectURL(file.slice());
  await new Promise((settle) => {
    for (const type of ['load', 'error']) image.addEventListener(type, settle);
  });
  URL.revokeObjectURL(image.src);
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width === 0) return undefined;
  const facts = { id: nextId++, file, filename: file.name, width, height };
  const scale = PREVIEW_SIDE / Math.max(width, height);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  const context = width * height <= MOST_PIXELS && canvas.getContext('2d');
  if (!context) return { ...facts, outline: 'solid', preview: undefined };
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const pixels = context.getImageData(0, 0, canvas.width, canvas.height);
  return { ...facts, outline: outlineOf(pixels), preview: canvas.toDataURL() };
}

export function outlineOf({ data, width, height }: ImageData): PictureFacts['outline'] {
  let clear = 0;
  let unlikeDisc = 0;
  for (let n = 0; n < width * height; n++) {
    const isClear = (data[n * 4 + 3] ?? 0) < 128;
    const fromMiddle = Math.hypot((n % width) - width / 2, n / width - height / 2);
    if (isClear) clear++;
    if (isClear !== fromMiddle > Math.min(width, height) / 2) unlikeDisc++;
  }
  if (clear < width * height * 0.02) return 'solid';
  return unlikeDisc < width * height * 0.06 ? 'round' : 'cut-out';
}

const WORDS: Readonly<Record<Use, RegExp>> = {
  prop: /\b(props?|objects?|assets?|tiles?|barrels?|crates?|chests?|furniture)\b/,
  token: /\b(tokens?|portraits?|avatars?|npcs?|monsters?|villains?|faces?)\b/,
  map: /\b((battle)?maps?|grid(ded|less)?|dungeon|floor ?plan|[pd]pi)\b/,
  handout: /\b(handouts?|letters?|notes?|clues?|posters?|newspaper|photo|scan|screen ?shot)\b/,
};

const stemOf = (filename: string) => filename.normalize().replace(/\.[a-z]\w{1,4}$/i, '');

/** Separates the words of `oilBarrel_02` as of `Oil barrel 02`. */
const wordsOf = (filename: string) =>
  stemOf(filename)
    .normalize('NFKC')
    .replace(/(?<lower>\p{Ll})(?=\p{Lu})/gu, '$<lower> ')
    .replace(/\P{L}+/gu, ' ')
    .toLowerCase();

/** How strongly a picture suggests each use. Its name outweighs its looks. */
function scoresOf({ filename, width, height, outline }: PictureFacts): Record<Use, number> {
  const large = Math.max(width, height) >= 1000;
  const solid = outline === 'solid';
  const pageShaped = height / width > 1.25 && height / width < 1.45;
  // `Crypt 22x30` counts a map's cells, and `Car 2x1` a prop's.
  const statesGrid = /(^|\D)\d\d[\s_]*[x×][\s_]*\d\d(?!\d)/i.test(filename);
  const scores = {
    prop: solid ? 1 : 3,
    token: outline === 'round' ? 4 : Number(!large && Math.abs(width / height - 1) < 0.1) * 2,
    map: (large ? 2 : 0) + (statesGrid ? 3 : 0),
    handout: solid && pageShaped ? 2.5 : 0.5,
  };
  const words = wordsOf(filename);
  for (const use of USES) if (WORDS[use].test(words)) scores[use] += 5;
  return scores;
}

/** Every use, the likeliest first. What the pictures were dropped on outweighs all else. */
export function likelyUses(pictures: readonly PictureFacts[], suggested?: Use): Use[] {
  const scores = pictures.map(scoresOf);
  const total = (use: Use) =>
    use === suggested ? Number.MAX_VALUE : scores.reduce((sum, one) => sum + one[use], 0);
  return USES.toSorted((a, b) => total(b) - total(a));
}

/** A file's name as a title of at most `longest` characters: `oil_barrel.png` is "Oil barrel". */
export function titleOf(filename: string, longest = LONGEST_NAME): string {
  const words = stemOf(filename)
    .replace(/[\s_\p{Cc}]+/gu, ' ')
    .trim();
  const [first = '', ...rest] = words.includes(' ') ? words : words.replaceAll('-', ' ').trim();
  return [...first.toUpperCase(), ...rest].slice(0, longest).join('').trim() || 'Picture';
}

/**
 * Which of some files is a map file's picture: the one that it asks for, or else the one that is named
 * like it. A map file that came `alone` also takes one whose name is part of its own, or the only one.
 */
export function pictureFor<Picture extends Pick<File, 'name'>>(
  mapFile: string,
  asked: string,
  pictures: readonly Picture[],
  alone: boolean,
): Picture | undefined {
  const keyOf = (filename: string) =>
    stemOf(filename)
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, '');
  const named = (like: string) => pictures.find(({ name }) => like && keyOf(name) === keyOf(like));
  const exact = pictures.find(({ name }) => name === asked) ?? named(asked) ?? named(mapFile);
  if (exact || !alone) return exact;
  if (pictures.length === 1) return pictures[0];
  return pictures
    .toSorted((a, b) => keyOf(b.name).length - keyOf(a.name).length)
    .find(({ name }) => keyOf(name).length > 2 && keyOf(mapFile).includes(keyOf(name)));
}
