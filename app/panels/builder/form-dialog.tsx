import { type ReactNode, useState } from 'react';
import { Button, type ButtonProps } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';

interface FormDialogProps extends Pick<ButtonProps, 'icon' | 'variant' | 'size'> {
  title: string;
  children: (close: () => void) => ReactNode;
}

/** A button that opens a form of the same name. */
export function FormDialog({ title, children, ...button }: FormDialogProps) {
  const [open, setOpen] = useState(false);
  return (
    <Dialog
      title={title}
      open={open}
      onOpenChange={setOpen}
      trigger={<Button {...button}>{title}</Button>}
    >
      {children(() => setOpen(false))}
    </Dialog>
  );
}
