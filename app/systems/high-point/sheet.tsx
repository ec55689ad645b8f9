import { clsx } from 'clsx';
import { Pencil, Printer } from 'lucide-react';
import { useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import type { Face } from '#app/panels/actors/face.ts';
import { faceOf } from '#app/panels/actors/face.ts';
import { FormDialog } from '#app/panels/builder/form-dialog.tsx';
import { DossierSections } from '#app/panels/dossier/dossier-sections.tsx';
import { CommandForm, useSubmission } from '#app/panels/forms/command-form.tsx';
import { Button } from '#app/ui/button.tsx';
import { Select } from '#app/ui/field.tsx';
import { Portrait } from '#app/ui/portrait.tsx';
import { ATTRIBUTES, Ranger } from '#shared/systems/high-point/crew/ranger.ts';
import { MOST_TALENTS } from '#shared/systems/high-point/house-rules.ts';
import { highPointRules } from '#shared/systems/high-point/rulebook.ts';
import { RESULTS } from '#shared/systems/high-point/tests/result.ts';
import type { ActorId } from '#shared/table/actors/actor.ts';
import { ownActor } from '#shared/table/seats/seat.ts';
import styles from './high-point.module.css';
import { named, TalentFields } from './talent-fields.tsx';

export function SheetTab() {
  const { viewer } = useSeat();
  const crew = useViews((views) =>
    views.all(Ranger).map((one) => ({ ...one, ...faceOf(highPointRules, views, one.id) })),
  );
  const own = useViews((views) => ownActor(views, viewer));
  const [chosen, setChosen] = useState<ActorId>();
  const ranger = crew.find(({ id }) => id === (chosen ?? own)) ?? crew[0];
  if (!ranger)
    return (
      <p className={styles.tab}>A sheet appears here when someone picks or builds a ranger.</p>
    );
  const options = crew.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <div className={styles.tab}>
      <Select
        hideLabel
        label="Whose sheet"
        options={options}
        value={ranger.id}
        onChange={setChosen}
      />
      <Sheet key={ranger.id} ranger={ranger} />
      <div className={styles.buttons}>
        <FormDialog title="Full sheet" icon={<Printer />}>
          {() => (
            <div className={styles.stack}>
              <Sheet ranger={ranger} printed />
              <Button icon={<Printer />} onClick={() => window.print()}>
                Print
              </Button>
            </div>
          )}
        </FormDialog>
        {viewer.role === 'gm' && (
          <FormDialog title="Edit talents" icon={<Pencil />}>
            {(close) => <TalentForm ranger={ranger} onDone={close} />}
          </FormDialog>
        )}
      </div>
    </div>
  );
}

function Sheet({ ranger, printed }: { ranger: Ranger & Face; printed?: boolean }) {
  const { id, name, art, colour, ratings, talents } = ranger;
  return (
    <article className={clsx(styles.stack, printed && styles.printed)}>
      <header className={styles.row}>
        <Portrait art={art} colour={colour} size={56} />
        <h2>{name}</h2>
      </header>
      <dl className={styles.ratings}>
        {ATTRIBUTES.map((attribute, n) => (
          <div key={attribute}>
            <dt>{attribute}</dt>
            <dd>{ratings[n]}</dd>
          </div>
        ))}
      </dl>
      {talents.map((talent) => (
        <section key={talent.name}>
          <h3>
            {talent.name} +{talent.bonus}
          </h3>
          {RESULTS.filter((result) => talent.notes[result]).map((result) => (
            <p key={result}>
              <b>{result}.</b> {talent.notes[result]}
            </p>
          ))}
        </section>
      ))}
      <DossierSections actor={id} />
    </article>
  );
}

function TalentForm({ ranger, onDone }: { ranger: Ranger; onDone: () => void }) {
  const [talents, setTalents] = useState(ranger.talents);
  const command = { type: 'crew.train', actor: ranger.id, talents: named(talents) } as const;
  return (
    <CommandForm submission={useSubmission(onDone)} command={command} verb="Save">
      <TalentFields
        slots={Math.min(MOST_TALENTS, ranger.talents.length + 1)}
        value={talents}
        onChange={setTalents}
      />
    </CommandForm>
  );
}
