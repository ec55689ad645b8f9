import { Dices } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { IconButton } from '#app/ui/button.tsx';
import { Popover } from '#app/ui/popover.tsx';

const TrayForm = lazy(async () => ({ default: (await import('./tray-form.tsx')).TrayForm }));

export function DiceTray() {
  const [open, setOpen] = useState(false);
  return (
    <Popover
      label="Dice tray"
      side="top"
      align="start"
      open={open}
      onOpenChange={setOpen}
      trigger={<IconButton label="Dice tray" tooltip={null} icon={<Dices />} />}
    >
      <Suspense>
        <TrayForm onRolled={() => setOpen(false)} />
      </Suspense>
    </Popover>
  );
}
