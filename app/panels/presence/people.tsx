import { Eye } from 'lucide-react';
import { usePresence } from '#app/connection/seat-context.ts';
import { LockSwitch } from '#app/panels/access/lock-switch.tsx';
import type { SeatTask } from '#app/panels/access/seat-dialog.tsx';
import { LazyShowControls } from '#app/watch/lazy-watch.tsx';
import { PersonRow } from './person-row.tsx';
import styles from './presence.module.css';
import { usePeople } from './use-people.ts';

export function People({ onTask }: { onTask: (task: SeatTask) => void }) {
  const people = usePeople();
  const { spectators } = usePresence();
  return (
    <>
      <ul>
        {people.map((person) => (
          <PersonRow key={person.seat.id} person={person} onTask={onTask} />
        ))}
      </ul>
      <p className={styles.audience}>
        <Eye />
        {spectators > 0 ? `${spectators} watching` : 'Nobody is watching'}
      </p>
      <LockSwitch className={styles.lock} />
      <LazyShowControls />
    </>
  );
}
