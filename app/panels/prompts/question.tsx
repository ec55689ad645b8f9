import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '#app/ui/button.tsx';
import { Panel } from '#app/ui/panel.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import styles from './prompt.module.css';

interface QuestionProps {
  label: string;
  art: string;
  title: string;
  detail: string;
  /** Set if the question can be dismissed. */
  onLater?: () => void;
  /** The answers. */
  children: ReactNode;
}

/** A one-line prompt above the action bar. */
export function Question({ label, art, title, detail, onLater, children }: QuestionProps) {
  return (
    <Panel aria-label={label} className={styles.prompt}>
      <header>
        <Portrait art={art} />
        <div className={styles.question} aria-live="polite">
          <h2>{title}</h2>
          <p>{detail}</p>
        </div>
        <div className={styles.answers}>
          {children}
          {onLater && <IconButton label="Not now" icon={<X />} onClick={onLater} />}
        </div>
      </header>
    </Panel>
  );
}
