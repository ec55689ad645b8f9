import { clsx } from 'clsx';
import styles from './art.module.css';
import { type ArtProps, artAttributes } from './portrait.tsx';

/** A one-colour shape; by default it takes the colour and height of the text around it. */
export function Emblem({ className, ...art }: ArtProps) {
  return <span className={clsx(styles.emblem, className)} {...artAttributes(art)} />;
}
