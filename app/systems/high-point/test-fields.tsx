import { useViews } from '#app/connection/use-views.ts';
import { FieldRow } from '#app/panels/forms/command-form.tsx';
import { NumberField, Select } from '#app/ui/field.tsx';
import { ATTRIBUTES, Ranger } from '#shared/systems/high-point/crew/ranger.ts';
import {
  type Approach,
  DIFFICULTIES,
  MOST_DIFFICULTY,
} from '#shared/systems/high-point/tests/pool.ts';

interface Props<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export function AttributeSelect(props: Props<Approach['attribute']>) {
  const options = ATTRIBUTES.map((value) => ({ value, label: value }));
  return <Select label="Attribute" options={options} {...props} />;
}

export function TalentSelect({ value, onChange }: Props<Approach>) {
  const talents = useViews((views) => views.get(Ranger, value.actor)?.talents ?? []);
  if (talents.length === 0) return null;
  const options = talents.map(({ name, bonus }) => ({ value: name, label: `${name} +${bonus}` }));
  return (
    <Select
      label="Talent"
      options={[{ value: '', label: 'None' }, ...options]}
      value={value.talent ?? ''}
      onChange={(talent) => onChange({ ...value, talent: talent || undefined })}
    />
  );
}

export function ApproachFields({ value, onChange }: Props<Approach>) {
  return (
    <FieldRow>
      <AttributeSelect
        value={value.attribute}
        onChange={(attribute) => onChange({ ...value, attribute })}
      />
      <TalentSelect value={value} onChange={onChange} />
    </FieldRow>
  );
}

export function DifficultyField(props: Props<number>) {
  return (
    <NumberField label="Difficulty" hint={DIFFICULTIES} min={0} max={MOST_DIFFICULTY} {...props} />
  );
}
