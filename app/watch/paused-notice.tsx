import { EyeOff } from 'lucide-react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import styles from '#app/table/notices.module.css';
import { Button } from '#app/ui/button.tsx';
import { Panel } from '#app/ui/panel.tsx';
import { broadcastOf } from '#shared/table/broadcast/broadcast.ts';

/** Keeps the GM from leaving the title card up by mistake. */
export function PausedNotice() {
  const send = useSend();
  const isGm = useSeat().viewer.role === 'gm';
  const { card } = useViews(broadcastOf);
  if (!isGm || card === null) return null;
  return (
    <Panel aria-label="Broadcast paused" className={styles.hint}>
      <EyeOff />
      <p>
        Spectators see only <b>{card}</b>
      </p>
      <Button variant="primary" onClick={() => void send({ type: 'broadcast.set', card: null })}>
        Resume
      </Button>
    </Panel>
  );
}
