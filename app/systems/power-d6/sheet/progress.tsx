import { ChevronsUp, Sparkles } from 'lucide-react';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { FormDialog } from '#app/panels/forms/form-dialog.tsx';
import styles from '#app/panels/sheet/sheet.module.css';
import { Button } from '#app/ui/button.tsx';
import { Meter } from '#app/ui/meter.tsx';
import { upgradesOwed, whyNoLevel, xpFor } from '#shared/systems/power-d6/rangers/levels.ts';
import type { Ranger } from '#shared/systems/power-d6/rangers/ranger.ts';
import { UpgradeForm } from './upgrade-form.tsx';

/** XP towards the next level, and whatever has been earned but not yet taken. */
export function Progress({ ranger, mine }: { ranger: Ranger; mine: boolean }) {
  const send = useSend();
  const next = useViews((views) => xpFor(views, ranger.level + 1));
  const ready = useViews((views) => !whyNoLevel(views, ranger));
  return (
    <>
      <Meter label="XP" value={ranger.xp} max={next} colour="var(--warning)" />
      {mine && (
        <div className={styles.earned}>
          {ready && (
            <Button
              variant="primary"
              icon={<ChevronsUp />}
              onClick={() => void send({ type: 'ranger.level-up', actor: ranger.id })}
            >
              Level up
            </Button>
          )}
          {upgradesOwed(ranger) > 0 && (
            <FormDialog title="Choose an upgrade" variant="primary" icon={<Sparkles />}>
              {(close) => <UpgradeForm ranger={ranger} onDone={close} />}
            </FormDialog>
          )}
        </div>
      )}
    </>
  );
}
