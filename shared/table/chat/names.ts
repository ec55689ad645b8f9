import type { Mistake } from '../../dice/formula/index.ts';
import { folded, plain } from './plain.ts';

export interface Named<Who> {
  readonly who: Who;
  readonly name: string;
}

/** Reads a name at `start`: one in quotes, or else the longest that fits, or else a first name. */
export function readName<Who>(
  typed: string,
  start: number,
  known: readonly Named<Who>[],
): (Named<Who> & { readonly from: number; readonly to: number }) | Mistake {
  const rest = plain(typed).slice(start).trimStart();
  const from = typed.length - rest.length;
  if (!rest) return { mistake: 'A name should come next.', from: 0, to: start };
  const quoted = /^"[^"]*"|^'[^']*'(?= |$)/.exec(rest)?.[0];
  if (!quoted && rest.startsWith('"'))
    return { mistake: 'This quote is never closed.', from, to: from + 1 };

  const ends = quoted
    ? [quoted.length]
    : [...rest.slice(0, 100).matchAll(/[^ ]+/g)].map((word) => word.index + word[0].length);
  const spelt = (end: number) =>
    folded(quoted ? quoted.slice(1, -1) : rest.slice(0, end).replace(/[:,]$/, ''));
  const exactly = (end: number) =>
    known.filter(({ name }) => [spelt(end), folded(rest.slice(0, end))].includes(folded(name)));
  const end = ends.findLast((one) => exactly(one).length > 0) ?? ends[0] ?? 0;
  const exact = exactly(end);
  const matches =
    exact.length > 0
      ? exact
      : known.filter(({ name }) => folded(name).startsWith(`${spelt(end)} `));

  const span = { from, to: from + end };
  const shown = typed.slice(from, span.to).replace(/^["“„«]|["”“»]$/g, '');
  const [first] = matches;
  if (!first) return { mistake: `Nobody here is called “${shown}”.`, ...span };
  if (matches.every(({ who }) => who === first.who)) return { ...first, ...span };
  return {
    mistake: `“${shown}” could be more than one of them. Use a fuller or another name.`,
    ...span,
  };
}
