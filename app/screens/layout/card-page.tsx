'use client';
import { clsx } from 'clsx';
import { type ReactNode, use } from 'react';
import { BrandingContext } from '#app/state/branding.ts';
import { Portrait } from '#app/ui/portrait.tsx';
import styles from './card-page.module.css';
import { OpeningProgress } from './opening-progress.tsx';
import { Wordmark } from './wordmark.tsx';

export function Team() {
  return (
    <div className={styles.team}>
      {use(BrandingContext).team.map((member, place) => (
        <Portrait key={member.art} {...member} size={72 - 12 * Math.abs(place - 2)} />
      ))}
    </div>
  );
}

interface PageProps {
  title: string;
  children: ReactNode;
}

/** The layout of the pages shown before a table opens. */
export function CardPage({ lead, title, children }: PageProps & { lead?: string }) {
  return (
    <main className={styles.page}>
      <Wordmark />
      <div className={styles.card}>
        <Team />
        <hgroup>
          {lead && <p>{lead}</p>}
          <h1>{title}</h1>
        </hgroup>
        {children}
      </div>
    </main>
  );
}

export function ErrorPage({ title, children }: PageProps) {
  return (
    <CardPage title={title}>
      {children}
      <a href="/">Go to the front page</a>
    </CardPage>
  );
}

export function LoadingPage() {
  return (
    <main className={clsx(styles.page, styles.plainAtFirst)}>
      <Wordmark />
      <p role="status" className={styles.waiting}>
        Opening the table…
      </p>
      <OpeningProgress />
    </main>
  );
}
