import { type Formula, isMistake, type Mistake, readFormula } from '../../../dice/formula/index.ts';
import type { SeatId } from '../../../engine/viewer.ts';
import { type Named, readRecipients, readSpeaker, startsWithName } from './names.ts';
import { normalise } from './normalise.ts';
import type { ChatScope } from './scope.ts';
import { findCommand, type RollVerb } from './slash-commands.ts';

const SLASH = /[/\\⁄∕]$/;
/** A word, and the signs before it. On many layouts, 7 is the slash without Shift. */
const WORD = /((?:[^\p{L}\d\s]|7){0,3}) ?(\p{L}+?)(?=d[\d%]|[^\p{L}]|$)/gu;
const DICE = /^ *\d*d[\d%f]/;
/** What the W key types on Cyrillic and Greek layouts. */
const W_KEY = /^[цς]$/;

/**
 * Finds a command among the words after `start` that would be posted as text: one with a mistyped
 * or missing slash, or one that does not open the message. Its writer may think that it is private.
 */
function strayCommand(
  typed: string,
  start: number,
  { recipients }: ChatScope,
): Mistake | undefined {
  const text = typed.split('\n').map(normalise).join('\n');
  for (const { 0: whole, 1: signs = '', 2: word = '', index } of text.slice(start).matchAll(WORD)) {
    const [from, to] = [start + index, start + index + whole.length];
    const spelling = word.toLowerCase().replace(W_KEY, 'w');
    const command = findCommand(spelling);
    const rest = text.slice(to);
    const lineStart = typed.lastIndexOf('\n', from) + 1;
    const opensLine = !/[\p{L}\d]/u.test(text.slice(lineStart, from));
    const slashed = SLASH.test(signs);
    const spaced = /^[\s\d]/.test(rest) || DICE.test(rest);

    // A second command, a backslash before any word, or Avrae's !r.
    const anyCommand =
      opensLine &&
      ((slashed && command !== undefined) ||
        (spaced && signs.endsWith('\\')) ||
        (signs === '!' && command !== undefined && DICE.test(rest)));
    const hasArgument = () =>
      command?.verb === 'whisper'
        ? startsWithName(typed, to + (/^[/\\]? *\[?/.exec(rest)?.[0].length ?? 0), recipients)
        : command?.verb !== 'gm' && DICE.test(rest);
    const standsAlone = !/[\p{L}\d]/u.test(text[from - 1] ?? '') && whole === signs + word;
    const mistyped = opensLine && /^[.|?!7]$/.test(signs);
    const privateCommand =
      command?.private &&
      ((spaced && (mistyped || (slashed && standsAlone))) ||
        ((slashed || opensLine) && hasArgument()));
    if (!anyCommand && !privateCommand) continue;

    const example = command?.example ?? '/w gm Psst';
    const mistake = `This looks like a command, so nothing was sent. A message has one command, at its very start, as in ${example}. For everyone to read it as typed, start with /say.`;
    return { mistake, from: to - whole.trimStart().length, to };
  }
  return undefined;
}

const NOBODY_CHOSEN = 'To use a sheet’s values, select one token or speak as someone on the map.';

export const LONGEST_LINE = 2000;
export const MOST_LINE_BREAKS = 40;
export const MOST_INLINE_ROLLS = 10;

/** Text, and the inline rolls within it. */
export type Words = readonly (string | Formula)[];

type Opening =
  | { readonly verb: 'say' | 'me' | 'ooc' | 'desc' | 'help' }
  | { readonly verb: RollVerb; readonly formula: Formula }
  | { readonly verb: 'whisper'; readonly to: readonly SeatId[] }
  | { readonly verb: 'as'; readonly speaker: Named<string | undefined> };

/** A roll's words are its label. */
export type ChatMessage = Opening & Pick<ChatScope, 'roller'> & { readonly words: Words };

/** What a typed message asks for, or what is wrong with it and where. */
export function parseMessage(typed: string, scope: ChatScope): ChatMessage | Mistake {
  if (typed.length > LONGEST_LINE) {
    const mistake = `A message can be at most ${LONGEST_LINE} characters long.`;
    return { mistake, from: LONGEST_LINE, to: typed.length };
  }
  if (typed.trim().split('\n').length > MOST_LINE_BREAKS + 1) {
    const mistake = `A message can have at most ${MOST_LINE_BREAKS} line breaks.`;
    return { mistake, from: typed.trimEnd().lastIndexOf('\n'), to: typed.length };
  }
  const read = readOpening(typed, scope);
  if (isMistake(read)) return read;
  const [opening, end] = read;
  // What follows /say is meant for everyone, whatever it looks like.
  const verbatim = opening.verb === 'say' && end > 0;
  const stray = verbatim ? undefined : strayCommand(typed, end, scope);
  if (stray) return stray;
  const inner = opening.verb === 'as' ? scope.speakingAs(opening.speaker.who) : scope;
  const words = readWords(typed, end, inner);
  if (isMistake(words)) return words;
  if (opening.verb === 'help' || 'formula' in opening || normalise(typed).slice(end).trim())
    return { ...opening, words, roller: inner.roller };
  return { mistake: 'Add what you want to say.', from: 0, to: typed.length };
}

function readOpening(typed: string, scope: ChatScope): [Opening, end: number] | Mistake {
  // Dice may touch their command, as in /r2d6 and /rd20.
  const head = /^( *)\/([\p{L}?]*?)(?=d[\d%]|df\b|[^\p{L}?]|$)/u.exec(normalise(typed));
  if (!head) return [{ verb: 'say' }, 0];
  const [{ length: end }, indent = '', spelling = ''] = head;
  const span = { from: indent.length, to: end };
  const command = findCommand(spelling);
  if (!command)
    return { mistake: `There is no /${spelling}. Type /help for the commands.`, ...span };
  if (command.gmOnly && !scope.isGm)
    return { mistake: `Only the GM can use /${spelling}.`, ...span };

  const { verb } = command;
  switch (verb) {
    case 'say':
    case 'desc':
    case 'me':
    case 'ooc':
    case 'help':
      return [{ verb }, end];
    case 'gm':
      return [{ verb: 'whisper', to: scope.gm }, end];
    case 'whisper': {
      const to = readRecipients(typed, end, scope.recipients);
      return isMistake(to) ? to : [{ verb, to: to.people }, to.end];
    }
    case 'as': {
      const speaker = readSpeaker(typed, end, scope.speakers, scope.publicNames);
      return isMistake(speaker) ? speaker : [{ verb, speaker }, speaker.to];
    }
    default: {
      if (!normalise(typed).slice(end).trim())
        return { mistake: `Say what to roll, as in ${command.example}.`, ...span };
      const formula = formulaAt(typed.slice(end), end, scope);
      if (isMistake(formula)) return formula;
      return [{ verb, formula }, typed.trimEnd().length - (formula.label?.length ?? 0)];
    }
  }
}

function readWords(typed: string, start: number, scope: ChatScope): Words | Mistake {
  const text = normalise(typed);
  const words: (string | Formula)[] = [];
  let at = start;
  for (let count = 1; text.includes('[[', at); count++) {
    const from = text.indexOf('[[', at);
    const to = inlineEnd(text, from);
    if (!to) return { mistake: 'This inline roll needs ]] to close it.', from, to: from + 2 };
    if (count > MOST_INLINE_ROLLS)
      return { mistake: `A message can hold at most ${MOST_INLINE_ROLLS} inline rolls.`, from, to };
    if (!text.slice(from + 2, to - 2).trim())
      return { mistake: 'Put dice between the brackets, as in [[1d6]].', from, to };
    // Foundry writes [[/r 2d6]]. An inline roll has the audience of its message, so no other will do.
    const [slash = '', spelling] =
      /^ *\/([a-z]+?)(?=d[\d%]|[^a-z])/.exec(text.slice(from + 2)) ?? [];
    if (spelling && findCommand(spelling)?.verb !== 'roll')
      return { mistake: `Send /${spelling} as a message of its own.`, from, to };
    const sum = from + 2 + slash.length;
    const formula = formulaAt(typed.slice(sum, to - 2), sum, scope);
    if (isMistake(formula)) return formula;
    words.push(typed.slice(at, from), formula);
    at = to;
  }
  return [...words, typed.slice(at)];
}

/** Where the inline roll at `from` ends. It may hold notes and other inline rolls. */
function inlineEnd(text: string, from: number): number | undefined {
  let depth = 0;
  for (let at = from; at < text.length; at++) {
    depth += Number(text[at] === '[') - Number(text[at] === ']');
    if (depth === 0) return text[at - 1] === ']' ? at + 1 : undefined;
  }
  return undefined;
}

function formulaAt(source: string, offset: number, scope: ChatScope): Formula | Mistake {
  const read = readFormula(source, (name) => scope.values[name]);
  if (!isMistake(read)) return read;
  const lacksSheet = scope.isGm && !scope.roller && source[read.from] === '@';
  const mistake = lacksSheet ? NOBODY_CHOSEN : read.mistake;
  return { mistake, from: read.from + offset, to: read.to + offset };
}
