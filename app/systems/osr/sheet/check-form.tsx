import { useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { AskForm } from '#app/panels/requests/ask-form.tsx';
import { Segmented } from '#app/ui/choice.tsx';
import { NumberField } from '#app/ui/field.tsx';
import { rulingsOf } from '#shared/systems/osr/house-rules.ts';
import { ATTRIBUTES, type Attribute, teamOf } from '#shared/systems/osr/rangers/ranger.ts';
import { MOST_TARGET } from '#shared/systems/osr/rangers/rolls.ts';

const OPTIONS = ATTRIBUTES.map((value) => ({ value, label: value }));

export function CheckForm({ onDone }: { onDone: () => void }) {
  const [attribute, setAttribute] = useState<Attribute>('STR');
  const [target, setTarget] = useState(useViews(rulingsOf).abilityTarget);
  return (
    <AskForm
      team={teamOf}
      secretHint="Players see their roll. Only you see the target and the verdict."
      command={(terms) => ({ type: 'check.ask', ...terms, attribute, target })}
      onDone={onDone}
    >
      <Segmented label="Attribute" options={OPTIONS} value={attribute} onChange={setAttribute} />
      <NumberField
        label="Target to meet"
        min={1}
        max={MOST_TARGET}
        value={target}
        onChange={setTarget}
      />
    </AskForm>
  );
}
