import { type ReactElement, type ReactNode, type SubmitEvent, useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import type { CommandMessage } from '#shared/client/index.ts';
import type { Refusal } from '#shared/engine/result.ts';
import styles from './forms.module.css';

interface FormDialogProps {
  title: string;
  description: string;
  trigger: ReactElement;
  children: (close: () => void) => ReactNode;
}

/** A dialog that its form closes. */
export function FormDialog({ children, ...dialog }: FormDialogProps) {
  const [open, setOpen] = useState(false);
  return (
    <Dialog {...dialog} open={open} onOpenChange={setOpen}>
      {children(() => setOpen(false))}
    </Dialog>
  );
}

export type ErrorAt = (field: string) => string | undefined;
export type Submission = ReturnType<typeof useSubmission>;

/** Sends a form's command, and keeps a refusal for the field that it is about. */
export function useSubmission(onDone: () => void) {
  const seat = useSeat();
  const [refused, setRefused] = useState<Refusal>();
  const [busy, setBusy] = useState(false);
  async function submit(command: CommandMessage) {
    setBusy(true);
    const result = await seat.send(command);
    setBusy(false);
    setRefused(result.ok ? undefined : result);
    if (result.ok) onDone();
  }
  const errorAt: ErrorAt = (field) => (refused?.field === field ? refused.reason : undefined);
  return { refused, busy, errorAt, send: (command: CommandMessage) => void submit(command) };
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
  const { refused, busy, send } = submission;
  const waived = { ...command, waive: true };
  function submit(event: SubmitEvent) {
    event.preventDefault();
    if (!busy) send(command);
  }
  return (
    <form className={styles.form} onSubmit={submit}>
      {children}
      <footer>
        {/* The field at fault may be scrolled out of sight. */}
        {refused && <p role="alert">{refused.reason}</p>}
        {refused?.waivable && <Button onClick={() => send(waived)}>Do it anyway</Button>}
        {others}
        <Button type="submit" variant="primary" busy={busy}>
          {verb}
        </Button>
      </footer>
    </form>
  );
}

/** Fields side by side, as far as there is room. */
export function FieldRow({ children }: { children: ReactNode }) {
  return <div className={styles.row}>{children}</div>;
}
