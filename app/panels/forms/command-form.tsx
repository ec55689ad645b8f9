import type { ReactNode } from 'react';
import { useFieldErrors } from '#app/connection/use-field-errors.ts';
import type { Draft } from '#app/state/use-draft.ts';
import { Button } from '#app/ui/button.tsx';
import type { CommandMessage } from '#shared/client/index.ts';
import { CHOOSE_FIRST } from './draft-conflict.tsx';
import { FormFrame } from './form-frame.tsx';
import styles from './forms.module.css';

export type ErrorAt = (field: string) => string | undefined;
type Submission = ReturnType<typeof useSubmission>;

/** Sends a form's command, and once it is accepted calls `onDone`. Only what was typed meanwhile stays a draft. */
export function useSubmission(onDone: () => void, draft?: Draft) {
  const { refusal, busy, errorAt, submit } = useFieldErrors();
  const send = (command: CommandMessage) =>
    void submit(command).then(({ ok }) => {
      if (!ok) return;
      draft?.sent();
      onDone();
    });
  return { refused: refusal, busy, errorAt, send, draft };
}

interface CommandFormProps {
  submission: Submission;
  command: CommandMessage;
  /** What the main button says. */
  verb: string;
  /** Other buttons, before the main one. */
  others?: ReactNode;
  children: ReactNode;
}

export function CommandForm({ submission, command, verb, others, children }: CommandFormProps) {
  const { refused, busy, send, draft } = submission;
  const waived = { ...command, waive: true };
  return (
    <FormFrame
      draft={busy ? undefined : draft}
      onSubmit={() => busy || send(command)}
      // The field at fault may be scrolled out of sight.
      error={refused?.reason}
      buttons={
        <>
          {refused?.waivable && !draft?.conflict && (
            <Button onClick={() => send(waived)}>Do it anyway</Button>
          )}
          {others}
          <Button
            type="submit"
            variant="primary"
            busy={busy}
            reason={draft?.conflict && !busy ? CHOOSE_FIRST : null}
          >
            {verb}
          </Button>
        </>
      }
    >
      {children}
    </FormFrame>
  );
}

/** Fields side by side, as far as there is room. */
export function FieldRow({ children }: { children: ReactNode }) {
  return <div className={styles.row}>{children}</div>;
}
