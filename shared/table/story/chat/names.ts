import { isMistake, type Mistake } from '../../../dice/formula/index.ts';
import { LONGEST_NAME } from '../../core/table/wording.ts';
import { nameKey, normalise } from './normalise.ts';

export interface Named<Who> {
  readonly who: Who;
  readonly name: string;
}

type Found<Who> = Named<Who> & { readonly from: number; readonly to: number };

const QUOTED = /^"[^"]*"|^'[^']*'(?=[ ,\]]|$)/;
/** What may follow a name that has no quotes. */
const AFTER_NAME = /[ ,\]]|[:.!?;]*(?: |$)/;
const NAME_END = new RegExp(`^(?:${AFTER_NAME.source})`);
const LAST_LETTERS = new RegExp(`[^ ](?=${AFTER_NAME.source})`, 'g');

/** The names that the text at `start` could begin with, shortest first. A first name is a last resort. */
function namesAt<Who>(
  typed: string,
  start: number,
  known: readonly Named<Who>[],
): [Found<Who>, ...Found<Who>[]] | Mistake {
  const rest = normalise(typed).slice(start).trimStart();
  const from = typed.length - rest.length;
  if (!rest) return { mistake: 'A name should come next.', from: 0, to: start };
  const quoted = QUOTED.exec(rest)?.[0];
  if (!quoted && rest.startsWith('"'))
    return { mistake: 'This quote is never closed.', from, to: from + 1 };

  const ends = quoted
    ? [quoted.length]
    : [...rest.slice(0, 100).matchAll(LAST_LETTERS)].map(({ index }) => index + 1);
  const spelt = (end: number) => nameKey(quoted ? quoted.slice(1, -1) : rest.slice(0, end));
  const called = (end: number, fits: (name: string) => boolean) =>
    known
      .filter(({ name }) => fits(nameKey(name)))
      .map((one) => ({ ...one, from, to: from + end }));
  const exact = ends.flatMap((end) => called(end, (name) => name === spelt(end)));
  const words = ends.filter((end) => quoted || !rest.slice(0, end).includes(' '));
  const firstNames = words.flatMap((end) =>
    called(end, (name) => name.startsWith(`${spelt(end)} `)),
  );
  const [first, ...others] = exact.length > 0 ? exact : firstNames;
  if (first) return [first, ...others];
  const span = { from, to: from + (ends[0] ?? 0) };
  return { mistake: `Nobody here is called “${shown(typed, span)}”.`, ...span };
}

const shown = (typed: string, { from, to }: Pick<Mistake, 'from' | 'to'>) =>
  typed.slice(from, to).replace(/^["“„«]|["”“»]$/g, '');

/** Reads a name at `start`: one in quotes, or else the longest that fits, or else a first name. */
function readName<Who>(
  typed: string,
  start: number,
  known: readonly Named<Who>[],
): Found<Who> | Mistake {
  const names = namesAt(typed, start, known);
  if (isMistake(names)) return names;
  const longest = names.reduce((a, b) => (b.to > a.to ? b : a));
  if (names.every(({ who, to }) => to < longest.to || who === longest.who)) return longest;
  const mistake = `“${shown(typed, longest)}” could be more than one of them. Use a fuller or another name.`;
  return { mistake, from: longest.from, to: longest.to };
}

/**
 * Reads whom the GM speaks as. A name in quotes need not be anyone's. A first name finds only those
 * whom players know, because a guess must not give away a secret name.
 */
