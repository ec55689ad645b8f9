/** Replaces the UTF-16 units from `from` up to `to`. */
export type Splice = readonly [from: number, to: number, insert: string];

/** One change to a text. The splices are in order and apart, and all count in the text before it. */
export type Splices = readonly Splice[];

export function applySplices(text: string, splices: Splices): string {
  let [result, at] = ['', 0];
  for (const [from, to, insert] of splices) {
    result += text.slice(at, from) + insert;
    at = to;
  }
  return result + text.slice(at);
}

const isSecondHalf = (text: string, at: number) => /[\uDC00-\uDFFF]/.test(text.charAt(at));

/** The one splice that turns a text into another. Where letters repeat, `caret` says where it ends. */
export function difference(before: string, after: string, caret = 0): Splices {
  if (before === after) return [];
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  const longestEnd = Math.min(shorter, after.length - caret);
  while (end < longestEnd && before.at(-1 - end) === after.at(-1 - end)) end++;
  if (isSecondHalf(after, after.length - end)) end = Math.max(0, end - 1);
  while (start < shorter - end && before[start] === after[start]) start++;
  if (start > 0 && isSecondHalf(after, start)) start--;
  return [[start, before.length - end, after.slice(start, after.length - end)]];
}
