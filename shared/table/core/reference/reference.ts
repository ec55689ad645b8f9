import type { Views } from '../../../engine/kind.ts';

export const SOURCES = {
  written: 'As written',
  ruling: 'Our ruling',
  house: 'House rule',
} as const;

export interface Rule {
  readonly source: keyof typeof SOURCES;
  readonly text: string;
}

export interface Article {
  readonly id: string;
  readonly title: string;
  readonly rules: readonly Rule[];
}

/** A game's rules as text. House rules change the wording, but never the count or the order. */
export interface Reference {
  readonly title: string;
  /** Absent if the game has no author. */
  readonly credit?: { readonly text: string; readonly url: string };
  readonly ours: readonly Article[];
  current(views: Views): readonly Article[];
}

export const written = (text: string): Rule => ({ source: 'written', text });
export const ruling = (text: string): Rule => ({ source: 'ruling', text });

/** The table's rules, with those that differ from the defaults marked as house rules. */
export const articlesAt = (reference: Reference, views: Views): Article[] =>
  reference.current(views).map((article, a) => ({
    ...article,
    rules: article.rules.map((rule, r) =>
      rule.text === reference.ours[a]?.rules[r]?.text ? rule : { ...rule, source: 'house' },
    ),
  }));

/** The rules that have every word of the query in their text, mark or title. */
export function search(articles: readonly Article[], query: string): Article[] {
  const words = query.toLowerCase().split(/\s+/);
  return articles.flatMap((article) => {
    const rules = article.rules.filter(({ source, text }) => {
      const searched = `${article.title} ${SOURCES[source]} ${text}`.toLowerCase();
      return words.every((word) => searched.includes(word));
    });
    return rules.length > 0 ? { ...article, rules } : [];
  });
}

export function markdownOf({ title, credit, ours }: Reference): string {
  const blocks = [
    '<!-- Written by `npm run docs` from the in-app reference. Edit that, not this. -->',
    `# ${title}`,
    ...(credit ? [`${credit.text} The original is at <${credit.url}>.`] : []),
    'The GM can change our numbers and lists in the **Rules** tab, under **House rules**.',
    ...ours.flatMap((article) => [
      `## ${article.title}`,
      article.rules.map(({ source, text }) => `- **${SOURCES[source]}.** ${text}`).join('\n'),
    ]),
  ];
  return `${blocks.join('\n\n')}\n`;
}
