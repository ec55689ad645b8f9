import { ChevronRight } from 'lucide-react';
import { Badge } from '#app/ui/badge.tsx';
import { addressOf } from './address.ts';
import styles from './pass-list.module.css';
import type { Pass } from './passes.ts';

const roles = { gm: 'GM', player: 'Player', spectator: 'Spectator' };
const when = new Intl.DateTimeFormat('en', {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

export function PassList({ title, passes }: { title: string; passes: Pass[] }) {
  if (passes.length === 0) return null;
  return (
    <nav aria-label={title} className={styles.passes}>
      <h2>{title}</h2>
      <ul>
        {passes.map((pass) => (
          <li key={addressOf(pass)}>
            <a href={addressOf(pass)}>
              <b>{pass.tableName}</b>
              <Badge>{roles[pass.role]}</Badge>
              <time>{when.format(pass.usedAt)}</time>
              <ChevronRight />
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
