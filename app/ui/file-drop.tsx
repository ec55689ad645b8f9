import type { ReactNode } from 'react';
import { FileButton } from './file-button.tsx';
import styles from './file-drop.module.css';
import { claim } from './use-dropped-file.ts';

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

/** Takes a file by drop or from the file picker. */
export function FileDrop({ kind, label, error, children, ...button }: FileDropProps) {
  return (
    <fieldset
      aria-label={kind}
      className={styles.zone}
      onDragEnter={claim}
      onDragOver={claim}
      onDragLeave={claim}
      onDrop={(event) => {
        claim(event);
        const [file] = event.dataTransfer.files;
        if (file && !button.busy) button.onPick(file);
      }}
    >
      {children}
      <FileButton {...button}>{label}</FileButton>
      {error ? <p role="alert">{error}</p> : <p>Or drop one here.</p>}
    </fieldset>
  );
}
