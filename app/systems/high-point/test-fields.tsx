import { useViews } from '#app/connection/use-views.ts';
import { Segmented } from '#app/ui/choice.tsx';
import { NumberField } from '#app/ui/field.tsx';
import { ATTRIBUTES, type Attribute, Ranger } from '#shared/systems/high-point/crew/ranger.ts';
import {
  type Approach,
  DIFFICULTIES,
  MOST_DIFFICULTY,
} from '#shared/systems/high-point/tests/pool.ts';
import styles from './high-point.module.css';

interface Props<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export function AttributeChoice({
  ratings,
  ...props
}: Props<Attribute> & { ratings?: readonly number[] | undefined }) {
  const options = ATTRIBUTES.map((value, n) => ({
    value,
    label: ratings ? `${value} ${ratings[n]}` : value,
  }));
  return <Segmented label="Attribute" className={styles.wrapping} options={options} {...props} />;
}

export function TalentChoice({ value, onChange }: Props<Approach>) {
  const talents = useViews((views) => views.get(Ranger, value.actor)?.talents ?? []);
  if (talents.length === 0) return null;
  const options = talents.map(({ name, bonus }) => ({ value: name, label: `${name} +${bonus}` }));
  return (
    <Segmented
      label="Talent"
      className={styles.wrapping}
      options={[{ value: '', label: 'None' }, ...options]}
      value={value.talent ?? ''}
      onChange={(talent) => onChange({ ...value, talent: talent || undefined })}
    />
  );
}

export function ApproachFields({ value, onChange }: Props<Approach>) {
  const ratings = useViews((views) => views.get(Ranger, value.actor)?.ratings);
  return (
    <>
      <AttributeChoice
        ratings={ratings}
        value={value.attribute}
        onChange={(attribute) => onChange({ ...value, attribute })}
      />
      <TalentChoice value={value} onChange={onChange} />
    </>
  );
}

export function DifficultyField(props: Props<number>) {
  return (
    <NumberField label="Difficulty" hint={DIFFICULTIES} min={0} max={MOST_DIFFICULTY} {...props} />
  );
}
