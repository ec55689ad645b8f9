import { useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { named } from '#app/panels/builder/picks.tsx';
import { AskForm } from '#app/panels/requests/ask-form.tsx';
import { NumberField, Select } from '#app/ui/field.tsx';
import { rulingsOf } from '#shared/systems/power-d6/house-rules.ts';
import { Ranger } from '#shared/systems/power-d6/rangers/ranger.ts';
import { skillGroups } from '#shared/systems/power-d6/rangers/skills.ts';
import { Suggestions } from '../suggestions.tsx';

export function CheckForm({ onDone }: { onDone: () => void }) {
  const rulings = useViews(rulingsOf);
  const skills = skillGroups(rulings)
    .flatMap((group) => group.skills)
    .toSorted();
  const [skill, setSkill] = useState(skills[0] ?? '');
  const [target, setTarget] = useState(rulings.hardCheck);
  return (
    <AskForm
      team={(views) => views.all(Ranger)}
      secretHint="Players see their roll. Only you see the target and the verdict."
      command={(terms) => ({ type: 'check.ask', ...terms, skill, target })}
      onDone={onDone}
    >
      <Select label="Skill" options={named(skills)} value={skill} onChange={setSkill} />
      <NumberField label="Target to beat" min={0} max={99} value={target} onChange={setTarget} />
      <Suggestions
        amounts={{ Easy: rulings.easyCheck, Hard: rulings.hardCheck, Heroic: rulings.heroicCheck }}
        onPick={setTarget}
      />
    </AskForm>
  );
}
