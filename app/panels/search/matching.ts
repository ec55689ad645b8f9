import type { SearchResult } from '#app/state/search.ts';
import { searchKey } from '#shared/table/story/handouts/markup.ts';

/** A group shows no more results than this. Typing more finds the rest. */
export const MOST_IN_GROUP = 12;

/** 0 for the closest kind of match, and -1 for none. */
function rankOf({ group, label, note = '', text = '' }: SearchResult, query: string): number {
  const name = searchKey(label);
  const hasEveryWord = (searched: string) => query.split(' ').every((w) => searched.includes(w));
  return [
    () => name === query,
    () => name.startsWith(query),
    () => hasEveryWord(name),
    () => hasEveryWord(searchKey(`${label} ${note} ${group} ${text}`)),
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
  return [...new Set(ranked.map(({ group }) => group))].map((heading) => {
    const all = ranked.filter(({ group }) => group === heading);
    return { heading, shown: all.slice(0, MOST_IN_GROUP), count: all.length };
  });
}
