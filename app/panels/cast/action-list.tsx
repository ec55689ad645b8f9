import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { type ErrorAt, FieldRow } from '#app/panels/forms/command-form.tsx';
import { DistanceField } from '#app/panels/forms/distance-field.tsx';
import { NO_STUNT, StuntFields } from '#app/panels/stunts/stunt-fields.tsx';
import { Button, IconButton } from '#app/ui/button.tsx';
import { NumberField, Select, TextField } from '#app/ui/field.tsx';
import type { Gimmick } from '#shared/table/combat/actions/gimmick.ts';
import type { NamedAttack } from '#shared/table/combat/bestiary/attacks.ts';
import styles from './cast.module.css';

interface FieldsProps<Item> {
  value: Item;
  onChange: (item: Item) => void;
  errorAt: ErrorAt;
}

interface ActionListProps<Item> extends Omit<FieldsProps<readonly Item[]>, 'onChange'> {
  noun: string;
  heading: string;
  hint: string;
  most: number;
  blank: Item;
  Fields: (props: FieldsProps<Item>) => ReactNode;
  onChange: (items: Item[]) => void;
}

export function ActionList<Item>({
  noun,
  value,
  onChange,
  Fields,
  ...list
}: ActionListProps<Item>) {
  return (
    <section className={styles.actions}>
      <h3>{list.heading}</h3>
      <p>{list.hint}</p>
      {[...value.entries()].map(([n, item]) => (
        <fieldset key={n} aria-label={`${noun} ${n + 1}`}>
          <div>
            <Fields
              value={item}
              errorAt={(field) => list.errorAt(`${n}.${field}`)}
              onChange={(next) => onChange(value.with(n, next))}
            />
          </div>
          <IconButton
            label={`Remove ${noun} ${n + 1}`}
            icon={<Trash2 />}
            onClick={() => onChange(value.toSpliced(n, 1))}
          />
        </fieldset>
      ))}
      {value.length < list.most && (
        <Button icon={<Plus />} onClick={() => onChange([...value, list.blank])}>
          Add {noun}
        </Button>
      )}
    </section>
  );
}

export const NEW_ATTACK: NamedAttack = {
  name: '',
  feet: 0,
  hitBonus: 0,
  extraDice: 0,
  damageBonus: 0,
};

const ATTACK_NUMBERS = [
  { field: 'hitBonus', label: 'Extra to hit' },
  { field: 'extraDice', label: 'Extra damage dice' },
  { field: 'damageBonus', label: 'Extra damage' },
] as const;

export function AttackFields({ value, onChange, errorAt }: FieldsProps<NamedAttack>) {
  return (
    <>
      <TextField
        label="Attack"
        placeholder="Thunder whip"
        value={value.name}
        error={errorAt('name')}
        onChange={(name) => onChange({ ...value, name })}
      />
      <FieldRow>
        <DistanceField
          label="Range"
          hint="0 is the next cell."
          value={value.feet}
          error={errorAt('feet')}
          onChange={(feet) => onChange({ ...value, feet })}
        />
        {ATTACK_NUMBERS.map(({ field, ...wording }) => (
          <NumberField
            key={field}
            {...wording}
            value={value[field]}
            error={errorAt(field)}
            onChange={(typed) => onChange({ ...value, [field]: typed })}
          />
        ))}
      </FieldRow>
    </>
  );
}

export const NEW_GIMMICK: Gimmick = { ...NO_STUNT, name: '', reach: 'one', feet: 30 };

const REACHES: readonly { value: Gimmick['reach']; label: string }[] = [
  { value: 'one', label: 'One opponent' },
  { value: 'all', label: 'All opponents' },
  { value: 'self', label: 'Itself' },
];

export function GimmickFields({ value, onChange, errorAt }: FieldsProps<Gimmick>) {
  return (
    <>
      <FieldRow>
        <TextField
          label="Gimmick"
          value={value.name}
          error={errorAt('name')}
          onChange={(name) => onChange({ ...value, name })}
        />
        <Select
          label="Affects"
          options={REACHES}
          value={value.reach}
          onChange={(reach) => onChange({ ...value, reach })}
        />
        <DistanceField
          label="Range"
          value={value.feet}
          error={errorAt('feet')}
          onChange={(feet) => onChange({ ...value, feet })}
        />
      </FieldRow>
      <StuntFields {...{ value, errorAt, onChange }} />
    </>
  );
}
