import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useState } from 'react';
import { useAll } from '#app/connection/use-views.ts';
import { LogEntry } from '#app/panels/log/log-entry.tsx';
import { Terms } from '#app/panels/reference/terms.tsx';
import { IconButton } from '#app/ui/button.tsx';
import { Panel } from '#app/ui/panel.tsx';
import { type Entry, type EntryLine, resultIdOf } from '#shared/engine/entry.ts';
import type { ActorId } from '#shared/table/core/actors/actor.ts';
import styles from './sheet-tab.module.css';

interface LatestRollProps {
  actor: ActorId | undefined;
  shows: (entry: Entry) => boolean;
  className?: string;
}

/** These entries hide any earlier roll. */
const MILESTONES = ['turn.began', 'round.began', 'fight.ended', 'scene.staged'];

const hasDice = ({ dice = [], details = [] }: EntryLine): boolean =>
  dice.length > 0 || details.some(hasDice);

export const isRolled = ({ lines = [] }: Entry): boolean => lines.some(hasDice);

/** Whether play has moved on from a roll, or the roll no longer stands. */
export function isStale(entry: Entry, entries: readonly Entry[]): boolean {
  const supersedes = (later: Entry) =>
    MILESTONES.includes(later.type) ||
    later.moment === 'opening' ||
    (later.actor === entry.actor && isRolled(later));
  return entries.some(
    (other) =>
      other.retracts?.includes(entry.id) ||
      other.amends === resultIdOf(entry) ||
      (other.at > entry.at && supersedes(other)),
  );
}

/** Shows a character's latest roll, for layouts where the log is hidden. */
export function LatestRoll({ actor, shows, className }: LatestRollProps) {
  const entries = useAll('entry');
  const [known, setKnown] = useState(() => new Set(entries.map(({ id }) => id)));
  const entry = entries.findLast((one) => one.actor === actor && shows(one));
  if (!actor || !entry || known.has(entry.id) || isStale(entry, entries)) return null;
  return (
    <Panel aria-label="Latest roll" className={clsx(styles.roll, className)}>
      <Terms>
        <ul>
          <LogEntry entry={entry} retracted={false} />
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
