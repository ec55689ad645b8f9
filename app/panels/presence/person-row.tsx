import { Crown, User } from 'lucide-react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Button } from '#app/ui/button.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import styles from './presence.module.css';
import type { Person } from './use-people.ts';

export function Face({ person: { seat, plays }, size }: { person: Person; size: number }) {
  if (plays) return <Portrait art={plays.art} colour={plays.colour} size={size} />;
  return (
    <span className={styles.faceless} style={{ width: size, height: size }}>
      {seat.role === 'gm' ? <Crown /> : <User />}
    </span>
  );
}

function partOf({ seat, plays }: Person): string {
  if (seat.role === 'gm') return 'Runs the game';
  return plays ? `Plays ${plays.name}` : 'No ranger yet';
}

export function PersonRow({ person }: { person: Person }) {
  const { seat, plays, connected } = person;
  const { viewer } = useSeat();
  const send = useSend();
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
      {viewer.role === 'gm' && plays && (
        <Button
          size="small"
          aria-label={`Free ranger ${plays.name}`}
          onClick={() => void send({ type: 'seat.release', seat: seat.id })}
        >
          Free ranger
        </Button>
      )}
      <Badge tone={connected ? 'success' : 'neutral'}>{connected ? 'Here' : 'Away'}</Badge>
    </li>
  );
}
