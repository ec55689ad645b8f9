import { Dices } from 'lucide-react';
import { useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { PictureChoice } from '#app/panels/builder/picture-choice.tsx';
import { CommandForm, useSubmission } from '#app/panels/forms/command-form.tsx';
import { Button } from '#app/ui/button.tsx';
import { NumberField, Select, TextField } from '#app/ui/field.tsx';
import { sure } from '#shared/engine/kind.ts';
import {
  assignsDice,
  creationDice,
  firstRatings,
  pointsLeft,
} from '#shared/systems/high-point/crew/creation.ts';
import {
  ATTRIBUTES,
  artOf,
  type Design,
  LOOKS,
  MOST_RATING,
} from '#shared/systems/high-point/crew/ranger.ts';
import { METHODS, type Rulings, rulingsOf } from '#shared/systems/high-point/house-rules.ts';
import { capitalised } from '#shared/table/wording.ts';
import styles from './high-point.module.css';
import { named, TalentFields } from './talent-fields.tsx';

const PICTURES = LOOKS.map((value) => ({ value, label: capitalised(value), art: artOf(value) }));

export function Builder({ onDone }: { onDone: () => void }) {
  const { viewer } = useSeat();
  const send = useSend();
  const rulings = useViews(rulingsOf);
  const dice = useViews((views) => creationDice(views, viewer));
  if (dice) return <DesignForm key={rulings.method} {...{ rulings, dice, onDone }} />;
  return (
    <div className={styles.stack}>
      <p>{METHODS[rulings.method]}. You roll once, and everyone sees it.</p>
      <Button variant="primary" icon={<Dices />} onClick={() => void send({ type: 'crew.roll' })}>
        Roll ratings
      </Button>
    </div>
  );
}

interface Terms {
  rulings: Rulings;
  dice: readonly number[];
}

function DesignForm({ rulings, dice, onDone }: Terms & { onDone: () => void }) {
  const submission = useSubmission(onDone);
  const [design, setDesign] = useState<Design>({
    name: '',
    look: LOOKS[0],
    description: '',
    ratings: firstRatings(rulings, dice),
    talents: [],
  });
  const change = (part: Partial<Design>) => setDesign({ ...design, ...part });
  const command = { type: 'crew.build', ...design, talents: named(design.talents) } as const;
  return (
    <CommandForm submission={submission} command={command} verb="Join the crew">
      <TextField
        label="Name"
        value={design.name}
        error={submission.errorAt('name')}
        onChange={(name) => change({ name })}
      />
      <PictureChoice
        label="Portrait"
        options={PICTURES}
        value={design.look}
        onChange={(look) => change({ look })}
      />
      <Ratings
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

function Ratings({
  rulings,
  dice,
  value,
  onChange,
}: Terms & { value: readonly number[]; onChange: (ratings: readonly number[]) => void }) {
  const { method } = rulings;
  const first = firstRatings(rulings, dice);
  const faces = [...new Set(first.toSorted((a, b) => b - a))].map((face) => ({
    value: `${face}`,
    label: `${face}`,
  }));
  return (
    <>
      <p role="status">
        {dice.length > 0 && `You rolled ${dice.join(', ')}. `}
        {assignsDice(method)
          ? 'Pick a die to swap it with another rating’s.'
          : `Points left: ${pointsLeft(rulings, dice, value)}.`}
      </p>
      <div className={styles.ratings}>
        {ATTRIBUTES.map((label, n) => {
          const rating = sure(value[n]);
          return assignsDice(method) ? (
            <Select
              key={label}
              label={label}
              options={faces}
              value={`${rating}`}
              onChange={(face) =>
                onChange(value.with(value.indexOf(Number(face)), rating).with(n, Number(face)))
              }
            />
          ) : (
            <NumberField
              key={label}
              label={label}
              min={method === 'points' ? 1 : first[n]}
              max={method === 'points' ? 6 : MOST_RATING}
              value={rating}
              onChange={(next) => onChange(value.with(n, next))}
            />
          );
        })}
      </div>
    </>
  );
}
