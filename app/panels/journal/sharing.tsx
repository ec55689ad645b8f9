import { Eye, Users } from 'lucide-react';
import { startTransition, useOptimistic } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useAll } from '#app/connection/use-views.ts';
import { Button } from '#app/ui/button.tsx';
import { Switch } from '#app/ui/field.tsx';
import { Menu, MenuItem } from '#app/ui/menu.tsx';
import { Popover } from '#app/ui/popover.tsx';
import { toast } from '#app/ui/toast.tsx';
import type { SeatId } from '#shared/engine/viewer.ts';
import { listed } from '#shared/table/core/table/wording.ts';
import { type Handout, NOTES_PAGE, SHARED_PAGE } from '#shared/table/story/handouts/handout.ts';
import styles from './page.module.css';

/** Who can read a page besides the GM, in a few words. */
export function Readers({ page: { shown, editors } }: { page: Handout }) {
  const { viewer } = useSeat();
  const seats = useAll('seat');
  if (shown?.seats === null) return 'Everyone';
  if (editors === 'players') return 'All players';
  const readers = new Set([...(shown?.seats ?? []), ...(editors ? [editors] : [])]);
  if (readers.size === 0) return 'Private';
  if (viewer.role !== 'gm') return shown ? 'Shared with you' : 'You and the GM';
  const nameOf = (id: SeatId) => seats.find((seat) => seat.id === id)?.name ?? 'a player who left';
  return `Only ${listed([...readers].map(nameOf))}`;
}

/** Sharing puts a page in players' journals. Showing also pops it up. */
export function Sharing({ page: { id: handout, shown, editors } }: { page: Handout }) {
  const send = useSend();
  const players = useAll('seat').filter(({ role }) => role === 'player');
  // A change shows at once, so that a second one on a slow connection does not take it back.
  const [readers, showReaders] = useOptimistic(shown ? shown.seats : []);
  if (handout === NOTES_PAGE) return null;
  const everyone = readers === null;
  const chosen = players.filter(({ id }) => everyone || readers.includes(id));

  /** With null, it is shared with everyone. */
  const share = (seats: SeatId[] | null) =>
    startTransition(async () => {
      showReaders(seats);
      await send(
        seats?.length === 0
          ? { type: 'handout.withdraw', handout }
          : { type: 'handout.show', handout, seats, quiet: true },
      );
    });

  async function show(names: string, seats?: SeatId[]) {
    if ((await send({ type: 'handout.show', handout, seats })).ok) toast(`Shown to ${names}.`);
  }

  const ids = chosen.map(({ id }) => id);
  const names = listed(chosen.map(({ name }) => name));
  return (
    <>
      <Popover
        label="Who can read this page"
        align="start"
        className={styles.sharing}
        trigger={
          <Button size="small" icon={<Users />}>
            Share…
          </Button>
        }
      >
        <Switch
          label="Everyone"
          hint="Spectators too, and players who join later."
          value={everyone}
          onChange={(on) => share(on ? null : [])}
        />
        {players.map(({ id, name }) => (
          <Switch
            key={id}
            label={name}
            value={ids.includes(id)}
            onChange={(on) => share(on ? [...ids, id] : ids.filter((other) => other !== id))}
          />
        ))}
        {handout !== SHARED_PAGE && (editors === null || editors === 'players') && (
          <Switch
            label="All players can read and write in it"
            value={editors === 'players'}
            onChange={(on) =>
              void send({ type: 'handout.set', handout, editors: on ? 'players' : null })
            }
          />
        )}
        <p className={styles.muted}>It joins their journal, without its secret passages.</p>
      </Popover>
      <Menu
        align="start"
        trigger={
          <Button size="small" icon={<Eye />}>
            Show now…
          </Button>
        }
      >
        <MenuItem onSelect={() => void show('everyone')}>Everyone</MenuItem>
        {!everyone && chosen.length > 1 && (
          <MenuItem onSelect={() => void show(names, ids)}>Only {names}</MenuItem>
        )}
        {players.map(({ id, name }) => (
          <MenuItem key={id} onSelect={() => void show(name, [id])}>
            Only {name}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
