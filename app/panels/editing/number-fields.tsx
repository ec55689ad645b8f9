import { NumberField } from '#app/ui/field.tsx';
import { grouped } from '#app/ui/grouped.ts';
import {
  type Setting,
  type StatValue,
  settingOf,
} from '#shared/table/combat/editing/editable-stat.ts';
import { type ErrorAt, FieldRow } from '../forms/command-form.tsx';

interface NumberFieldsProps {
  stats: readonly StatValue[];
  /** Only the fields that were edited. */
  settings: Setting[];
  onChange: (settings: Setting[]) => void;
  errorAt: ErrorAt;
}

export function NumberFields({ stats, settings, onChange, errorAt }: NumberFieldsProps) {
  return grouped(stats).map(([group, members]) => (
    <section key={group}>
      <h3>{group}</h3>
      <FieldRow>
        {members.map(({ id, label, hint, value }) => (
          <NumberField
            key={id}
            label={label}
            hint={hint}
            value={settingOf(settings, id) ?? value}
            error={errorAt(id)}
            onChange={(typed) =>
              onChange([...settings.filter(({ dial }) => dial !== id), { dial: id, value: typed }])
            }
          />
        ))}
      </FieldRow>
    </section>
  ));
}
