import { useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { CommandForm, useSubmission } from '#app/panels/forms/command-form.tsx';
import { Switch } from '#app/ui/field.tsx';
import { standingRangers } from '#shared/systems/osr/combat/cannon.ts';

export function EpisodeForm({ onDone }: { onDone: () => void }) {
  const [beaten, setBeaten] = useState(useViews((views) => standingRangers(views).length > 0));
  const [levelUp, setLevelUp] = useState(false);
  return (
    <CommandForm
      submission={useSubmission(onDone)}
      command={{ type: 'episode.end', beaten, levelUp }}
      verb="Roll the credits"
    >
      <Switch
        label="The monster was beaten"
        hint="Wounds heal only after a victory. Abilities return either way."
        value={beaten}
        onChange={setBeaten}
      />
      <Switch
        label="The team gains a level"
        hint="Each ranger rolls for more HP."
        value={levelUp}
        onChange={setLevelUp}
      />
    </CommandForm>
  );
}
