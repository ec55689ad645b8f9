import { useState } from 'react';
import { useSeat } from '#app/connection/seat-context.ts';
import { useFieldErrors } from '#app/connection/use-field-errors.ts';
import { useViews } from '#app/connection/use-views.ts';
import { Button } from '#app/ui/button.tsx';
import { TextField } from '#app/ui/field.tsx';
import { type Team, teamOf } from '#shared/systems/power-d6/rangers/team.ts';

const FIELDS = [
  ['name', 'Team name'],
  ['catchphrase', 'Catchphrase'],
  ['weapon', 'Combined weapon'],
  ['megazord', 'Megazord'],
] as const;

/** Sends only the fields that were changed here, so that two people can edit at once. */
export function TeamNames() {
  const watching = useSeat().viewer.role === 'spectator';
  const team = useViews(teamOf);
  const [draft, setDraft] = useState<Partial<Omit<Team, 'id'>>>({});
  const { submit, errorAt, busy } = useFieldErrors();

  async function save() {
    const { ok } = await submit({ type: 'team.edit', ...draft });
    if (ok) setDraft((latest) => (latest === draft ? {} : latest));
  }

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      {FIELDS.map(([field, label]) => (
        <TextField
          key={field}
          label={label}
          readOnly={watching}
          value={draft[field] ?? team[field]}
          error={errorAt(field)}
          onChange={(text) => setDraft({ ...draft, [field]: text })}
        />
      ))}
      {Object.keys(draft).length > 0 && (
        <Button type="submit" variant="primary" busy={busy}>
          Save names
        </Button>
      )}
    </form>
  );
}
