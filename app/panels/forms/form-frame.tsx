import { type ReactNode, useState } from 'react';
import type { Draft } from '#app/state/use-draft.ts';
import { Button } from '#app/ui/button.tsx';
import { Form } from '#app/ui/field.tsx';
import { DraftConflict } from './draft-conflict.tsx';
import styles from './forms.module.css';

interface FormFrameProps {
  onSubmit: () => void;
  /** Shown beside the buttons. */
  error: string | undefined;
  /** Shown there too, if there is no error. It does not stop the form. */
  warning?: ReactNode;
  /** The form offers to discard it, and is not submitted while it is in conflict. */
  draft?: Draft;
  /** Buttons that fill in the form. They keep their place when Discard appears. */
  shortcuts?: ReactNode;
  buttons: ReactNode;
  children: ReactNode;
}

/** A dialog's fields, above a row of buttons that stays in view. */
export function FormFrame({
  onSubmit,
  error,
  warning,
  draft,
  shortcuts,
  buttons,
  children,
}: FormFrameProps) {
  return (
    <Form className={styles.form} onSubmit={() => draft?.conflict || onSubmit()}>
      {children}
      <footer>
        {error && <p role="alert">{error}</p>}
        {!error && warning && <p role="status">{warning}</p>}
        {draft && <DraftConflict draft={draft} />}
        <span className={styles.shortcuts}>
          {shortcuts}
          {draft && !draft.conflict && <DiscardButton draft={draft} />}
        </span>
        {buttons}
      </footer>
    </Form>
  );
}

/** Discards the draft, and then offers it back until something else is typed. */
function DiscardButton({ draft }: { draft: Draft }) {
  const [discarded, setDiscarded] = useState<Draft>();
  if (!draft.dirty && !discarded) return null;

  function discard() {
    setDiscarded(draft);
    draft.clear();
  }

  return (
    <Button variant="quiet" onClick={draft.dirty ? discard : discarded?.keep}>
      {draft.dirty ? 'Discard' : 'Restore'}
    </Button>
  );
}
