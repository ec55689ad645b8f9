import { Crown, User } from 'lucide-react';
import { useSeat } from '#app/connection/seat-context.ts';
import type { SeatMenuProps } from '#app/panels/access/seat-menu.tsx';
import { Badge } from '#app/ui/badge.tsx';
import { onDemand } from '#app/ui/deferred.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import styles from './presence.module.css';
import type { Person } from './use-people.ts';

const SeatMenu = onDemand(async () => (await import('#app/panels/access/seat-menu.tsx')).SeatMenu);

export function Face({ person: { seat, plays }, size }: { person: Person; size: number }) {
  if (plays) return <Portrait art={plays.art} colour={plays.colour} size={size} />;
  return (
    <span className={styles.faceless} style={{ width: size, height: size }}>
      {seat.role === 'gm' ? <Crown /> : <User />}
    </span>
  );
}

function partOf({ seat, plays }: Person): string {
  if (seat.role === 'gm') return seat.owner ? 'Runs the game' : 'Co-GM';
  return plays ? `Plays ${plays.name}` : 'No ranger yet';
}

export function PersonRow({ person, onTask }: SeatMenuProps) {
  const { seat, connected } = person;
  const { viewer } = useSeat();
  return (
    <li className={styles.person}>
      <Face person={person} size={36} />
      <span className={styles.who}>
        <b>
          {seat.name}
          {seat.id === viewer.seat && ' (you)'}
        </b>
        <small>{partOf(person)}</small>
      </span>
      <SeatMenu person={person} onTask={onTask} />
      <Badge tone={connected ? 'success' : 'neutral'}>{connected ? 'Here' : 'Away'}</Badge>
    </li>
  );
}
