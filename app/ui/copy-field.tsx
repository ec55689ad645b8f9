'use client';

import copy from 'clipboard-copy';
import { Check, Copy } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button } from './button.tsx';
import styles from './field.module.css';
import { Field, type FieldProps } from './field.tsx';

const CONFIRMATION_MS = 2000;

interface CopyFieldProps extends Omit<FieldProps, 'error'> {
  value: string;
  /** Keeps the value off the screen; it can still be copied. */
  masked?: boolean;
}

export function CopyField({ value, masked, ...field }: CopyFieldProps) {
  const [outcome, setOutcome] = useState<'copied' | 'blocked' | null>(null);
  const copied = outcome === 'copied';

  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setOutcome(null), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  return (
    <Field
      {...field}
      error={
        outcome === 'blocked'
          ? 'The browser would not copy it. Select the text and copy it yourself.'
          : null
      }
    >
      {(wiring) => (
        <div className={styles.withButton}>
          <input
            readOnly
            className={styles.input}
            value={masked ? '•'.repeat(16) : value}
            onClick={(event) => event.currentTarget.select()}
            {...wiring}
          />
          <Button
            variant="primary"
            icon={copied ? <Check /> : <Copy />}
            aria-live="polite"
            onClick={() =>
              copy(value).then(
                () => setOutcome('copied'),
                () => setOutcome('blocked'),
              )
            }
          >
            {copied ? 'Copied' : 'Copy'}
            <span className="visually-hidden"> {field.label}</span>
          </Button>
        </div>
      )}
    </Field>
  );
}
