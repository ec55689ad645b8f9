'use client';

import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { type ComponentProps, type ReactNode, type SubmitEvent, useId, useState } from 'react';
import styles from './field.module.css';

/** A form that calls `onSubmit` instead of loading a page. */
export function Form({ onSubmit, ...form }: ComponentProps<'form'> & { onSubmit: () => void }) {
  function submit(event: SubmitEvent) {
    event.preventDefault();
    onSubmit();
  }
  return <form {...form} onSubmit={submit} />;
}

export interface FieldProps {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string | null;
  className?: string;
}

interface Wiring {
  id: string;
  'aria-labelledby': string;
  'aria-describedby': string;
  'aria-invalid': boolean;
}

/** Lays out a label, hint and error, and hands the control the attributes that tie them to it. */
export function Field({
  label,
  hideLabel,
  hint,
  error,
  className,
  children,
}: FieldProps & { children: (wiring: Wiring) => ReactNode }) {
  const id = useId();
  return (
    <div className={clsx(styles.field, className)}>
      <label
        id={`${id}label`}
        htmlFor={id}
        className={hideLabel ? 'visually-hidden' : styles.label}
      >
        {label}
      </label>
      {children({
        id,
        'aria-labelledby': `${id}label`,
        'aria-describedby': `${id}note`,
        'aria-invalid': Boolean(error),
      })}
      <p id={`${id}note`} aria-live="polite" className={clsx(styles.note, error && styles.error)}>
        {error || hint}
      </p>
    </div>
  );
}

export interface Controlled<Value> extends FieldProps {
  value: Value;
  onChange: (value: Value) => void;
}

type InputProps = Omit<ComponentProps<'input'>, 'value' | 'onChange'>;

export interface Limited {
  /** Longer text can be typed, but shows an error at once and blocks the form's submission. */
  longest?: number;
}

/** The error for text past its limit, and a ref that makes the control invalid while it is. */
export function lengthCheck(text: string, longest = Number.POSITIVE_INFINITY) {
  // The server counts code points too.
  const { length } = Array.from(text.trim());
  const tooLong = length > longest ? `Use at most ${longest} characters. This has ${length}.` : '';
  const ref = (control: HTMLInputElement | HTMLTextAreaElement | null) =>
    control?.setCustomValidity(tooLong);
  return { tooLong, ref };
}

export function TextField({
  label,
  hideLabel,
  hint,
  error,
  className,
  longest,
  onChange,
  ...input
}: Controlled<string> & Limited & InputProps) {
  const { tooLong, ref } = lengthCheck(input.value, longest);
  return (
    <Field {...{ label, hideLabel, hint, className }} error={tooLong || error}>
      {(wiring) => (
        <input
          ref={ref}
          className={styles.input}
          autoComplete="off"
          onChange={(event) => onChange(event.target.value)}
          {...wiring}
          {...input}
        />
      )}
    </Field>
  );
}

/** Reports only numbers within its limits and step; anything else stays a draft, with the browser's reason beside it. */
export function NumberField({
  value,
  onChange,
  error,
  ...field
}: Controlled<number> & Pick<InputProps, 'min' | 'max' | 'step'>) {
  const [draft, setDraft] = useState<string | null>(null);
  const [problem, setProblem] = useState('');
  return (
    <TextField
      {...field}
      type="number"
      required
      value={draft ?? String(value)}
      error={problem || error}
      onChange={setDraft}
      onInput={({ currentTarget: input }) => {
        setProblem(input.validationMessage);
        if (input.validity.valid) onChange(input.valueAsNumber);
      }}
      onBlur={() => {
        setDraft(null);
        setProblem('');
      }}
    />
  );
}

interface SelectProps<Value> extends Controlled<Value> {
  options: readonly { value: Value; label: string }[];
}

export function Select<Value extends string>({
  value,
  onChange,
  options,
  ...field
}: SelectProps<Value>) {
  return (
    <Field {...field}>
      {(wiring) => (
        <div className={styles.select}>
          <select
            className={styles.input}
            value={value}
            onChange={(event) => {
              const option = options[event.target.selectedIndex];
              if (option) onChange(option.value);
            }}
            {...wiring}
          >
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
            {/* A browser would show the first option in place of a value that has been deleted. */}
            {options.every((option) => option.value !== value) && (
              <option value={value} disabled>
                Choose…
              </option>
            )}
          </select>
          <ChevronDown />
        </div>
      )}
    </Field>
  );
}

export function Switch({ value, onChange, className, ...field }: Controlled<boolean>) {
  return (
    <Field {...field} className={clsx(styles.inline, className)}>
      {(wiring) => (
        <button
          type="button"
          role="switch"
          aria-checked={value}
          className={styles.switch}
          onClick={() => onChange(!value)}
          {...wiring}
        />
      )}
    </Field>
  );
}

/** A share from 0 to 1, shown as a percentage. */
export function Slider({ value, onChange, className, ...field }: Controlled<number>) {
  return (
    <Field {...field} className={clsx(styles.inline, className)}>
      {(wiring) => (
        <input
          type="range"
          className={styles.slider}
          step={5}
          value={Math.round(value * 100)}
          onChange={({ target }) => onChange(target.valueAsNumber / 100)}
          {...wiring}
        />
      )}
    </Field>
  );
}
