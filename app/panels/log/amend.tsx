import { Pencil } from 'lucide-react';
import { useViews } from '#app/connection/use-views.ts';
import { ActorSelect } from '#app/panels/forms/actor-select.tsx';
import { CommandForm, FieldRow, useSubmission } from '#app/panels/forms/command-form.tsx';
import { FormDialog } from '#app/panels/forms/form-dialog.tsx';
import { useDraft } from '#app/state/use-draft.ts';
import { IconButton } from '#app/ui/button.tsx';
import { Segmented } from '#app/ui/choice.tsx';
import { NumberField } from '#app/ui/field.tsx';
import type { EntryId } from '#shared/engine/entry.ts';
import { type HitView, hitOf } from '#shared/table/combat/hits/hp-history.ts';
import type { ActorId } from '#shared/table/core/actors/actor.ts';
import styles from './log.module.css';

const RESULTS = [
  { value: 'hit', label: 'Hit' },
  { value: 'miss', label: 'Miss' },
];

/** Shown while an entry's result can be amended, which only the GM's views ever say. */
export function AmendButton({ entry, text }: { entry: EntryId; text: string }) {
  const blow = useViews((views) => hitOf(views, entry));
  if (!blow) return null;
  return (
    <FormDialog
      title="Amend the result"
      description={text}
      trigger={<IconButton size="small" label="Amend" icon={<Pencil />} className={styles.amend} />}
    >
      {(close) => <AmendForm blow={blow} onDone={close} />}
    </FormDialog>
  );
}

interface Amendment {
  result: string;
  damage: number;
  target?: ActorId | undefined;
}

function AmendForm({ blow, onDone }: { blow: HitView; onDone: () => void }) {
  const [{ result, damage, target }, setForm, draft] = useDraft<Amendment>(`amend:${blow.id}`, {
    result: blow.damage === null ? 'miss' : 'hit',
    damage: blow.usual,
  });
  const change = (part: Partial<Amendment>) => setForm((form) => ({ ...form, ...part }));
  const submission = useSubmission(onDone, draft);
  const hit = result === 'hit';
  return (
    <CommandForm
      submission={submission}
      command={{ type: 'blow.amend', blow: blow.id, target, damage: hit ? damage : null }}
      verb="Amend"
    >
      <Segmented
        label="Result"
        options={RESULTS}
        value={result}
        onChange={(value) => change({ result: value })}
      />
      <FieldRow>
        <ActorSelect
          label="Target"
          nobody="The same"
          value={target}
          error={submission.errorAt('target')}
          onChange={(value) => change({ target: value })}
        />
        {hit && (
          <NumberField
            label="Damage"
            hint="The HP that they lose"
            value={damage}
            error={submission.errorAt('damage')}
            onChange={(value) => change({ damage: value })}
          />
        )}
      </FieldRow>
    </CommandForm>
  );
}
