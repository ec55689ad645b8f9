import { Dices } from 'lucide-react';
import { useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { PictureChoice } from '#app/panels/builder/picture-choice.tsx';
import { CommandForm, useSubmission } from '#app/panels/forms/command-form.tsx';
import { Button } from '#app/ui/button.tsx';
import { TextField } from '#app/ui/field.tsx';
import { creationDice, firstRatings } from '#shared/systems/high-point/crew/creation.ts';
import { artOf, type Design, LOOKS } from '#shared/systems/high-point/crew/ranger.ts';
import { METHODS, rulingsOf } from '#shared/systems/high-point/house-rules.ts';
import { capitalised } from '#shared/table/wording.ts';
import styles from './high-point.module.css';
import { RatingFields, type Terms } from './rating-fields.tsx';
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
        required
        label="Name"
        value={design.name}
        error={submission.errorAt('name')}
        onChange={(name) => change({ name })}
      />
      <TextField
        label="Description"
        hint="One line, for the rest of the crew."
        value={design.description}
        error={submission.errorAt('description')}
        onChange={(description) => change({ description })}
      />
      <PictureChoice
        className={styles.looks}
        label="Portrait"
        options={PICTURES}
        value={design.look}
        onChange={(look) => change({ look })}
      />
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
