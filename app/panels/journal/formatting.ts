/** Text with a selection in it, as a `textarea` has. */
export interface Selected {
  readonly value: string;
  readonly selectionStart: number;
  readonly selectionEnd: number;
}

/** What a toolbar button does: `text` replaces a range, and a part of `text` is then selected. */
interface Replacement {
  readonly from: number;
  readonly to: number;
  readonly text: string;
  readonly select: readonly [start: number, end: number];
}

export type Format = (selected: Selected) => Replacement;

/** Replaces the selection, and leaves the caret after the new text. */
export const inserting =
  (text: string): Format =>
  ({ selectionStart: from, selectionEnd: to }) => ({
    from,
    to,
    text,
    select: [text.length, text.length],
  });

/** Puts marks around the selected words or an example, or removes the marks that are there. */
export const wrapping =
  (open: string, close: string, example: string): Format =>
  ({ value, selectionStart, selectionEnd }) => {
    // A double click selects the space after a word too, and Markdown allows none inside its marks.
    const selected = value.slice(selectionStart, selectionEnd);
    const words = selected.trim();
    const from = selectionEnd - selected.trimStart().length;
    const to = from + words.length;
    if (value.endsWith(open, from) && value.startsWith(close, to))
      return {
        from: from - open.length,
        to: to + close.length,
        text: words,
        select: [0, words.length],
      };
    const inner = words || example;
    const text = open + inner + close;
    return { from, to, text, select: [open.length, open.length + inner.length] };
  };

/** The whole lines that the selection touches. */
function linesOf({ value, selectionStart, selectionEnd }: Selected) {
  const from = value.slice(0, selectionStart).lastIndexOf('\n') + 1;
  const last = selectionEnd > selectionStart ? selectionEnd - 1 : selectionEnd;
  const to = `${value}\n`.indexOf('\n', last);
  return { from, to, lines: value.slice(from, to) };
}

/** Starts each selected line with a mark, or removes it if they all have it. */
export const prefixing =
  (mark: string): Format =>
  (selected) => {
    const { from, to, lines } = linesOf(selected);
    const each = lines.split('\n');
    const bare = each.map((line) => (line.startsWith(mark) ? line.slice(mark.length) : line));
    const marked = each.every((line) => line.startsWith(mark));
    const text = bare.map((line) => (marked ? line : mark + line)).join('\n');
    return { from, to, text, select: [text.length, text.length] };
  };

/** Puts the selected lines, or an example, between two lines of their own. */
export const fencing =
  (open: string, close: string, example: string): Format =>
  (selected) => {
    const { from, to, lines } = linesOf(selected);
    const inner = lines.trim() ? lines : example;
    const start = open.length + 1;
    return { from, to, text: `${open}\n${inner}\n${close}`, select: [start, start + inner.length] };
  };
