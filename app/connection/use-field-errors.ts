import { useState } from 'react';
import type { Refusal } from '#shared/engine/result.ts';
import { type Send, useQuietSend } from './use-send.ts';

/** Whether a refusal is about a field, or about something inside it. */
export const concerns = (refusal: Refusal | undefined, field: string): boolean =>
  `${refusal?.field}.`.startsWith(`${field}.`);

export interface FieldErrors {
  readonly refusal: Refusal | undefined;
  readonly busy: boolean;
  readonly submit: Send;
  /** Shows an error found in the browser. With no argument, clears the current one. */
  readonly show: (refusal?: Refusal) => void;
  readonly errorAt: (field: string) => string | undefined;
  /** The error, if it concerns none of these fields. */
  readonly errorOutside: (...fields: readonly string[]) => string | undefined;
}

/** Sends a form's command and keeps a refusal, to be shown beside the field at fault. */
export function useFieldErrors(): FieldErrors {
  const send = useQuietSend();
  const [refusal, show] = useState<Refusal>();
  const [busy, setBusy] = useState(false);
  return {
    refusal,
    busy,
    show,
    async submit(command) {
      setBusy(true);
      const result = await send(command);
      setBusy(false);
      show(result.ok ? undefined : result);
      return result;
    },
    errorAt: (field) => (concerns(refusal, field) ? refusal?.reason : undefined),
    errorOutside: (...fields) =>
      fields.some((field) => concerns(refusal, field)) ? undefined : refusal?.reason,
  };
}
