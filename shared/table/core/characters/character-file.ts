import type { Views } from '../../../engine/kind.ts';
import { Actor, type ActorId } from '../actors/actor.ts';
import { Dossier } from '../dossiers/dossier.ts';
import type { Rulebook } from '../table/system.ts';

export const CHARACTER_FORMAT = 'rollcall-character';
export const CHARACTER_VERSION = 2;

/** In characters of text, apart from the pictures. */
export const LONGEST_CHARACTER_FILE = 80_000;
export const TOO_LONG =
  'That file is too large to be a character. Choose one that a sheet exported.';

/** The field that holds a part's artwork. */
export const artField = (part: string): string => `${part}Art`;

/**
 * A character as readable JSON, or nothing if a part such as the notes is not in view.
 * `portrait` is their uploaded picture, and `artwork` their other uploads by part, as data URLs.
 */
export function characterFile(
  rules: Rulebook,
  views: Views,
  actor: ActorId,
  portrait?: string,
  artwork: Readonly<Record<string, string>> = {},
): string | undefined {
  const name = views.get(Actor, actor)?.name;
  const dossier = views.get(Dossier, actor);
  const sheet = rules.sheet(views, actor);
  if (!sheet || !dossier || dossier.notes === null) return undefined;
  const { description, inventory, notes } = dossier;
  const header = { format: CHARACTER_FORMAT, version: CHARACTER_VERSION, game: rules.id };
  const art = Object.fromEntries(
    Object.entries(artwork).map(([part, url]) => [artField(part), url]),
  );
  const fields = { ...header, name, description, sheet, inventory, notes, portrait, ...art };
  const json = JSON.stringify(fields, null, 2);
  // On import, an unescaped U+FFFD is read as a sign of the wrong encoding.
  return `${json.replaceAll('\uFFFD', '\\ufffd')}\n`;
}

/** Matches a picture's field. It also consumes other strings, to skip look-alikes inside them. */
const PICTURE_OR_STRING =
  /(?:["']\s*|\b)(?:portrait|(?<part>[a-z]{1,20})[ _-]?art)[\s"']*:\s*["']data:(?<data>[^"']*)["']?|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?/gi;

/** A file's text without its pictures, and the pictures in base64. */
export interface SplitFile {
  readonly text: string;
  readonly portrait: string | undefined;
  /** By part. */
  readonly artwork: ReadonlyMap<string, string>;
}

/**
 * Takes the pictures out of a file's text, because they can be too large for a command. Nothing else
 * moves, so an error in the rest is still reported at the right line.
 */
export function splitPictures(file: string): SplitFile {
  let portrait: string | undefined;
  const artwork = new Map<string, string>();
  const text = file.replace(PICTURE_OR_STRING, (match, part?: string, data?: string) => {
    if (!data) return match;
    // Some JSON writers escape these two characters.
    const plain = data.replaceAll('\\/', '/').replace(/\\u002b/gi, '+');
    const base64 = plain.slice(plain.indexOf(',') + 1);
    if (part) artwork.set(part.toLowerCase(), base64);
    else portrait ??= base64;
    return match.replace(`data:${data}`, 'data:');
  });
  return { text, portrait, artwork };
}
