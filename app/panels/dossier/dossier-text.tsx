import { useState } from 'react';
import { useFieldErrors } from '#app/connection/use-field-errors.ts';
import { TextArea } from '#app/ui/text-area.tsx';
import type { ActorId } from '#shared/table/actors/actor.ts';
import styles from './dossier.module.css';

interface DossierTextProps {
  actor: ActorId;
  part: 'description' | 'notes';
  label: string;
  saved: string;
  hint?: string;
}

/** Saves on leaving the field. Until the server has taken it, the draft stays. */
export function DossierText({ actor, part, label, saved, hint }: DossierTextProps) {
  const [draft, setDraft] = useState<string>();
  const { submit, refusal } = useFieldErrors();

  async function save() {
    if (draft === undefined) return;
    const { ok } = await submit({ type: 'dossier.write', actor, [part]: draft });
    if (ok) setDraft((newest) => (newest === draft ? undefined : newest));
  }

  return (
    <>
      <TextArea
        hideLabel
        className={styles.screen}
        label={label}
        hint={hint}
        error={refusal?.reason}
        value={draft ?? saved}
        onChange={setDraft}
        onBlur={() => void save()}
      />
      <p className={styles.paper}>{draft ?? saved}</p>
    </>
  );
}
