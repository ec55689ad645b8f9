import { clsx } from 'clsx';
import styles from './art.module.css';

export interface ArtProps {
  /** The picture's URL. */
  art: string;
  /** Any CSS colour. */
  colour?: string;
  size?: number;
  /** Leave it out when the name is written beside the picture. */
  label?: string;
  className?: string;
}

export function artAttributes({ art, colour, size, label }: ArtProps) {
  return {
    ...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true }),
    style: {
      '--art': `url(${JSON.stringify(art)})`,
      '--colour': colour,
      '--size': size && `${size}px`,
    },
  };
}

export function Portrait({ colour = 'var(--line-strong)', className, ...art }: ArtProps) {
  return (
    <span className={clsx(styles.portrait, className)} {...artAttributes({ colour, ...art })} />
  );
}
