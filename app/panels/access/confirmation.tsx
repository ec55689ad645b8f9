import { type ReactNode, useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { Button } from '#app/ui/button.tsx';
import { DialogPage } from '#app/ui/dialog.tsx';
import type { CommandMessage } from '#shared/client/index.ts';

interface ConfirmationProps {
  label: string;
  danger?: boolean;
  command: CommandMessage;
  onClose: (done: boolean) => void;
  /** What will follow from it. */
  children: ReactNode;
}

/** The body of a dialog that sends one command which undo cannot take back. */
export function Confirmation({ label, danger, command, onClose, children }: ConfirmationProps) {
  const seat = useSeat();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();

  async function confirm() {
    setBusy(true);
    const result = await seat.send(command);
    setBusy(false);
    if (result.ok) onClose(true);
    else setError(result.reason);
  }

  return (
    <DialogPage>
      {children}
      {error && <p role="alert">{error}</p>}
      <footer>
        <Button onClick={() => onClose(false)}>Cancel</Button>
        <Button variant={danger ? 'danger' : 'primary'} busy={busy} onClick={() => void confirm()}>
          {label}
        </Button>
      </footer>
    </DialogPage>
  );
}