export function readSpeaker(
  typed: string,
  start: number,
  speakers: readonly Named<string>[],
  publicNames: ReadonlySet<string>,
): Found<string | undefined> | Mistake {
  const rest = normalise(typed).slice(start).trimStart();
  const from = typed.length - rest.length;
  const quoted = QUOTED.exec(rest)?.[0];
  const spelt = nameKey(quoted ? quoted.slice(1, -1) : rest);
  const isSpeltOut = (name: string) =>
    spelt === name ||
    (!quoted && spelt.startsWith(name) && NAME_END.test(spelt.slice(name.length)));
  const allowed = speakers.filter(({ name }) => publicNames.has(name) || isSpeltOut(nameKey(name)));
  const found = readName(typed, start, allowed);
  if (!isMistake(found) || startsWithName(typed, start, allowed) || !rest) return found;
  if (!quoted) {
    const hint = 'For a new name, use quotes: /as "Old sailor" Ahoy!';
    return { ...found, mistake: `${found.mistake} ${hint}` };
  }
  const to = from + quoted.length;
  const name = typed
    .slice(from + 1, to - 1)
    .replace(/\s+/g, ' ')
    .trim();
  if (nameKey(name) && name.length <= LONGEST_NAME) return { who: undefined, name, from, to };
  return { mistake: `A name has 1 to ${LONGEST_NAME} characters.`, from, to };
}

export const startsWithName = (
  typed: string,
  start: number,
  known: readonly Named<unknown>[],
): boolean => !isMistake(namesAt(typed, start, known));

/** Like `readName`, but never guesses whether a word ends the name or starts the message. */
function readRecipient<Who>(
  typed: string,
  start: number,
  known: readonly Named<Who>[],
): Found<Who> | Mistake {
  const [name, names] = [readName(typed, start, known), namesAt(typed, start, known)];
  if (isMistake(name) || isMistake(names)) return name;
  const rival = names.find(({ who }) => who !== name.who);
  if (!rival) return name;
  const mistake = `Is this for ${rival.name} or for ${name.name}? Put the name in quotes, as in /w "${rival.name}".`;
  return { mistake, from: name.from, to: name.to };
}

export interface Recipients<Who> {
  readonly people: readonly Who[];
  /** Where the message starts. */
  readonly end: number;
}

/** Reads whom a whisper is for: `Mina`, `[Mina, Theo]`, `Mina,Theo` or `"Mina", "Theo"`. */
export function readRecipients<Who>(
  typed: string,
  start: number,
  known: readonly Named<Who>[],
): Recipients<Who> | Mistake {
  const text = normalise(typed);
  const opening = /^ *\[/.exec(text.slice(start))?.[0];
  if (opening) return readBracketed(typed, start + opening.length, known);
  const people: Who[] = [];
  for (let at = start; ; ) {
    const name = readRecipient(typed, at, known);
    if (isMistake(name)) return name;
    people.push(name.who);
    const rest = text.slice(name.to);
    const joint = (text[name.from] === '"' ? /^ *, *(?=")/ : /^,(?=[^ ])/).exec(rest)?.[0];
    if (joint) {
      at = name.to + joint.length;
      continue;
    }
    // “Sam, Mina is the traitor” must not reach Mina on a guess.
    const loose = /^ *(?:,|&|and ) */.exec(rest)?.[0];
    if (loose && startsWithName(typed, name.to + loose.length, known)) {
      const mistake = `Is this for ${name.name} alone? Put everyone that it is for in brackets, as in /w [${name.name}] or /w [Mina, Theo].`;
      return { mistake, from: name.from, to: name.to };
    }
    return { people, end: name.to + (/^[,:]/.test(rest) ? 1 : 0) };
  }
}

function readBracketed<Who>(
  typed: string,
  start: number,
  known: readonly Named<Who>[],
): Recipients<Who> | Mistake {
  const text = normalise(typed);
  const close = text.indexOf(']', start);
  if (close < 0) return { mistake: 'This bracket is never closed.', from: start - 1, to: start };
  const people: Who[] = [];
  for (let at = start; at <= close; ) {
    const name = readName(typed.slice(0, close), at, known);
    if (isMistake(name)) return name;
    const joint = /^ *[,\]]/.exec(text.slice(name.to))?.[0];
    if (!joint) {
      const mistake = 'Put only names in the brackets, with commas between them.';
      return { mistake, from: name.from, to: close };
    }
    people.push(name.who);
    at = name.to + joint.length;
  }
  return { people, end: close + 1 };
}
