import { Crosshair, Sword, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { Button } from '#app/ui/button.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Emblem } from '#app/ui/emblem.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { emblemOf, helmetOf, RANGER_COLOURS } from '#shared/table/actors/colours.ts';
import { capitalised } from '#shared/table/wording.ts';
import { type Candidate, recruitable, unclaimed } from './candidates.ts';
import styles from './ranger-picker.module.css';

export function RangerPicker() {
  const [open, setOpen] = useState(true);
  const candidates = useViews((views) => [...unclaimed(views), ...recruitable(views)]);
  return (
    <Dialog
      wide
      title="Pick your ranger"
      description="Or close this to watch, and pick one later."
      open={open}
      onOpenChange={setOpen}
      trigger={
        <Button variant="primary" size="large" icon={<UserPlus />}>
          Pick your ranger
        </Button>
      }
    >
      <Cards candidates={candidates} empty="Every ranger has a player. Ask the GM to free one." />
    </Dialog>
  );
}

export function AddRanger() {
  return (
    <Dialog
      wide
      title="Add a ranger"
      description="They arrive on the map, for you to play or a player to pick."
      trigger={<Button icon={<UserPlus />}>Add a ranger</Button>}
    >
      <Cards candidates={useViews(recruitable)} empty="Every ready-made ranger is on the team." />
    </Dialog>
  );
}

function Cards({ candidates, empty }: { candidates: readonly Candidate[]; empty: string }) {
  const send = useSend();
  if (candidates.length === 0) return <p>{empty}</p>;
  return (
    <ul className={styles.cards}>
      {candidates.map(({ name, colour, portrait, weapon, description, command }) => (
        <li key={`${colour} ${name}`}>
          <button
            type="button"
            className={styles.card}
            style={{ '--colour': RANGER_COLOURS[colour], '--helmet': `url(${helmetOf(colour)})` }}
            onClick={() => void send(command)}
          >
            <Portrait art={portrait} colour={RANGER_COLOURS[colour]} size={52} />
            <b>{name}</b>
            <span className={styles.fact}>
              <Emblem art={emblemOf(colour)} colour={RANGER_COLOURS[colour]} />
              {capitalised(colour)} Ranger
            </span>
            <span className={styles.fact}>
              {weapon.reach === 'melee' ? <Sword /> : <Crosshair />}
              {weapon.name}
            </span>
            <small>{description}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}
