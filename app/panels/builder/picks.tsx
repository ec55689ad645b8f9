import { type Controlled, Field } from '#app/ui/field.tsx';
import styles from './builder.module.css';

interface PicksProps extends Controlled<readonly string[]> {
  options: readonly { value: string; label: string; note?: string | undefined }[];
  /** One pick more than this drops the oldest. */
  most?: number;
}

/** Several of a list, kept in the order that they were picked. */
export function Picks({ value, onChange, options, most = options.length, ...field }: PicksProps) {
  const toggle = (pick: string) =>
    onChange(
      value.includes(pick) ? value.filter((old) => old !== pick) : [...value, pick].slice(-most),
    );
  return (
    <Field {...field}>
      {(wiring) => (
        <fieldset className={styles.picks} {...wiring}>
          {options.map((option) => (
            <button
              key={option.value}
              type="button"
              aria-pressed={value.includes(option.value)}
              onClick={() => toggle(option.value)}
            >
              {option.label}
              {option.note && <small> {option.note}</small>}
            </button>
          ))}
        </fieldset>
      )}
    </Field>
  );
}

export const named = (names: readonly string[]) => names.map((value) => ({ value, label: value }));
