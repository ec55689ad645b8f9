import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useState } from 'react';
import { useAll } from '#app/connection/use-views.ts';
import { LogEntry } from '#app/panels/log/log-entry.tsx';
import { Terms } from '#app/panels/reference/terms.tsx';
import { IconButton } from '#app/ui/button.tsx';
import { Panel } from '#app/ui/panel.tsx';
import type { ActorId } from '#shared/table/actors/actor.ts';
import styles from './sheet-tab.module.css';

interface LatestRollProps {
  actor: ActorId | undefined;
  types: readonly string[];
  className?: string;
}

/** Shows a ranger's dice as they fall, where the log is out of sight. */
export function LatestRoll({ actor, types, className }: LatestRollProps) {
  const entries = useAll('entry');
  const [known, setKnown] = useState(() => new Set(entries.map(({ id }) => id)));
  const entry = entries.findLast((one) => one.actor === actor && types.includes(one.type));
  if (!entry || known.has(entry.id)) return null;
  return (
    <Panel aria-label="Latest roll" aria-live="polite" className={clsx(styles.roll, className)}>
      <Terms>
        <ul>
          <LogEntry
            entry={entry}
            retracted={entries.some(({ retracts }) => retracts?.includes(entry.id))}
          />
        </ul>
      </Terms>
      <IconButton
        size="small"
        label="Hide the roll"
        icon={<X />}
        onClick={() => setKnown(new Set([entry.id]))}
      />
    </Panel>
  );
}
