import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import styles from './badge.module.css';
import { type Tone, toneColour } from './tone.ts';

export function Badge({
  tone = 'neutral',
  className,
  ...rest
}: { tone?: Tone } & Omit<ComponentProps<'span'>, 'style'>) {
  return (
    <span className={clsx(styles.badge, className)} style={{ color: toneColour(tone) }} {...rest} />
  );
}
