import { DatabaseZap, Lightbulb, WifiOff, X } from 'lucide-react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { useOutage, useSeat, useStatus } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { useSystem } from '#app/systems/system-ui.ts';
import { IconButton } from '#app/ui/button.tsx';
import { Panel } from '#app/ui/panel.tsx';
import { useIsToasting } from '#app/ui/toast.tsx';
import { tableOf } from '#shared/table/table.ts';
import { useFocus } from './focus.ts';
import styles from './notices.module.css';

export function OfflineNotice() {
  const offline = useStatus() === 'offline';
  const outage = useOutage();
  if (!offline && !outage) return null;
  return (
    <Panel role="alert" className={styles.offline}>
      {offline ? <WifiOff /> : <DatabaseZap />}
      {offline ? (
        <p>
          <b>You are offline.</b> Reconnecting… What you do now is sent once you are back.
        </p>
      ) : (
        <p>
          <b>The server cannot save just now.</b> The table is paused, and carries on by itself.
        </p>
      )}
    </Panel>
  );
}

const useHints = create(persist(() => ({ wanted: true }), { name: 'rollcall.hints' }));

export function DemoHint() {
  const { demoHint } = useSystem();
  const isGm = useSeat().viewer.role === 'gm';
  const wanted = useHints((hints) => isGm && hints.wanted);
  const covered = useIsToasting();
  const hint = useViews((views) => wanted && tableOf(views).demo && demoHint?.(views));
  const backstage = useFocus((focus) => focus.backstage);
  if (!hint || backstage || covered) return null;
  return (
    <Panel aria-label="Hint" className={styles.hint}>
      <Lightbulb />
      <p aria-live="polite">{hint}</p>
      <IconButton
        size="small"
        label="No more hints"
        icon={<X />}
        onClick={() => void useHints.setState({ wanted: false })}
      />
    </Panel>
  );
}
