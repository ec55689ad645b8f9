import { Dices } from 'lucide-react';
import { useRef, useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { type FieldErrors, useFieldErrors } from '#app/connection/use-field-errors.ts';
import { useViews } from '#app/connection/use-views.ts';
import { Identity, useColourTaken } from '#app/rangers/builder/identity.tsx';
import { Stepper } from '#app/rangers/builder/stepper.tsx';
import { useDraft } from '#app/state/use-draft.ts';
import { Button } from '#app/ui/button.tsx';
import { Segmented } from '#app/ui/choice.tsx';
import { Die } from '#app/ui/die.tsx';
import { signed } from '#shared/dice/die.ts';
import { sure } from '#shared/engine/kind.ts';
import { refuse } from '#shared/engine/result.ts';
import { unusedLooks } from '#shared/rangers/looks.ts';
import { listedAbility, listedFlaw } from '#shared/systems/osr/rangers/catalogue.ts';
import { type Choices, checkDesign } from '#shared/systems/osr/rangers/design.ts';
import {
  baselineFor,
  boundForm,
  civilianScoresOf,
  type Draft,
  draftOf,
  FORMS,
  type Form,
  rangerScoresOf,
} from '#shared/systems/osr/rangers/draft.ts';
import {
  ATTRIBUTES,
  type Attribute,
  modifierFor,
  Ranger,
  type Scores,
} from '#shared/systems/osr/rangers/ranger.ts';
import { partySheets } from '#shared/table/core/actors/actor.ts';
import styles from './builder.module.css';
import { Powers, SpecialSwitch } from './powers.tsx';

const OPTIONS = ATTRIBUTES.map((value) => ({ value, label: value }));

function AttributeRolls({ draft, errors }: { draft: Draft; errors: FieldErrors }) {
  const [pick, setPick] = useState<Attribute>('STR');
  const civilian = civilianScoresOf(draft);
  const turn = civilian
    ? ({
        field: 'ranger',
        label: 'Which gains an extra d4 in the suit?',
        command: { type: 'draft.roll-ranger', boosted: pick },
      } as const)
    : ({
        field: 'civilian',
        label: 'Which starts at 10 instead of 8?',
        command: { type: 'draft.roll-civilian', favoured: pick },
      } as const);

  async function roll(form: HTMLFormElement | null) {
    const { ok } = await errors.submit(turn.command);
    // The second roll removes its own button.
    if (ok && civilian) form?.querySelector<HTMLElement>('[type=submit]')?.focus();
  }

  return (
    <>
      <Block
        title="Civilian"
        base={baselineFor(draft.civilian?.favoured ?? pick)}
        rolled={draft.civilian}
        scores={civilian}
      />
      {civilian && (
        <Block
          title="Ranger"
          base={civilian}
          rolled={draft.ranger}
          scores={rangerScoresOf(draft)}
        />
      )}
      {!draft.ranger && (
        <>
          <Segmented
            label={turn.label}
            options={OPTIONS}
            value={pick}
            onChange={setPick}
            error={errors.errorAt(turn.field)}
          />
          <Button
            variant="primary"
            icon={<Dices />}
            busy={errors.busy}
            onClick={({ currentTarget }) => void roll(currentTarget.form)}
          >
            Roll {turn.field} attributes
          </Button>
        </>
      )}
    </>
  );
}

interface BlockProps {
  title: string;
  base: Scores;
  rolled: { dice: Scores; boosted?: Attribute; d4?: number } | null;
  scores: Scores | undefined;
}

function Block({ title, base, rolled, scores }: BlockProps) {
  return (
    <section aria-label={`${title} attributes`} aria-live="polite">
      <h3>{title}</h3>
      <ul className={styles.block}>
        {ATTRIBUTES.map((attribute) => (
          <li key={attribute}>
            {attribute}
            <span>
              {base[attribute]} +{rolled ? <Die sides={6} value={rolled.dice[attribute]} /> : ' d6'}
              {rolled?.d4 && rolled.boosted === attribute && <Die sides={4} value={rolled.d4} />}
            </span>
            {scores && (
              <b>
                {scores[attribute]} <small>{signed(modifierFor(scores[attribute]))}</small>
              </b>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

interface ColourRollProps {
  rolled: Form | undefined;
  errors: FieldErrors;
  special: boolean;
  onSpecial: (special: boolean) => void;
}

function ColourRoll({ rolled, errors, special, onSpecial }: ColourRollProps) {
  const result = useRef<HTMLDivElement>(null);

  async function roll() {
    // The roll removes its own button.
    if ((await errors.submit({ type: 'draft.roll-colour' })).ok) result.current?.focus();
  }

  return (
    <div ref={result} tabIndex={-1} className={styles.colour} aria-live="polite">
      {rolled ? (
        <>
          <Die sides={FORMS.length} value={FORMS.indexOf(rolled) + 1} size={34} />
          {rolled === 'special'
            ? 'A Special Ranger! Pick any colour.'
            : `You are the ${rolled} ranger.`}
        </>
      ) : (
        <>
          <Button icon={<Dices />} onClick={() => void roll()}>
            Let a d8 decide
          </Button>
          <SpecialSwitch value={special} onChange={onSpecial} />
        </>
      )}
    </div>
  );
}

type Entries = Choices & { readonly special: boolean };

const BLANK = { name: '', description: '', weapon: '', abilities: [], flaw: null, special: false };

/** The entered choices, adjusted to fit the rolled colour. */
function choicesFrom({ special, ...entries }: Entries, rolled: Form | undefined): Choices {
  const [first = listedAbility('fire'), second = listedAbility('teleportation')] =
    entries.abilities;
  return (rolled ? rolled === 'special' : special)
    ? { ...entries, abilities: [first, second], flaw: entries.flaw ?? listedFlaw('evil-taint') }
    : {
        ...entries,
        colour: rolled && rolled !== 'special' ? rolled : entries.colour,
        abilities: [first],
        flaw: null,
      };
}

export function Builder({ onDone }: { onDone: () => void }) {
  const seat = sure(useSeat().viewer.seat ?? undefined);
  const errors = useFieldErrors();
  const draft = useViews((views) => draftOf(views, seat));
  const rolled = useViews((views) => boundForm(views, draft));
  const team = useViews((views) => partySheets(views, Ranger));
  const looks = useViews((views) => unusedLooks(views, team));
  // The server stores the dice. The browser stores what is typed.
  const [entries, setEntries, typed] = useDraft<Partial<Entries>>('builder', {});
  const design = choicesFrom({ ...BLANK, ...looks, ...entries }, rolled);
  const colourTaken = useColourTaken(team, design);

  function edit(fields: Partial<Entries>) {
    setEntries({ ...entries, ...fields });
    errors.show(fields.colour && checkDesign({ ...design, ...fields }, rolled));
  }

  const step = { design, edit, errorAt: errors.errorAt };
  return (
    <Stepper
      steps={[
        {
          title: 'Attributes',
          fields: ['civilian', 'ranger'],
          content: <AttributeRolls draft={draft} errors={errors} />,
        },
        {
          title: 'Ranger',
          fields: ['name', 'description', 'colour'],
          content: (
            <Identity {...step} team={team}>
              <ColourRoll
                rolled={rolled}
                errors={errors}
                special={design.flaw !== null}
                onSpecial={(special) => edit({ special })}
              />
            </Identity>
          ),
        },
        { title: 'Powers', fields: ['abilities', 'flaw', 'weapon'], content: <Powers {...step} /> },
      ]}
      errors={errors}
      fault={
        draft.ranger
          ? checkDesign(design, rolled)
          : refuse('Roll both blocks first.', draft.civilian ? 'ranger' : 'civilian')
      }
      command={{ type: 'draft.finish', ...design }}
      finish="Join the team"
      warning={colourTaken}
      draft={typed}
      onDone={onDone}
    />
  );
}
