import { PencilRuler, UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { ImportCharacter } from '#app/panels/character-file/import-character.tsx';
import type { RecruitsProps } from '#app/systems/system-ui.ts';
import { Button, type ButtonProps } from '#app/ui/button.tsx';
import { Deferred } from '#app/ui/deferred.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Emblem } from '#app/ui/emblem.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { emblemOf, helmetOf, RANGER_COLOURS } from '#shared/table/actors/colours.ts';
import type { Looks } from '#shared/table/actors/looks.ts';
import { capitalised } from '#shared/table/wording.ts';
import { type Candidate, type Lineup, recruitable, unclaimed } from './candidates.ts';
import styles from './picker.module.css';

interface PickerProps<Sheet extends Looks> {
  lineup: Lineup<Sheet>;
}

export function Picker<Sheet extends Looks>({ lineup }: PickerProps<Sheet>) {
  return (
    <Recruiting
      builder={lineup}
      startOpen
      title="Pick your ranger"
      description="Or close this to watch, and pick one later."
      cards={
        <Cards
          candidates={useViews((views) => [
            ...unclaimed(views, lineup),
            ...recruitable(views, lineup),
          ])}
        />
      }
      button={{ variant: 'primary', size: 'large' }}
    />
  );
}

export function Recruits<Sheet extends Looks>({
  lineup,
  trigger,
}: PickerProps<Sheet> & RecruitsProps) {
  return (
    <Recruiting
      builder={lineup}
      trigger={trigger}
      title="Add a ranger"
      description="They arrive on the map, for you to play or a player to pick."
      cards={<Cards candidates={useViews((views) => recruitable(views, lineup))} />}
    />
  );
}

interface RecruitingProps extends RecruitsProps {
  title: string;
  description: string;
  cards: ReactNode;
  builder: Pick<Lineup<Looks>, 'Builder' | 'builderHint'>;
  startOpen?: boolean;
  button?: ButtonProps;
}

/** A dialog of ready-made rangers, with the way to the builder. */
export function Recruiting({
  title,
  description,
  cards,
  builder,
  startOpen,
  button,
  trigger,
}: RecruitingProps) {
  const [page, setPage] = useState<'closed' | 'cards' | 'builder'>(startOpen ? 'cards' : 'closed');
  const building = page === 'builder';
  return (
    <Dialog
      wide
      title={building ? 'Build a ranger' : title}
      description={building ? builder.builderHint : description}
      open={page !== 'closed'}
      onOpenChange={(open) => setPage(open ? 'cards' : 'closed')}
      trigger={
        trigger ?? (
          <Button icon={<UserPlus />} {...button}>
            {title}
          </Button>
        )
      }
    >
      {building ? (
        <Deferred fallback={<p role="status">Opening the builder…</p>}>
          <builder.Builder onDone={() => setPage('closed')} />
        </Deferred>
      ) : (
        <>
          <div className={styles.ways}>
            <Button size="large" icon={<PencilRuler />} onClick={() => setPage('builder')}>
              Build your own
            </Button>
            <ImportCharacter onDone={() => setPage('closed')} />
          </div>
          {cards}
        </>
      )}
    </Dialog>
  );
}

function Cards({ candidates }: { candidates: readonly Candidate[] }) {
  const send = useSend();
  if (candidates.length === 0) return <p>Every ready-made ranger is taken.</p>;
  return (
    <ul className={styles.cards}>
      {candidates.map(({ name, colour, portrait, fact, description, command }) => (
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
              <fact.Icon />
              {fact.text}
            </span>
            <small>{description}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}
