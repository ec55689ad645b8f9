import { ChevronRight, X } from 'lucide-react';
import { Badge } from '#app/ui/badge.tsx';
import { IconButton } from '#app/ui/button.tsx';
import { addressOf } from './address.ts';
import styles from './pass-list.module.css';
import type { Pass } from './passes.ts';

const roles = { gm: 'GM', player: 'Player', spectator: 'Spectator' };
const roleOf = ({ role, coGm }: Pass) => (coGm ? 'Co-GM' : roles[role]);
const WHEN: Intl.DateTimeFormatOptions = {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
};

interface PassListProps {
  title: string;
  passes: Pass[];
  onRemove?: (pass: Pass) => void;
}

export function PassList({ title, passes, onRemove }: PassListProps) {
  if (passes.length === 0) return null;
  return (
    <nav aria-label={title} className={styles.passes}>
      <h2>{title}</h2>
      <ul>
        {passes.map((pass) => (
          <li key={addressOf(pass)}>
            <a href={addressOf(pass)}>
              <b>{pass.tableName}</b>
              <Badge>{roleOf(pass)}</Badge>
              <time>{new Date(pass.usedAt).toLocaleString('en', WHEN)}</time>
              {!onRemove && <ChevronRight />}
            </a>
            {onRemove && (
              <IconButton
                label={`Remove ${pass.tableName} (${roleOf(pass)}) from this list`}
                tooltip="Remove from this list"
                icon={<X />}
                onClick={() => onRemove(pass)}
              />
            )}
          </li>
        ))}
      </ul>
    </nav>
  );
}
