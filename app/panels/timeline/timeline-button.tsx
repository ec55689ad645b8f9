import { History } from 'lucide-react';
import { useSeat } from '#app/connection/seat-context.ts';
import { IconButton } from '#app/ui/button.tsx';
import { onDemand } from '#app/ui/deferred.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { LOADING } from '#app/ui/progress.tsx';

const Timeline = onDemand(async () => (await import('./timeline.tsx')).Timeline, LOADING);

export function TimelineButton() {
  const isGm = useSeat().viewer.role === 'gm';
  return (
    <Dialog
      title="Timeline"
      description={
        isGm
          ? 'Pick a moment to preview it, and rewind to it if you like. Nothing is ever lost.'
          : 'Watch any episode again, as you could see it at the time.'
      }
      trigger={<IconButton label="Timeline" icon={<History />} />}
    >
      <Timeline />
    </Dialog>
  );
}
