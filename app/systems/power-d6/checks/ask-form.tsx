import { useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { named } from '#app/panels/builder/picks.tsx';
import { CommandForm, useSubmission } from '#app/panels/forms/command-form.tsx';
import { NumberField, Select, Switch } from '#app/ui/field.tsx';
import { rulingsOf } from '#shared/systems/power-d6/house-rules.ts';
import { skillGroups } from '#shared/systems/power-d6/rangers/skills.ts';
import { Suggestions } from '../suggestions.tsx';
import { useRangerPicks } from '../use-ranger-picks.tsx';

export function AskForm({ onDone }: { onDone: () => void }) {
  const rulings = useViews(rulingsOf);
  const skills = skillGroups(rulings)
    .flatMap((group) => group.skills)
    .toSorted();
  const submission = useSubmission(onDone);
  const { errorAt } = submission;
  const { actors, picks } = useRangerPicks();
  const [skill, setSkill] = useState(skills[0] ?? '');
  const [target, setTarget] = useState(rulings.hardCheck);
  const [secret, setSecret] = useState(false);
  return (
    <CommandForm
      submission={submission}
      command={{ type: 'check.ask', actors, skill, target, secret }}
      verb="Ask"
    >
      {picks}
      <Select
        label="Skill"
        options={named(skills)}
        value={skill}
        onChange={setSkill}
        error={errorAt('skill')}
      />
      <NumberField
        label="Target to beat"
        min={0}
        max={99}
        value={target}
        onChange={setTarget}
        error={errorAt('target')}
      />
      <Suggestions
        amounts={{ Easy: rulings.easyCheck, Hard: rulings.hardCheck, Heroic: rulings.heroicCheck }}
        onPick={setTarget}
      />
      <Switch
        label="Secret target"
        hint="Players see their roll. Only you see the target and the verdict."
        value={secret}
        onChange={setSecret}
      />
    </CommandForm>
  );
}
