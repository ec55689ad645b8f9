import styles from './progress.module.css';

/** A labelled bar. Without a `share`, from 0 to 1, it shows only that work goes on. */
export const Progress = ({ label, share }: { label: string; share?: number }) => (
  <label className={styles.progress}>
    {label}
    <progress value={share} />
  </label>
);

/** Stands in for a panel that is still downloading. */
export const LOADING = (
  <div className={styles.loading}>
    <Progress label="Loading…" />
  </div>
);
