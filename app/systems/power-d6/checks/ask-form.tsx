import { useState } from 'react';
import { useFieldErrors } from '#app/connection/use-field-errors.ts';
import { useViews } from '#app/connection/use-views.ts';
import { named } from '#app/panels/builder/picks.tsx';
import { FormFrame } from '#app/panels/forms/form-frame.tsx';
import { Button } from '#app/ui/button.tsx';
import { NumberField, Select, Switch } from '#app/ui/field.tsx';
import { rulingsOf } from '#shared/systems/power-d6/house-rules.ts';
import { skillGroups } from '#shared/systems/power-d6/rangers/skills.ts';
import { Suggestions } from '../sheet/suggestions.tsx';
import { useRangerPicks } from '../sheet/use-ranger-picks.tsx';

export function AskForm({ onDone }: { onDone: () => void }) {
  const rulings = useViews(rulingsOf);
  const skills = skillGroups(rulings)
    .flatMap((group) => group.skills)
    .toSorted();
  const { submit, errorAt, errorOutside, busy } = useFieldErrors();
  const { actors, picks, reason } = useRangerPicks();
  const [skill, setSkill] = useState(skills[0] ?? '');
  const [target, setTarget] = useState(rulings.hardCheck);
  const [secret, setSecret] = useState(false);

  async function ask() {
    if ((await submit({ type: 'check.ask', actors, skill, target, secret })).ok) onDone();
  }

  return (
    <FormFrame
      onSubmit={() => void ask()}
      error={errorOutside('skill', 'target')}
      buttons={
        <Button type="submit" variant="primary" busy={busy} reason={reason}>
          Ask
        </Button>
      }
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
    </FormFrame>
  );
}
