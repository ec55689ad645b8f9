import { Crown, Eye, Handshake, Smartphone, Unlink, User, Users, UserX } from 'lucide-react';
import { useRef, useState } from 'react';
import { usePresence, useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { BroadcastControls } from '#app/panels/broadcast/broadcast-controls.tsx';
import { AnimationSwitches } from '#app/panels/cut-ins/animation-switches.tsx';
import { LockSwitch } from '#app/panels/invite/lock-switch.tsx';
import { useRules } from '#app/state/system-ui.ts';
import { Badge } from '#app/ui/badge.tsx';
import { Button } from '#app/ui/button.tsx';
import { Deferred, lazyPart } from '#app/ui/deferred.tsx';
import { MenuItem, MoreMenu } from '#app/ui/menu.tsx';
import { Popover } from '#app/ui/popover.tsx';
import { Avatar } from './avatar.tsx';
import styles from './presence.module.css';
import type { SeatTask } from './seat-dialog.tsx';
import { type Person, useIsOwner, usePeople } from './use-people.ts';

const SeatDialog = lazyPart(async () => (await import('./seat-dialog.tsx')).SeatDialog);

const MOST_AVATARS = 4;

export function Presence() {
  const { spectators } = usePresence();
  const here = usePeople().filter(({ connected }) => connected);

  const [open, setOpen] = useState(false);
  const [task, setTask] = useState<SeatTask>();
  const button = useRef<HTMLButtonElement>(null);

  function begin(next: SeatTask) {
    setOpen(false);
    setTask(next);
  }

  function end() {
    setTask(undefined);
    // The dialog holds the focus until it is gone.
    requestAnimationFrame(() => button.current?.focus());
  }

  const trigger = (
    <Button
      ref={button}
      variant="quiet"
      className={styles.trigger}
      aria-label={`${here.length} connected, ${spectators} watching`}
    >
      <span className={styles.faces}>
        {here.slice(0, MOST_AVATARS).map((person) => (
          <Avatar key={person.seat.id} person={person} size={26} />
        ))}
      </span>
      <Users className={styles.inPlaceOfFaces} />
      {here.length}
      {spectators > 0 && (
        <span className={styles.watchers}>
          <Eye />
          {spectators}
        </span>
      )}
    </Button>
  );

  return (
    <>
      <Popover
        open={open}
        onOpenChange={setOpen}
        label="At the table"
        align="end"
        trigger={trigger}
        className={styles.people}
      >
        <h2>At the table</h2>
        <People onTask={begin} />
      </Popover>
      <Deferred>{task && <SeatDialog {...task} onClose={end} />}</Deferred>
    </>
  );
}

function partOf({ seat, plays }: Person, character: string): string {
  if (seat.role === 'gm') return seat.owner ? 'Runs the game' : 'Co-GM';
  return plays ? `Plays ${plays.name}` : `No ${character} yet`;
}

function PersonRow({ person, onTask }: SeatMenuProps) {
  const { seat, connected } = person;
  const { viewer } = useSeat();
  const { character } = useRules();
  return (
    <li className={styles.person}>
      <Avatar person={person} size={36} />
      <span className={styles.who}>
        <b>
          {seat.name}
          {seat.id === viewer.seat && ' (you)'}
        </b>
        <small>{partOf(person, character.one)}</small>
      </span>
      <SeatMenu person={person} onTask={onTask} />
      <Badge tone={connected ? 'success' : 'neutral'}>{connected ? 'Here' : 'Away'}</Badge>
    </li>
  );
}

function People({ onTask }: { onTask: (task: SeatTask) => void }) {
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
      <BroadcastControls />
      <AnimationSwitches />
    </>
  );
}

interface SeatMenuProps {
  person: Person;
  onTask: (task: SeatTask) => void;
}

/** What this viewer may do to one seat, if anything. */
function SeatMenu({ person: { seat, plays }, onTask }: SeatMenuProps) {
  const { viewer, live } = useSeat();
  const { character } = useRules();
  const isOwner = useIsOwner();
  const send = useSend();
  const isPlayer = seat.role === 'player';
  const manages = isOwner || (viewer.role === 'gm' && isPlayer);
  const moves = isOwner || seat.id === viewer.seat;
  if (!live || seat.owner || !(manages || moves)) return null;

  const open = (page: SeatTask['page']) => () => onTask({ page, seat });
  return (
    <MoreMenu align="end" label={`Seat: ${seat.name}`}>
      {manages && isPlayer && (
        <MenuItem icon={<Handshake />} onSelect={open('hand')}>
          Hand {character.a}…
        </MenuItem>
      )}
      {(viewer.role === 'gm' || seat.id === viewer.seat) && plays && (
        <MenuItem
          icon={<Unlink />}
          onSelect={() => void send({ type: 'seat.release', seat: seat.id })}
        >
          {viewer.role === 'gm' ? `Free ${character.one}` : 'Give up'} {plays.name}
        </MenuItem>
      )}
      {moves && (
        <MenuItem icon={<Smartphone />} onSelect={open('move')}>
          Move to another device…
        </MenuItem>
      )}
      {isOwner && isPlayer && (
        <MenuItem icon={<Crown />} onSelect={open('promote')}>
          Make co-GM…
        </MenuItem>
      )}
      {isOwner && !isPlayer && (
        <MenuItem
          icon={<User />}
          onSelect={() => void send({ type: 'seat.promote', seat: seat.id, role: 'player' })}
        >
          Make a player again
        </MenuItem>
      )}
      {manages && (
        <MenuItem danger icon={<UserX />} onSelect={open('remove')}>
          Remove from the table…
        </MenuItem>
      )}
    </MoreMenu>
  );
}
