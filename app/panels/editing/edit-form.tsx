import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useViews } from '#app/connection/use-views.ts';
import { PortraitButton } from '#app/panels/portraits/portrait-button.tsx';
import { useRules } from '#app/systems/system-ui.ts';
import { Button } from '#app/ui/button.tsx';
import { TextField } from '#app/ui/field.tsx';
import { Actor, type ActorId } from '#shared/table/actors/actor.ts';
import { dialsOf, type Setting } from '#shared/table/editing/dial.ts';
import { CommandForm, useSubmission } from '../forms/command-form.tsx';
import { NumberFields } from './number-fields.tsx';

export function EditForm({ actor, onDone }: { actor: ActorId; onDone: () => void }) {
  const rules = useRules();
  const submission = useSubmission(onDone);
  const called = useViews((views) => views.get(Actor, actor)?.name ?? '');
  const readings = useViews((views) =>
    dialsOf(rules, views, actor).map(({ set: _, ...reading }) => reading),
  );
  const [name, setName] = useState(called);
  const [settings, setSettings] = useState<Setting[]>([]);
  const [removing, setRemoving] = useState(false);

  if (removing) {
    return (
      <CommandForm
        submission={submission}
        command={{ type: 'token.remove', token: actor }}
        verb={`Remove ${called}`}
        others={<Button onClick={() => setRemoving(false)}>Keep them</Button>}
      >
        <p role="alert">Remove {called} from the game, sheet and all? Undo brings them back.</p>
      </CommandForm>
    );
  }
  return (
    <CommandForm
      submission={submission}
      command={{ type: 'actor.edit', actor, name, settings }}
      verb="Save"
      others={
        <>
          <Button variant="danger" icon={<Trash2 />} onClick={() => setRemoving(true)}>
            Remove…
          </Button>
          <PortraitButton actor={actor} />
        </>
      }
    >
      <TextField label="Name" value={name} error={submission.errorAt('name')} onChange={setName} />
      <NumberFields
        {...{ readings, settings }}
        errorAt={submission.errorAt}
        onChange={setSettings}
      />
    </CommandForm>
  );
}
