import type { ReactNode } from 'react';
import { FileButton } from './file-button.tsx';
import styles from './file-drop.module.css';
import { useDroppedFile } from './use-dropped-file.ts';

export interface FileDropProps {
  /** What kind of file it takes, for screen readers. */
  kind: string;
  accept: string;
  icon: ReactNode;
  label: string;
  busy?: boolean;
  error?: string;
  onPick: (file: File) => void;
  /** What there is now. */
  children?: ReactNode;
}

/** Takes a file from the picker, or dropped or pasted anywhere. For the content of a modal dialog. */
export function FileDrop({ kind, label, error, children, ...button }: FileDropProps) {
  const over = useDroppedFile((file) => {
    if (!button.busy) button.onPick(file);
  });
  return (
    <fieldset aria-label={kind} className={styles.zone} data-over={over}>
      {children}
      <FileButton {...button}>{label}</FileButton>
      {error ? <p role="alert">{error}</p> : <p>Or drop or paste one here.</p>}
    </fieldset>
  );
}
