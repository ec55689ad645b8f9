'use client';
import { use } from 'react';
import { BrandingContext } from '#app/state/branding.ts';
import styles from './wordmark.module.css';

export function Wordmark() {
  const { logo } = use(BrandingContext);
  return (
    <span className={styles.wordmark} style={{ '--logo': `url(${logo})` }}>
      Rollcall
    </span>
  );
}
