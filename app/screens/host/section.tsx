import { type ReactNode, useId } from 'react';
import { LOADING } from '#app/ui/progress.tsx';
import { quantity } from '#shared/table/core/table/wording.ts';
import type { Loaded } from './host-api.ts';
import styles from './host-page.module.css';

interface SectionProps<T> {
  title: string;
  /** Controls beside the title. */
  actions?: ReactNode;
  loaded: Loaded<T>;
  children: (value: T) => ReactNode;
}

/** A card of the host's page, which shows one of the server's answers. */
export function Section<T>({ title, actions, loaded, children }: SectionProps<T>) {
  const id = useId();
  const { value, error } = loaded;
  return (
    <section aria-labelledby={id} className={styles.section}>
      <header>
        <h2 id={id}>{title}</h2>
        {actions}
      </header>
      {error && <p role="alert">{error}</p>}
      {value === undefined ? !error && LOADING : children(value)}
    </section>
  );
}

const DATE = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

export const dateText = (time: number): string => DATE.format(time);

export const tableCount = (count: number): string => quantity(count, 'table');
