import { Pencil } from 'lucide-react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useViews } from '#app/connection/use-views.ts';
import { faceOf } from '#app/panels/actors/face.ts';
import { DossierSections } from '#app/panels/dossier/dossier-sections.tsx';
import { CommandForm, useSubmission } from '#app/panels/forms/command-form.tsx';
import { FormDialog } from '#app/panels/forms/form-dialog.tsx';
import { CharacterSheet } from '#app/panels/sheets/character-sheet.tsx';
import { SheetBrowser, type SheetProps } from '#app/panels/sheets/sheet-browser.tsx';
import { useRules } from '#app/state/system-ui.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { lazyPart } from '#app/ui/deferred.tsx';
import { ATTRIBUTES, Ranger } from '#shared/systems/high-point/crew/ranger.ts';
import { MOST_TALENTS } from '#shared/systems/high-point/house-rules.ts';
import { RESULTS } from '#shared/systems/high-point/result.ts';
import { controls } from '#shared/table/core/seats/seat.ts';
import { AddRanger } from './crew-picker.tsx';
import styles from './high-point.module.css';
import { named, TalentFields } from './talent-fields.tsx';
import { AskButton } from './test-buttons.tsx';
import { TestForm } from './test-forms.tsx';

const ChangeLooks = lazyPart(async () => (await import('./builder.tsx')).ChangeLooks);

export const SheetTab = () => (
  <SheetBrowser team={(views) => views.all(Ranger)} Sheet={Sheet}>
    <AskButton />
    <AddRanger />
  </SheetBrowser>
);

function Sheet({ actor, printed }: SheetProps) {
  const { viewer } = useSeat();
  const isGm = viewer.role === 'gm';
  const mine = useViews((views) => controls(views, viewer, actor));
  const rules = useRules();
  const ranger = useViews((views) => {
    const sheet = views.get(Ranger, actor);
    return sheet && { ...sheet, ...faceOf(rules, views, actor) };
  });
  if (!ranger) return null;
  const { name, ratings, talents } = ranger;
  return (
    <CharacterSheet actor={actor} printed={printed} face={ranger}>
      <section>
        <h3>Ratings {mine && <small>Press one to test it</small>}</h3>
        <div className={styles.scores}>
          {ATTRIBUTES.map((attribute, n) => (
            <FormDialog
              key={attribute}
              title="Test"
              description={name}
              trigger={
                <button type="button" disabled={!mine}>
                  <small>{attribute}</small> <b>{ratings[n]}</b>
                </button>
              }
            >
              {(close) => <TestForm actor={actor} attribute={attribute} onDone={close} />}
            </FormDialog>
          ))}
        </div>
      </section>
      <section>
        <h3>Talents</h3>
        <div className={styles.talents}>
          {talents.length === 0 && <p>None yet. The GM can add some.</p>}
          {talents.map((talent) => (
            <p key={talent.name}>
              <b>
                {talent.name} +{talent.bonus}
              </b>
              {RESULTS.filter((result) => talent.notes[result]).map((result) => (
                <small key={result}>
                  {result}: {talent.notes[result]}
                </small>
              ))}
            </p>
          ))}
          {isGm && !printed && (
            <FormDialog title="Edit talents" icon={<Pencil />}>
              {(close) => <TalentForm ranger={ranger} onDone={close} />}
            </FormDialog>
          )}
        </div>
      </section>
      {mine && !printed && (
        <section>
          <FormDialog title="Change look" icon={<Pencil />}>
            {(close) => <ChangeLooks ranger={ranger} onDone={close} />}
          </FormDialog>
        </section>
      )}
      <DossierSections actor={actor} />
    </CharacterSheet>
  );
}

function TalentForm({ ranger, onDone }: { ranger: Ranger; onDone: () => void }) {
  const [talents, setTalents, draft] = useDraft(`talents:${ranger.id}`, ranger.talents);
  const command = { type: 'crew.train', actor: ranger.id, talents: named(talents) } as const;
  return (
    <CommandForm submission={useSubmission(onDone, draft)} command={command} verb="Save">
      <TalentFields
        slots={Math.min(MOST_TALENTS, ranger.talents.length + 1)}
        value={talents}
        onChange={setTalents}
      />
    </CommandForm>
  );
}
