import type { SearchResult } from '#app/state/search.ts';
import { grouped } from '#app/ui/grouped.ts';
import { searchKey } from '#shared/table/story/handouts/markup.ts';

/** A group shows no more results than this. Typing more finds the rest. */
export const MOST_IN_GROUP = 12;

/** Whether a text has what was typed, whatever its case, accents and spacing. */
export const hasPhrase = (text: string, typed: string): boolean =>
  searchKey(text).includes(searchKey(typed));

/** The same, with the words in any order. */
export function hasWords(text: string, typed: string): boolean {
  const searched = searchKey(text);
  return searchKey(typed)
    .split(' ')
    .every((word) => searched.includes(word));
}

/** 0 for the closest kind of match, and -1 for none. */
function rankOf({ group, label, note = '', text = '' }: SearchResult, query: string): number {
  const name = searchKey(label);
  return [
    () => name === query,
    () => name.startsWith(query),
    () => hasWords(name, query),
    () => hasWords(`${label} ${note} ${group} ${text}`, query),
  ].findIndex((matches) => matches());
}

/** The results that have every word of the query, by group, with the closest match first. */
export function matching(results: readonly SearchResult[], typed: string) {
  const query = searchKey(typed);
  const ranked = results
    .map((result) => ({ result, rank: rankOf(result, query) }))
    .filter(({ rank }) => rank >= 0)
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ result }) => result);
  return grouped(ranked).map(([heading, all]) => ({
    heading,
    shown: all.slice(0, MOST_IN_GROUP),
    count: all.length,
  }));
}
