import { type Controlled, Field } from '#app/ui/field.tsx';
import styles from './picture-choice.module.css';

interface PictureChoiceProps<Value> extends Controlled<Value> {
  options: readonly { value: Value; label: string; art: string }[];
  /** Writes each label beneath its picture. */
  captions?: boolean;
}

export function PictureChoice<Value extends string>({
  value,
  onChange,
  options,
  captions,
  ...field
}: PictureChoiceProps<Value>) {
  return (
    <Field {...field}>
      {(wiring) => (
        <div role="radiogroup" className={styles.pictures} {...wiring}>
          {options.map((option) => (
            <label key={option.value} style={{ '--art': `url(${option.art})` }}>
              <input
                type="radio"
                name={wiring.id}
                aria-label={option.label}
                checked={option.value === value}
                onChange={() => onChange(option.value)}
              />
              {captions && option.label}
            </label>
          ))}
        </div>
      )}
    </Field>
  );
}
