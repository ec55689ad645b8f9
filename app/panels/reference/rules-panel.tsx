import { use, useEffect, useMemo, useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useSystem } from '#app/state/system-ui.ts';
import { openTab, useUiState } from '#app/state/ui-state.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Segmented } from '#app/ui/choice.tsx';
import { Deferred, lazyPart, loadWithRetry } from '#app/ui/deferred.tsx';
import { TextField } from '#app/ui/field.tsx';
import {
  articlesAt,
  type Reference,
  SOURCES,
  search,
} from '#shared/table/core/reference/reference.ts';
import styles from './reference.module.css';

const HouseRulesForm = lazyPart(
  async () => (await import('#app/panels/house-rules/house-rules-form.tsx')).HouseRulesForm,
);

const TONES = { written: 'neutral', ruling: 'info', house: 'warning' } as const;

function scrollToArticle(article: HTMLElement | null) {
  article?.focus({ preventScroll: true });
  article?.parentElement?.scrollTo({ top: article.offsetTop });
}

/** A link to an article resets the state that could be hiding it. */
function useResetByLink(initial: string) {
  const [value, setValue] = useState(initial);
  useEffect(
    () =>
      useUiState.subscribe(
        ({ side }, before) => side !== before.side && side.at && setValue(initial),
      ),
    [initial],
  );
  return [value, setValue] as const;
}

function Articles({ loading }: { loading: Promise<Reference> }) {
  const reference = use(loading);
  const articles = useViews((views) => articlesAt(reference, views));
  const sought = useUiState(({ side }) => side.at);
  const [query, setQuery] = useResetByLink('');
  const found = search(articles, query);
  return (
    <>
      <TextField
        type="search"
        label="Search the rules"
        hideLabel
        placeholder="Search the rules"
        className={styles.bar}
        value={query}
        onChange={(typed) => {
          setQuery(typed);
          // Otherwise the linked article would take the focus each time it reappeared in the list.
          openTab('rules');
        }}
      />
      <div className={styles.articles}>
        {found.length === 0 && <p role="status">No rule has those words. Try fewer of them.</p>}
        {found.map(({ id, title, rules }) => (
          <article
            key={id}
            aria-label={title}
            tabIndex={-1}
            ref={id === sought ? scrollToArticle : undefined}
          >
            <h3>{title}</h3>
            {rules.map(({ source, text }) => (
              <p key={text}>
                <Badge tone={TONES[source]}>{SOURCES[source]}</Badge> {text}
              </p>
            ))}
          </article>
        ))}
        {reference.credit && (
          <footer>
            {reference.credit.text}{' '}
            <a href={reference.credit.url} target="_blank" rel="noreferrer">
              Read the original
            </a>
          </footer>
        )}
      </div>
    </>
  );
}

const PAGES = [
  { value: 'reference', label: 'Reference' },
  { value: 'house', label: 'House rules' },
];

export function RulesPanel() {
  const isGm = useSeat().viewer.role === 'gm';
  const { loadReference } = useSystem();
  const loading = useMemo(() => loadWithRetry(loadReference), [loadReference]);
  const [page, setPage] = useResetByLink('reference');
  return (
    <>
      {isGm && (
        <Segmented
          label="Show"
          hideLabel
          className={styles.bar}
          options={PAGES}
          value={page}
          onChange={setPage}
        />
      )}
      <Deferred key={page}>
        {page === 'house' ? <HouseRulesForm /> : <Articles loading={loading} />}
      </Deferred>
    </>
  );
}
