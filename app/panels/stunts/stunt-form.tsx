import { useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { useRules } from '#app/systems/system-ui.ts';
import { NumberField } from '#app/ui/field.tsx';
import type { ActorId } from '#shared/table/actors/actor.ts';
import { purseOf } from '#shared/table/editing/dial.ts';
import { ActorSelect } from '../forms/actor-select.tsx';
import { CommandForm, FieldRow, useSubmission } from '../forms/command-form.tsx';
import { NO_STUNT, StuntFields, tidied } from './stunt-fields.tsx';

export function StuntForm({ actor, onDone }: { actor: ActorId; onDone: () => void }) {
  const rules = useRules();
  const submission = useSubmission(onDone);
  const { errorAt } = submission;
  const unit = useViews((views) => purseOf(rules, views, actor)?.label.toLowerCase());
  const [stunt, setStunt] = useState(NO_STUNT);
  const [target, setTarget] = useState<ActorId>();
  const [cost, setCost] = useState(0);
  return (
    <CommandForm
      submission={submission}
      command={{ type: 'stunt.resolve', actor, target, cost, ...tidied(stunt) }}
      verb="Resolve"
    >
      <StuntFields value={stunt} errorAt={errorAt} onChange={setStunt} />
      <FieldRow>
        <ActorSelect
          label="Target"
          nobody="Nobody"
          value={target}
          error={errorAt('target')}
          onChange={setTarget}
        />
        {unit && (
          <NumberField
            label={`Cost in ${unit}`}
            value={cost}
            error={errorAt('cost')}
            onChange={setCost}
          />
        )}
      </FieldRow>
    </CommandForm>
  );
}
