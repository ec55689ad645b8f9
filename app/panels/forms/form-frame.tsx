import type { ReactNode } from 'react';
import styles from './forms.module.css';

interface FormFrameProps {
  onSubmit: () => void;
  /** Shown beside the buttons. */
  error: string | undefined;
  buttons: ReactNode;
  children: ReactNode;
}

/** A dialog's fields, above a row of buttons that stays in view. */
export function FormFrame({ onSubmit, error, buttons, children }: FormFrameProps) {
  return (
    <form
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
      <footer>
        {error && <p role="alert">{error}</p>}
        {buttons}
      </footer>
    </form>
  );
}
