import { PencilRuler, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { ImportCharacter } from '#app/panels/character-file/import-character.tsx';
import { useArt } from '#app/panels/portraits/use-art.ts';
import type { RecruitsProps } from '#app/state/system-ui.ts';
import { Button, type ButtonProps } from '#app/ui/button.tsx';
import { Deferred } from '#app/ui/deferred.tsx';
import { Dialog } from '#app/ui/dialog.tsx';
import { Emblem } from '#app/ui/emblem.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { emblemOf, helmetOf, RANGER_COLOURS } from '#shared/rangers/colours.ts';
import type { Looks } from '#shared/rangers/looks.ts';
import { helmetArt } from '#shared/rangers/looks.ts';
import { capitalised } from '#shared/table/core/table/wording.ts';
import { type Candidate, type Lineup, recruitable, unclaimed } from './candidates.ts';
import styles from './picker.module.css';

interface PickerProps<Sheet extends Looks> {
  lineup: Lineup<Sheet>;
}

export function Picker<Sheet extends Looks>({ lineup }: PickerProps<Sheet>) {
  const candidates = useViews((views) => [
    ...unclaimed(views, lineup),
    ...recruitable(views, lineup),
  ]);
  return <PickDialog builder={lineup} candidates={candidates} />;
}

export function Recruits<Sheet extends Looks>({
  lineup,
  ...props
}: PickerProps<Sheet> & RecruitsProps) {
  const candidates = useViews((views) => recruitable(views, lineup));
  return <AddDialog builder={lineup} candidates={candidates} {...props} />;
}

interface Offer extends RecruitsProps {
  candidates: readonly Candidate[];
  builder: Pick<Lineup<Looks>, 'Builder' | 'builderHint'>;
}

export const PickDialog = (offer: Offer) => (
  <Recruiting
    {...offer}
    startOpen
    title="Pick your ranger"
    description="Or close this to watch, and pick one later."
    button={{ variant: 'primary', size: 'large' }}
  />
);

export const AddDialog = (offer: Offer) => (
  <Recruiting
    {...offer}
    title="Add a ranger"
    description="They arrive on the map, for you to play or a player to pick."
    {...offer.wording}
  />
);

interface RecruitingProps extends Offer {
  title: string;
  description: string;
  startOpen?: boolean;
  button?: ButtonProps;
}

/** A dialog of ready-made rangers, with the way to the builder. */
function Recruiting({
  title,
  description,
  candidates,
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
      description={
        building ? (
          <>
            {builder.builderHint}{' '}
            <button type="button" className={styles.back} onClick={() => setPage('cards')}>
              Or take a ready-made one
            </button>
          </>
        ) : (
          description
        )
      }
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
          <Cards candidates={candidates} />
        </>
      )}
    </Dialog>
  );
}

function Cards({ candidates }: { candidates: readonly Candidate[] }) {
  if (candidates.length === 0) return <p>Every ready-made ranger is taken.</p>;
  return (
    <ul className={styles.cards}>
      {candidates.map((candidate) => (
        <li key={JSON.stringify(candidate.command)}>
          <Card {...candidate} />
        </li>
      ))}
    </ul>
  );
}

function Card({ id, name, colour, portrait, suited, facts, description, command }: Candidate) {
  const send = useSend();
  const helmet = useArt(id ? helmetArt({ id, colour }) : { art: helmetOf(colour) });
  const tint = RANGER_COLOURS[colour];
  return (
    <button
      type="button"
      className={styles.card}
      data-suited={suited}
      style={{ '--colour': tint, '--art': `url(${JSON.stringify(suited ? helmet : portrait)})` }}
      onClick={() => void send(command)}
    >
      {suited && <Portrait art={portrait} colour={tint} size={52} />}
      <b>{name}</b>
      {suited && (
        <span className={styles.fact}>
          <Emblem art={emblemOf(colour)} colour={tint} />
          {capitalised(colour)} Ranger
        </span>
      )}
      {facts.map(({ Icon, text }) => (
        <span key={text} className={styles.fact}>
          <Icon />
          {text}
        </span>
      ))}
      <small>{description}</small>
    </button>
  );
}
