import { Drama, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useSend } from '#app/connection/use-send.ts';
import { useViews } from '#app/connection/use-views.ts';
import { PortraitButton } from '#app/panels/portraits/portrait-button.tsx';
import { useRules } from '#app/state/system-ui.ts';
import { useDraft } from '#app/state/use-draft.ts';
import { Button } from '#app/ui/button.tsx';
import { TextField } from '#app/ui/field.tsx';
import { toast } from '#app/ui/toast.tsx';
import { memberOf } from '#shared/table/combat/bestiary/member.ts';
import { editableStatsOf, type Setting } from '#shared/table/combat/editing/editable-stat.ts';
import { Actor, type ActorId, isInParty } from '#shared/table/core/actors/actor.ts';
import { CommandForm, useSubmission } from '../forms/command-form.tsx';
import { NumberFields } from './number-fields.tsx';

export function EditForm({ actor, onDone }: { actor: ActorId; onDone: () => void }) {
  const rules = useRules();
  const send = useSend();
  const called = useViews((views) => views.get(Actor, actor)?.name ?? '');
  const stats = useViews((views) =>
    editableStatsOf(rules, views, actor).map(({ set: _, ...reading }) => reading),
  );
  const [{ name, settings, numbers }, setFields, draft] = useDraft(`actor:${actor}`, {
    name: called,
    settings: [] as Setting[],
    // Lets the draft notice when play changes a number that was typed over.
    numbers: Object.fromEntries(stats.map(({ id, value }) => [id, value])),
  });
  const submission = useSubmission(onDone, draft);
  const isInCast = useViews((views) => memberOf(views, actor) !== undefined);
  const isFriend = useViews((views) => isInParty(views, actor));
  const [removing, setRemoving] = useState(false);

  async function keep() {
    const { ok } = await send({ type: 'cast.keep', actor });
    if (ok) toast(`${called} is in the cast.`, { tone: 'success' });
  }

  function setSettings(next: Setting[]) {
    const typed = Object.fromEntries(next.map(({ dial, value }) => [dial, value]));
    setFields({ name, settings: next, numbers: { ...numbers, ...typed } });
  }

  if (removing) {
    return (
      <CommandForm
        submission={{ ...submission, draft: undefined }}
        command={{ type: 'token.remove', token: actor }}
        verb={`Remove ${called}`}
        others={<Button onClick={() => setRemoving(false)}>Keep them</Button>}
      >
        <p role="alert">
          {isInCast
            ? `Take ${called} off the map? They stay in the cast, wounds and all.`
            : `Remove ${called} from the game, sheet and all? Undo brings them back.`}
        </p>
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
          {!isInCast && !isFriend && (
            <Button
              icon={<Drama />}
              reason={draft.dirty ? 'Save your changes first.' : null}
              onClick={() => void keep()}
            >
              Add to the cast
            </Button>
          )}
        </>
      }
    >
      <TextField
        label="Name"
        value={name}
        error={submission.errorAt('name')}
        onChange={(name) => setFields({ name, settings, numbers })}
      />
      <NumberFields {...{ stats, settings }} errorAt={submission.errorAt} onChange={setSettings} />
    </CommandForm>
  );
}
