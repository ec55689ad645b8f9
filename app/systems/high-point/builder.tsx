import { Dices, Minus, Plus } from 'lucide-react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { CommandForm, useSubmission } from '#app/panels/forms/command-form.tsx';
import { PictureChoice } from '#app/panels/forms/picture-choice.tsx';
import { FaceChoice, Warning } from '#app/rangers/builder/identity.tsx';
import { focusPage, useFinishLabel } from '#app/rangers/builder/stepper.tsx';
import { useDraft } from '#app/state/use-draft.ts';
import { Button, IconButton } from '#app/ui/button.tsx';
import { Select, TextField } from '#app/ui/field.tsx';
import { sure, type Views } from '#shared/engine/kind.ts';
import { PORTRAITS, unusedFace, whyColourIsTaken } from '#shared/rangers/looks.ts';
import {
  assignsDice,
  creationDice,
  firstRatings,
  MOST_BOUGHT,
  pointsLeft,
} from '#shared/systems/high-point/crew/creation.ts';
import {
  ATTRIBUTES,
  artOf,
  type Design,
  LOOK_COLOURS,
  LOOKS,
  portraitOf,
  Ranger,
} from '#shared/systems/high-point/crew/ranger.ts';
import { METHODS, type Rulings, rulingsOf } from '#shared/systems/high-point/house-rules.ts';
import { type ActorId, partySheets } from '#shared/table/core/actors/actor.ts';
import { LONGEST_DESCRIPTION } from '#shared/table/core/dossiers/dossier.ts';
import { capitalised, LONGEST_NAME } from '#shared/table/core/table/wording.ts';
import styles from './high-point.module.css';
import { named, TalentFields } from './talent-fields.tsx';

const PICTURES = LOOKS.map((value) => ({ value, label: capitalised(value), art: artOf(value) }));

/** The ratings are valid only for the `basis` that they were entered under. */
type Entries = Partial<Design & { basis: string }>;

type Looks = Pick<Ranger, 'look' | 'portrait'>;

const crewOf = (views: Views) =>
  partySheets(views, Ranger).map((one) => ({
    id: one.id,
    look: one.look,
    colour: LOOK_COLOURS[one.look],
    portrait: portraitOf(one),
  }));

/** A look that nobody has, or failing that a face that nobody has. */
function unusedLooks(views: Views): Looks {
  const crew = crewOf(views);
  const look = LOOKS.find((one) => crew.every((ranger) => ranger.look !== one));
  return look ? { look, portrait: null } : { look: LOOKS[0], portrait: unusedFace(crew) };
}

interface LooksFieldsProps {
  /** Set if they are on the crew already. */
  actor?: ActorId;
  value: Looks;
  onChange: (looks: Looks) => void;
  error?: string | undefined;
}

function LooksFields({ actor, value, onChange, error }: LooksFieldsProps) {
  const crew = useViews((views) => crewOf(views).filter(({ id }) => id !== actor));
  const { look, portrait } = value;
  const taken = useViews((views) => whyColourIsTaken(views, crew, LOOK_COLOURS[look]));
  const options = PICTURES.map((picture) =>
    crew.some((one) => one.look === picture.value)
      ? { ...picture, label: `${picture.label} (taken)` }
      : picture,
  );
  return (
    <>
      <PictureChoice
        captions
        className={styles.looks}
        label="Look and colour"
        options={options}
        value={look}
        onChange={(next) => onChange({ look: next, portrait })}
        error={error}
        hint={taken && !error && <Warning>{taken}</Warning>}
      />
      <FaceChoice
        faces={[artOf(look), ...PORTRAITS]}
        team={crew}
        design={{ portrait: portraitOf(value) }}
        edit={({ portrait: face }) =>
          onChange({ look, portrait: face === artOf(look) ? null : face })
        }
      />
    </>
  );
}

export function ChangeLooks({ ranger, onDone }: { ranger: Ranger; onDone: () => void }) {
  const { id: actor, look, portrait } = ranger;
  const [looks, setLooks, draft] = useDraft<Looks>(`change:${actor}`, { look, portrait });
  const submission = useSubmission(onDone, draft);
  return (
    <CommandForm
      submission={submission}
      command={{ type: 'crew.change', actor, ...looks }}
      verb="Save"
    >
      <LooksFields
        actor={actor}
        value={looks}
        onChange={setLooks}
        error={submission.errorAt('colour')}
      />
    </CommandForm>
  );
}

