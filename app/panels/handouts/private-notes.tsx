import { useEffect, useEffectEvent, useState } from 'react';
import { useFieldErrors } from '#app/connection/use-field-errors.ts';
import { useViews } from '#app/connection/use-views.ts';
import { TextArea } from '#app/ui/text-area.tsx';
import { GmNotes } from '#shared/table/handouts/gm-notes.ts';

const PAUSE_MS = 600;

/** Saves at each pause in typing, and on leaving. Until the server has taken it, the draft stays. */
export function PrivateNotes() {
  const saved = useViews((views) => views.get(GmNotes, 'notes')?.text ?? '');
  const [draft, setDraft] = useState<string>();
  const { submit, refusal } = useFieldErrors();

  async function save() {
    if (draft === undefined) return;
    const { ok } = await submit({ type: 'gm-notes.write', text: draft });
    if (ok) setDraft((newest) => (newest === draft ? undefined : newest));
  }

  const flush = useEffectEvent(() => void save());
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => flush(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  useEffect(() => () => flush(), []);

  return (
    <TextArea
      label="Private notes"
      rows={10}
      hint={`Only the GM sees these. ${draft === undefined ? 'Saved.' : 'Saving…'}`}
      error={refusal?.reason}
      value={draft ?? saved}
      onChange={setDraft}
      onBlur={() => void save()}
    />
  );
}
