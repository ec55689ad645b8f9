import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { RollingDice } from '#app/panels/dice/rolling-dice.tsx';
import { useIsStory } from '#app/state/use-scene.ts';
import { useIsNarrow } from '#app/ui/narrow.ts';
import styles from './overlay.module.css';

interface OverlayProps {
  /** `broadcast` gives the map and the bottom bar the full width. `tv` has large text, beside and below the map. `replay` centres a story scene. */
  layout?: 'broadcast' | 'tv' | 'replay';
  children: ReactNode;
}

/** Lays out panels over the board, and marks the uncovered area for the camera. */
export function Overlay({ layout, children }: OverlayProps) {
  const narrow = useIsNarrow();
  const story = useIsStory();
  return (
    <div
      className={clsx(styles.overlay, layout && styles[layout])}
      data-narrow={narrow || undefined}
      data-story={story || undefined}
    >
      {children}
      <div className={styles.clear} data-clear-area>
        <RollingDice />
      </div>
    </div>
  );
}
