import { History } from 'lucide-react';
import { useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useCommand } from '#app/state/search.ts';
import { IconButton } from '#app/ui/button.tsx';
import { lazyPart } from '#app/ui/deferred.tsx';
import { Dialog } from '#app/ui/dialog.tsx';

const Timeline = lazyPart(async () => (await import('./timeline.tsx')).Timeline);

export function TimelineButton() {
  const isGm = useSeat().viewer.role === 'gm';
  const [open, setOpen] = useState(false);
  useCommand('Timeline', () => setOpen(true));
  return (
    <Dialog
      open={open}
      onOpenChange={setOpen}
      title="Timeline"
      description={
        isGm
          ? 'Pick a moment to preview it, and rewind to it if you like. Nothing is ever lost.'
          : 'Watch any episode again, as you could see it at the time.'
      }
      trigger={<IconButton label="Timeline" icon={<History />} />}
    >
      <Timeline onLeave={() => setOpen(false)} />
    </Dialog>
  );
}
