'use client';

import type { ReactNode } from 'react';
import styles from './choice.module.css';
import { type Controlled, Field } from './field.tsx';

export interface Choice<Value> {
  value: Value;
  label: string;
  icon?: ReactNode;
  description?: ReactNode;
}

interface ChoiceProps<Value> extends Controlled<Value> {
  options: readonly Choice<Value>[];
}

function Radios<Value extends string | number>({
  look,
  value,
  onChange,
  options,
  ...field
}: ChoiceProps<Value> & { look: 'segmented' | 'cards' }) {
  return (
    <Field {...field}>
      {(wiring) => (
        <div role="radiogroup" className={styles[look]} {...wiring}>
          {options.map((option) => (
            <label key={option.value} className={styles.option}>
              <input
                type="radio"
                name={wiring.id}
                checked={option.value === value}
                onChange={() => onChange(option.value)}
              />
              {option.icon}
              <span>
                {option.label}
                {option.description && <small>{option.description}</small>}
              </span>
            </label>
          ))}
        </div>
      )}
    </Field>
  );
}

/** One of a few short options, side by side. */
export function Segmented<Value extends string | number>(props: ChoiceProps<Value>) {
  return <Radios look="segmented" {...props} />;
}

/** One of a few options that each need a picture or a line of description. */
export function ChoiceCards<Value extends string | number>(props: ChoiceProps<Value>) {
  return <Radios look="cards" {...props} />;
}