export function Builder({ onDone }: { onDone: () => void }) {
  const { viewer } = useSeat();
  const send = useSend();
  const rulings = useViews(rulingsOf);
  const dice = useViews((views) => creationDice(views, viewer));
  if (dice) return <DesignForm {...{ rulings, dice, onDone }} />;
  return (
    <div ref={focusPage} className={styles.stack}>
      <p>
        {METHODS[rulings.method]}.{' '}
        {viewer.role === 'gm' ? 'Only you see your dice.' : 'You roll once, and everyone sees it.'}
      </p>
      <Button variant="primary" icon={<Dices />} onClick={() => void send({ type: 'crew.roll' })}>
        Roll ratings
      </Button>
    </div>
  );
}

function DesignForm({ rulings, dice, onDone }: Terms & { onDone: () => void }) {
  const [{ basis, ratings, ...entries }, setEntries, draft] = useDraft<Entries>('builder', {});
  const submission = useSubmission(onDone, draft);
  const verb = useFinishLabel('Join the crew');
  const looks = useViews(unusedLooks);
  const first = firstRatings(rulings, dice);
  const now = `${rulings.method} ${first}`;
  const design: Design = {
    name: '',
    ...looks,
    description: '',
    talents: [],
    ...entries,
    ratings: (basis === now && ratings) || first,
  };
  const change = (part: Partial<Design>) => setEntries({ ...design, ...part, basis: now });
  const command = {
    type: 'crew.build',
    ...design,
    talents: named(design.talents.slice(0, rulings.talents)),
  } as const;
  return (
    <CommandForm submission={submission} command={command} verb={verb}>
      <div ref={focusPage}>
        <TextField
          required
          longest={LONGEST_NAME}
          label="Name"
          value={design.name}
          error={submission.errorAt('name')}
          onChange={(name) => change({ name })}
        />
      </div>
      <TextField
        label="Description"
        longest={LONGEST_DESCRIPTION}
        hint="One line, for the rest of the crew."
        value={design.description}
        error={submission.errorAt('description')}
        onChange={(description) => change({ description })}
      />
      <LooksFields value={design} onChange={change} />
      <RatingFields
        {...{ rulings, dice }}
        value={design.ratings}
        onChange={(ratings) => change({ ratings })}
      />
      <TalentFields
        slots={rulings.talents}
        value={design.talents}
        onChange={(talents) => change({ talents })}
      />
    </CommandForm>
  );
}

interface Terms {
  rulings: Rulings;
  dice: readonly number[];
}

interface RatingProps extends Terms {
  value: readonly number[];
  onChange: (ratings: readonly number[]) => void;
}

function RatingFields(props: RatingProps) {
  const { rulings, dice, value } = props;
  const swaps = assignsDice(rulings.method);
  return (
    <section>
      <h3>Ratings</h3>
      <p role="status">
        {dice.length > 0 && `You rolled ${dice.join(', ')}. `}
        {swaps
          ? 'Pick a die to swap it with another rating’s.'
          : `Points left: ${pointsLeft(rulings, dice, value)}.`}
      </p>
      {swaps ? <Swaps {...props} /> : <PointButtons {...props} />}
    </section>
  );
}

function Swaps({ value, onChange }: RatingProps) {
  const faces = [...new Set(value.toSorted((a, b) => b - a))].map((face) => ({
    value: `${face}`,
    label: `${face}`,
  }));
  return (
    <div className={styles.ratings}>
      {ATTRIBUTES.map((label, n) => (
        <Select
          key={label}
          label={label}
          options={faces}
          value={`${value[n]}`}
          onChange={(face) =>
            onChange(value.with(value.indexOf(Number(face)), sure(value[n])).with(n, Number(face)))
          }
        />
      ))}
    </div>
  );
}

function PointButtons({ rulings, dice, value, onChange }: RatingProps) {
  const bought = rulings.method === 'points';
  const first = firstRatings(rulings, dice);
  const spent = pointsLeft(rulings, dice, value) > 0 ? null : 'Lower another rating first.';
  return (
    <div className={styles.steps}>
      {ATTRIBUTES.map((label, n) => {
        const rating = sure(value[n]);
        const least = bought ? 1 : sure(first[n]);
        return (
          <div key={label} className={styles.row}>
            <span>{label}</span>
            <IconButton
              variant="plain"
              label={`Lower ${label}`}
              tooltip={null}
              icon={<Minus />}
              repeatable
              reason={rating > least ? null : `${label} cannot go below ${least}.`}
              onClick={() => onChange(value.with(n, rating - 1))}
            />
            <output aria-label={label}>{rating}</output>
            <IconButton
              variant="plain"
              label={`Raise ${label}`}
              tooltip={null}
              icon={<Plus />}
              repeatable
              reason={
                bought && rating >= MOST_BOUGHT ? `Points buy ${MOST_BOUGHT} at most.` : spent
              }
              onClick={() => onChange(value.with(n, rating + 1))}
            />
          </div>
        );
      })}
    </div>
  );
}
