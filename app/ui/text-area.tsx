import type { ComponentProps } from 'react';
import styles from './field.module.css';
import { type Controlled, Field } from './field.tsx';

type TextAreaProps = Controlled<string> & Pick<ComponentProps<'textarea'>, 'rows' | 'onBlur'>;

export function TextArea({ value, onChange, rows = 3, onBlur, ...field }: TextAreaProps) {
  return (
    <Field {...field}>
      {(wiring) => (
        <textarea
          className={styles.input}
          style={{ height: 'auto', paddingBlock: 'var(--space-2)', resize: 'vertical' }}
          onChange={(event) => onChange(event.target.value)}
          {...{ value, rows, onBlur }}
          {...wiring}
        />
      )}
    </Field>
  );
}
