import { useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { CommandForm, useSubmission } from '#app/panels/forms/command-form.tsx';
import { NumberField } from '#app/ui/field.tsx';
import { campaignOf } from '#shared/systems/power-d6/rangers/campaign.ts';
import { TOP_LEVEL } from '#shared/systems/power-d6/rangers/levels.ts';

export function StartingLevelForm({ onDone }: { onDone: () => void }) {
  const [level, setLevel] = useState(useViews(campaignOf).startingLevel);
  const submission = useSubmission(onDone);
  const { errorAt } = submission;
  return (
    <CommandForm
      submission={submission}
      command={{ type: 'party.start-at', level }}
      verb="Set the level"
    >
      <NumberField
        label="Level"
        hint="Rangers below it rise to it now, and new ones join at it. Zords come at level 3."
        min={1}
        max={TOP_LEVEL}
        value={level}
        onChange={setLevel}
        error={errorAt('level')}
      />
    </CommandForm>
  );
}
