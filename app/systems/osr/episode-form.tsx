import { useState } from 'react';
import { CommandForm, useSubmission } from '#app/panels/forms/command-form.tsx';
import { Switch } from '#app/ui/field.tsx';

export function EpisodeForm({ onDone }: { onDone: () => void }) {
  const [beaten, setBeaten] = useState(true);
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
